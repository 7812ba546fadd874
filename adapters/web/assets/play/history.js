// The player's ledger and past opens.
import { api, emptyState, formatDateTime, h, hasMessage, pagedTable, pageHead, t } from '../shell/index.js';
import { asWords, loadCatalog, rarityName, rarityTag } from './catalog.js';
import { gold } from './purse.js';

/** @import { Open, Transaction } from './types.js' */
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

/** @param {Page} page */
export const goldPage = async (page) => [
  head(),
  await pagedTable({
    load: (query) => api('GET', `/me/transactions${query}`, page),
    empty: nothingYet(),
    columns: [
      {
        label: t('history.what'),
        cell: (/** @type {Transaction} */ { reason, created_at }) =>
          dated(hasMessage(`reason.${reason}`) ? t(`reason.${reason}`) : asWords(reason), created_at),
      },
      {
        label: t('history.gold'),
        class: 'number',
        cell: ({ type, amount }) =>
          h('span', { class: type === 'CREDIT' ? 'good' : null }, gold(type === 'CREDIT' ? amount : -amount, { signDisplay: 'always' })),
      },
    ],
  }),
];

/** @param {Page} page */
export async function opensPage(page) {
  const catalog = await loadCatalog(page);
  /** @param {Open} open */
  const describe = (open) =>
    h('div', { class: 'past-open' },
      h('div', null, dated(catalog.chests.find(({ id }) => id === open.chest_id)?.name ?? asWords(open.chest_id), open.created_at)),
      h('div', null,
        h('div', { class: 'row' }, open.items.map((item) => rarityTag(catalog, item.rarity,
          item.name ?? t('history.converted', { rarity: rarityName(item.rarity), count: item.converted_gold ?? 0 })))),
        h('small', { class: 'muted' }, h('code', null, open.open_id))));
  return [
    head(),
    await pagedTable({
      load: (query) => api('GET', `/me/opens${query}`, page),
      empty: nothingYet(),
      columns: [
        { label: t('history.open'), cell: describe },
        { label: t('history.cost'), class: 'number', cell: (open) => gold(open.spent_gold) },
      ],
    }),
  ];
}
