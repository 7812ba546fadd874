// What surrounds every page: the header, the navigation and the footer.
import { actionButton } from './controls.js';
import { h } from './dom.js';
import { formatNumber, language, setLanguage, t } from './i18n.js';
import { icon } from './icons.js';
import { here, hrefOf } from './router.js';
import { save } from './storage.js';
import { supportLink } from './support.js';

/** @typedef {import('./app.js').App} App */
/** @typedef {import('./app.js').Auth} Auth */

/** Whether this server has that game: an embedder may leave one out. @param {'contrabbandieri' | 'sfortuna'} game */
export const serves = (game) => (document.documentElement.dataset.served ?? '').split(' ').includes(game);

/** @param {App} app @param {Auth} auth */
export function header(app, auth) {
  const user = auth.user();
  return h('div', { class: 'top-inner' },
    h('a', { class: 'brand', href: hrefOf(app.base) },
      app.mark?.() ?? h('img', { src: '/assets/shell/icon.svg', alt: '' }),
      h('span', null, app.name)),
    navigation(app.nav?.() ?? [], app.base),
    h('div', { class: 'top-tools' },
      app.status?.(),
      user
        ? [
          h(auth.accountPath ? 'a' : 'span', { class: 'top-user', href: auth.accountPath, title: user.name },
            icon('user'), h('span', null, user.name)),
          actionButton(icon('out'), () => auth.signOut(),
            { class: 'icon-button', 'aria-label': t('shell.signOut'), title: t('shell.signOut') }),
        ]
        : here().path !== auth.signInPath && h('a', { class: 'button small', href: hrefOf(auth.signInPath) }, t('shell.signIn'))));
}

/** @param {import('./app.js').NavItem[]} items @param {string} base */
function navigation(items, base) {
  const path = `${here().path}/`;
  const current = items
    .filter((item) => path === `${item.path}/` || (item.path !== base && path.startsWith(`${item.path}/`)))
    .sort((a, b) => b.path.length - a.path.length)[0];
  return items.length > 0 && h('nav', { class: 'nav', 'aria-label': t('shell.navigation') },
    items.map((item) =>
      h('a', { href: hrefOf(item.path), 'aria-current': item === current ? 'page' : null },
        icon(item.icon), h('span', null, item.label), item.badge && badge(item.badge))));
}

/** @param {{count: number, label: string}} badge */
const badge = ({ count, label }) => h('span', { class: 'nav-badge', role: 'img', 'aria-label': label }, formatNumber(count));

/** @param {() => void} redraw */
export function footer(redraw) {
  const other = language() === 'en' ? 'it' : 'en';
  function switchLanguage() {
    setLanguage(other);
    redraw();
    document.getElementById('language')?.focus();
  }
  return h('div', { class: 'bottom-inner' },
    h('nav', { class: 'row', 'aria-label': t('shell.games') },
      h('a', { href: '/' }, 'Baule'),
      h('a', { href: '/play' }, t('shell.chests')),
      serves('contrabbandieri') && h('a', { href: '/contrabbandieri' }, 'Contrabbandieri'),
      serves('sfortuna') && h('a', { href: '/sfortuna' }, 'Gioco della Sfortuna'),
      supportLink()),
    h('div', { class: 'row' },
      h('button', { id: 'language', class: 'button small quiet', type: 'button', lang: other, onclick: switchLanguage },
        { en: 'English', it: 'Italiano' }[other]),
      h('button', { class: 'button small quiet', type: 'button', onclick: switchTheme }, icon('moon'), t('shell.theme'))));
}

/** Switching to the system's theme goes back to following it. */
function switchTheme() {
  const { dataset } = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const theme = (dataset.theme ?? system) === 'dark' ? 'light' : 'dark';
  if (theme === system) delete dataset.theme;
  else dataset.theme = theme;
  save('theme', dataset.theme ?? null);
}
