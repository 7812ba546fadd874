// The console's sections, and which of them a key may open.
import { emptyState, h, icon, navigate, pageHead, t } from '../shell/index.js';
import { can } from './access.js';
import { symbols } from './parts.js';

/** Each needs any one of its scopes. */
export const sections = {
  players: { icon: 'users', scopes: ['players:read'] },
  purchases: { icon: symbols.purchase, scopes: ['purchases'] },
  mail: { icon: symbols.mail, scopes: ['mail'] },
  catalog: { icon: 'cards', scopes: ['catalog:read', 'catalog:publish'] },
  economy: { icon: 'chart', scopes: ['reports'] },
  reports: { icon: 'book', scopes: ['reports'] },
  changes: { icon: 'list', scopes: ['players:read'] },
  audit: { icon: 'shield', scopes: ['reports'] },
  keys: { icon: symbols.key, scopes: ['keys'] },
};

/** Past this many, the last place of a phone's tab bar leads to the rest. The style sheet hides them. */
const fitOnPhone = 5;

export const openSections = () => Object.entries(sections)
  .filter(([, { scopes }]) => can(...scopes))
  .map(([name, section]) => ({ path: `/${name}`, label: t(name), icon: section.icon }));

export function navigation() {
  const items = openSections();
  return items.length > fitOnPhone ? [...items, { path: '/more', label: t('more'), icon: symbols.more }] : items;
}

export const homePage = () => void navigate(openSections()[0]?.path ?? '/key', { replace: true });

export const morePage = () => [
  pageHead(t('more')),
  h('div', { class: 'grid more' }, openSections().slice(fitOnPhone - 1).map((item) =>
    h('a', { class: 'button large', href: `#${item.path}` }, icon(item.icon), item.label))),
];

/** For an address that a colleague with another key has pasted. @param {string[]} scopes */
export const closedPage = (scopes) => emptyState({
  title: t('access.closed'),
  text: t('access.closed.text', { scope: scopes[0] }),
  icon: 'lock',
  heading: 'h1',
  action: h('a', { class: 'button primary', href: '#/' }, t('shell.home')),
});
