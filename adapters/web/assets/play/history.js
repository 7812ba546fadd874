// The player's ledger and past opens.
import { api, emptyState, formatDateTime, h, hasMessage, pagedTable, pageHead, request, t } from '../shell/index.js';
import { asWords, itemTags } from './catalog.js';
import { movementPages } from './ledger.js';
import { gold } from './purse.js';

/** @import { Movement } from './ledger.js' */
/** @import { Catalog, Open } from './types.js' */
/** @import { Page } from '../shell/index.js' */

const head = () => [
  pageHead(t('history'), t('history.lead')),
  h('nav', { class: 'tabs', 'aria-label': t('history') },
    [['/play/history', t('history.gold')], ['/play/history/opens', t('history.opens')]].map(([href, label]) =>
      h('a', { href, 'aria-current': location.pathname === href ? 'page' : null }, label))),
];

const nothingYet = () =>
  emptyState({ title: t('history.empty'), icon: 'chest', action: h('a', { class: 'button primary', href: '/play' }, t('front.start')) });

/** @param {string} title @param {string} time */
const dated = (title, time) => [h('div', null, title), h('small', { class: 'muted' }, formatDateTime(time))];

/** @param {Movement} movement */
function describeMovement({ reason, openId, paid, received, time }) {
  const title = hasMessage(`reason.${reason}`) ? t(`reason.${reason}`) : asWords(reason);
  const hasRefund = openId !== null && received > 0;
  return [...dated(title, time), hasRefund && h('div', null, h('small', { class: 'muted' }, t('history.refund', { paid, received })))];
}

/** @param {Movement} movement */
const change = ({ paid, received }) =>
  h('span', { class: received > paid ? 'good' : null }, gold(received - paid, { signDisplay: 'exceptZero' }));

/** @param {Page} page */
export const goldPage = async (page) => [
  head(),
  await pagedTable({
    load: movementPages((query) => api('GET', `/me/transactions${query}`, page)),
    empty: nothingYet(),
    columns: [
      { label: t('history.what'), cell: describeMovement },
      { label: t('history.gold'), class: 'number change', cell: change },
      { label: t('history.balance'), class: 'number balance', cell: ({ balance }) => gold(balance) },
    ],
  }),
];

/** @type {Map<string, Pick<Catalog, 'chests' | 'rarities'>>} By version. A version never changes. */
const pastCatalogs = new Map();

/** Reads the catalogs under which these opens were made, one at a time. @param {Open[]} opens @param {Page} page */
async function readCatalogs(opens, page) {
  for (const version of new Set(opens.map((open) => open.roll.catalog_version))) {
    if (pastCatalogs.has(version)) continue;
    // Without its catalog, an open still shows its cards and its chest's id.
    const catalog = await request('GET', `/catalog/versions/${encodeURIComponent(version)}`, page).catch(() => null);
    if (catalog) pastCatalogs.set(version, { chests: catalog.chests, rarities: catalog.rarities });
  }
}

/** @param {Open} open */
function describeOpen(open) {
  const catalog = pastCatalogs.get(open.roll.catalog_version) ?? { chests: [], rarities: [] };
  const name = catalog.chests.find(({ id }) => id === open.chest_id)?.name ?? asWords(open.chest_id);
  return h('div', { class: 'past-open' },
    h('div', null, dated(name, open.created_at)),
    h('div', null, itemTags(catalog, open.items), h('small', { class: 'muted' }, h('code', null, open.open_id))));
}

/** @param {Page} page */
export const opensPage = async (page) => [
  head(),
  await pagedTable({
    async load(query) {
      const opens = await api('GET', `/me/opens${query}`, page);
      await readCatalogs(opens.items, page);
      return opens;
    },
    empty: nothingYet(),
    columns: [
      { label: t('history.open'), cell: describeOpen },
      { label: t('history.cost'), class: 'number', cell: (open) => gold(open.spent_gold) },
    ],
  }),
];
