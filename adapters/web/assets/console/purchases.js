// Purchases in real money: those of all players, and those of one.
import { emptyState, formatNumber, h, navigate, pagedTable, pageHead, t, table } from '../shell/index.js';
import { read, readAll } from './admin.js';
import { liveNames } from './catalogs.js';
import { bundleText } from './money.js';
import { backLink, listRow, moment, named, playerLink, searchBox, section, symbols, tabs, titled } from './parts.js';
import { purchaseButtons } from './purchase-actions.js';
import { testerRow } from './standing.js';

/** @import { Child, Page } from '../shell/index.js' */
/** @import { Names, Player, Purchase } from './types.js' */

/** @type {Record<string, string>} */
const tones = { paid: 'good', held: 'bad', waiting: 'warn' };

/** The first has the purchases that are held or waiting. */
const views = ['unpaid', 'paid', 'refunded', 'all'];

/** Whether the server takes this as a transaction id or an order id. @param {string} text */
export const isReference = (text) => /^[!-~]{1,1000}$/.test(text);

/** @param {string} reference */
export const referencePath = (reference) => `/purchases?${new URLSearchParams({ reference })}`;

/** @param {Page} page */
export async function purchasesPage(page) {
  const reference = (page.query.get('reference') ?? '').trim();
  const view = views.find((name) => name === page.query.get('state')) ?? (reference ? 'all' : 'unpaid');
  const pathOf = (/** @type {string} */ state) => `/purchases?${new URLSearchParams({ state, ...(reference && { reference }) })}`;
  return [
    pageHead(t('purchases'), t('purchases.lead')),
    searchBox(t('purchases.reference'), { value: reference, maxlength: 1000 }, (text) => navigate(referencePath(text))),
    tabs(t('purchases.state'), views.map((name) => ({ path: pathOf(name), label: t(`purchases.${name}`), current: name === view })), 'segments picker'),
    await listView(view, reference, page),
  ];
}

/** @param {string} view @param {string} reference @param {Page} page */
async function listView(view, reference, page) {
  const none = emptyState({ title: t('purchases.none'), text: reference && t('purchases.none.reference'), icon: symbols.purchase });
  if (reference && !isReference(reference)) return none;
  const names = await liveNames(page);
  /** @param {string} state @param {Child} empty */
  const list = (state, empty) => pagedTable({
    load: (query) => read(`/purchases${query}&${new URLSearchParams({ state, reference })}`, page),
    empty,
    columns: columnsOf(names, { withPlayer: true }),
  });
  if (view !== 'unpaid') return list(view === 'all' ? '' : view, none);

  const groups = await Promise.all(['held', 'waiting'].map(async (state) => {
    const rows = await list(state, null);
    return rows && section(t(`purchases.${state}`), h('p', { class: 'muted prose' }, t(`purchases.${state}.text`)), rows);
  }));
  return groups.some(Boolean) ? groups : emptyState({ title: t('purchases.unpaid.none'), icon: 'check' });
}

/** @param {Player} player @param {Page} page */
export async function purchasesTab(player, page) {
  const path = `/players/${player.profile.user_id}/purchases`;
  const columns = columnsOf(await liveNames(page), { withPlayer: false });
  if (page.params.item) {
    const purchase = await findPurchase(player.profile.user_id, page.params.item, page);
    const back = backLink(path, t('purchases.back'));
    return purchase ? [back, table([purchase], columns)] : emptyState({ title: t('purchases.unknown'), icon: 'search', action: back });
  }
  const empty = emptyState({ title: t('purchases.none'), icon: symbols.purchase });
  return [testerRow(player), await pagedTable({ load: (query) => read(`${path}${query}`, page), empty, columns })];
}

/** @param {number} userId @param {string} id of the purchase, its transaction or its order @param {Page} page @returns {Promise<Purchase | undefined>} */
export async function findPurchase(userId, id, page) {
  for await (const purchase of readAll(`/players/${userId}/purchases`, page)) {
    if (purchase.purchase_id === id.toLowerCase() || purchase.transaction_id === id || purchase.order_id === id) return purchase;
  }
}

/** @param {Names} names @param {{withPlayer: boolean}} options */
const columnsOf = (names, { withPlayer }) => [{
  label: t('changes.newestFirst'),
  cell: (/** @type {Purchase} */ purchase) =>
    listRow(describeSale(purchase, withPlayer), describeOutcome(names, purchase), purchaseButtons(names, purchase)),
}];

/** @param {Purchase} purchase @param {boolean} withPlayer */
function describeSale({ product_id: product, quantity, state, sandbox, store, user_id: userId, purchased_at: time }, withPlayer) {
  return titled(
    h('span', { class: 'row' },
      h('b', null, quantity > 1 && `${formatNumber(quantity)} × `, product || t('purchase.noProduct')),
      h('span', { class: ['chip', tones[state]] }, named('purchase', state)),
      sandbox && h('span', { class: 'chip info' }, t('purchase.sandbox'))),
    withPlayer && (userId ? playerLink(userId) : h('span', null, t('purchase.noPlayer'))),
    h('span', null, named('store', store)),
    time && moment(time));
}

/** @param {Names} names @param {Purchase} purchase */
function describeOutcome(names, purchase) {
  const { problem, given, refunded_at: refundedAt, unconsumed } = purchase;
  const ids = { order: purchase.order_id, transaction: purchase.transaction_id, id: purchase.purchase_id };
  return [
    problem && h('div', { class: 'bad' }, t('purchase.problem'), ' ', h('span', { lang: 'en' }, problem)),
    given && h('div', null, t('purchase.gave', { bundle: bundleText(names, given) })),
    refundedAt && h('div', null, t('purchase.refundedAt'), ' ', moment(refundedAt)),
    unconsumed && h('div', { class: 'warn' }, t('purchase.unconsumed')),
    Object.entries(ids).map(([kind, id]) => id && h('small', { class: 'muted reference' }, t(`purchase.${kind}`), ' ', h('code', null, id))),
  ];
}
