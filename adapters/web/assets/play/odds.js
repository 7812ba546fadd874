// A chest's published odds, and the player's own.
import { api, deferred, dialog, formatNumber, formatPercent, h, icon, session, t } from '../shell/index.js';
import { total, withGold } from './amounts.js';
import { isPlain, nameOf, rarityName, rarityTag, ruleText, tierOf } from './catalog.js';
import { sums } from './money.js';

/** @import { Catalog, Chest, Guarantee, Odds, OwnOdds } from './types.js' */
/** @import { Child } from '../shell/index.js' */

const NAMES_SHOWN = 20;

/** @param {Odds} odds */
const dropping = (odds) => odds.rarities.filter((rarity) => rarity.effective_probability > 0);

/** @param {Catalog} catalog @param {Odds} odds */
export const oddsBar = (catalog, odds) =>
  h('div', { class: 'odds' },
    h('div', { class: 'odds-bar' }, dropping(odds).map(({ rarity, base_probability: share }) =>
      h('span', { class: tierOf(catalog, rarity), style: { 'flex-grow': share * 100 } }))),
    h('ul', null, dropping(odds).map(({ rarity, base_probability: share }) =>
      h('li', null, rarityTag(catalog, rarity), ' ', h('b', null, formatPercent(share, 4))))));

/**
 * @param {Catalog} catalog @param {(Guarantee & {opens_left?: number})[]} guarantees
 * @param {Set<string> | null} [toFind] the rarities in which the player still has room for a card of the chest
 */
export const guaranteeList = (catalog, guarantees, toFind) =>
  guarantees.length > 0 && h('ul', { class: 'guarantees' }, guarantees.map(({ rarity, within, opens_left: left }) => {
    const promised = catalog.rarities.slice(catalog.rarities.findIndex(({ id }) => id === rarity));
    const what = promised.length === 1 ? rarityName(rarity) : t('odds.orBetter', { rarity: rarityName(rarity) });
    const converts = toFind && !promised.some(({ id }) => toFind.has(id));
    const note = converts ? ruleText(catalog, 'odds.paysGold') : within > 1 && left && t('odds.left', { count: left });
    return h('li', { class: tierOf(catalog, rarity) },
      icon('shield'),
      h('span', null, t('odds.guarantee', { what, count: within }), ' ', note && h('b', null, note)));
  }));

/** @param {string[]} headings @param {Child[][]} rows the first cell of each names it */
const table = (headings, rows) =>
  h('div', { class: 'table-wrap', tabindex: 0 }, h('table', { class: 'odds-table' },
    h('thead', null, h('tr', null, headings.map((heading) => h('th', { scope: 'col' }, heading)))),
    h('tbody', null, rows.map((cells) => h('tr', null, cells.map((cell) => h('td', null, cell)))))));

/** What a draw pays when the player has no room for its card. @param {Catalog} catalog @param {Odds} odds */
function conversionTable(catalog, odds) {
  const rarities = catalog.rarities.filter(({ id }) => dropping(odds).some(({ rarity }) => rarity === id));
  return table([t('rarity'), t('odds.most'), t('odds.conversion')], rarities.map((rarity) => [
    rarityTag(catalog, rarity.id),
    formatNumber(rarity.max_copies ?? 1),
    sums(catalog, withGold(rarity.conversion_gold, rarity.conversion)),
  ]));
}

/** @param {Catalog} catalog @param {Chest} chest @param {Odds} odds @param {Set<string> | null} toFind */
export function showOdds(catalog, chest, odds, toFind) {
  const readOwn = () => api('GET', `/me/chests/${encodeURIComponent(chest.id)}/odds`);
  const guaranteed = odds.guarantees.length > 0;
  return dialog({
    title: nameOf(chest),
    class: 'odds-dialog',
    body: () => [
      h('h3', null, t('odds.published')),
      table([t('rarity'), t('odds.slot'), ...(guaranteed ? [t('odds.effective')] : []), t('odds.cards')], dropping(odds).map((row) => [
        rarityTag(catalog, row.rarity),
        formatPercent(row.base_probability, 4),
        ...(guaranteed ? [formatPercent(row.effective_probability, 4)] : []),
        formatNumber(row.cards),
      ])),
      h('p', { class: 'muted' }, chest.duplicates === 'allowed' ? t('odds.how.duplicates') : ruleText(catalog, 'odds.how')),
      !isPlain(catalog) && conversionTable(catalog, odds),
      session.user()
        ? [h('h3', null, t('odds.own')), deferred(async () => ownOdds(catalog, await readOwn(), toFind))]
        : guaranteeList(catalog, odds.guarantees),
    ],
  });
}

/** @param {Catalog} catalog @param {OwnOdds} own @param {Set<string> | null} toFind */
function ownOdds(catalog, own, toFind) {
  // The missing cards of one rarity are equally likely.
  const rows = [...Map.groupBy(own.cards, (card) => card.rarity)].map(([rarity, cards]) => [
    h('details', null,
      h('summary', null, rarityTag(catalog, rarity)),
      h('small', { class: 'muted' }, cards.slice(0, NAMES_SHOWN).map((card) => card.name).join(', '), cards.length > NAMES_SHOWN && '…')),
    formatNumber(cards.length),
    formatPercent(cards[0].probability),
  ]);
  const complete = toFind?.size ? t('odds.onlyCopies') : ruleText(catalog, 'odds.complete');
  return h('div', { class: 'stack' },
    rows.length ? table([t('rarity'), t('album.missing'), t('odds.each')], rows) : h('p', { class: 'notice' }, complete),
    guaranteeList(catalog, own.guarantees, toFind),
    h('p', { class: 'row spread' },
      ruleText(catalog, 'odds.refund'),
      sums(catalog, total([own.expected_refund]), { maximumFractionDigits: 1 })));
}
