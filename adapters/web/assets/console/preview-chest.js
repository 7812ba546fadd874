// How one chest would change: its terms, its odds, and what it takes to complete.
import { isNothing, priceOf } from '../play/amounts.js';
import { formatNumber, h, t } from '../shell/index.js';
import { comparison, differs, fateOf, lineOf, percent, sidesOf } from './comparison.js';
import { section } from './parts.js';
import { amountsText, guaranteesText, keyLines, sumLine } from './settings.js';

/** @import { Change, ChestFigures, Completion } from './types.js' */
/** @typedef {Change<ChestFigures | null>} ChestChange */

/** @param {ChestChange} change @param {boolean} onlyGold */
export function describeChest(change, onlyGold) {
  const sides = sidesOf(change);
  const odds = oddsLines(change);
  return section(
    [sides[0].name, ' ', fateOf(change)],
    comparison([
      [t('preview.offer'), termLines(change, onlyGold, odds.some(differs))],
      [t('preview.odds'), odds],
      [t('preview.completion'), completionLines(change)],
    ]),
    sides.some((side) => !side.completion) && h('p', { class: 'muted' }, t('preview.unsolved')));
}

/** @param {ChestChange} change @param {boolean} onlyGold @param {boolean} oddsDiffer */
function termLines(change, onlyGold, oddsDiffer) {
  const shownElsewhere = ['cost', 'cost_gold', 'cards_per_open', 'guarantees', 'odds', 'completion'];
  if (sidesOf(change).length === 1) shownElsewhere.push('name');
  // The odds say it better, unless the weights were only scaled.
  if (oddsDiffer) shownElsewhere.push('weights');
  return [
    sumLine(change, t('chest.cost'), priceOf, onlyGold),
    lineOf(change, t('chest.cardsPerOpen'), (chest) => chest.cards_per_open),
    lineOf(change, t('chest.guarantees'), (chest) => guaranteesText(chest.guarantees) || undefined),
    ...keyLines(change, shownElsewhere).filter(differs),
  ];
}

/** @param {ChestChange} change */
function oddsLines(change) {
  const sides = sidesOf(change);
  const guaranteed = sides.some((chest) => chest.guarantees?.length);
  return [...new Set(sides.flatMap((chest) => chest.odds.map(({ rarity }) => rarity)))].flatMap((rarity) => {
    const oddsIn = (/** @type {ChestFigures} */ chest) => chest.odds.find((odds) => odds.rarity === rarity);
    const pool = lineOf(change, t('preview.pool', { rarity }), (chest) => oddsIn(chest)?.cards);
    return [
      lineOf(change, rarity, (chest) => oddsIn(chest)?.base_probability, percent),
      guaranteed && lineOf(change, t('preview.effective', { rarity }), (chest) => oddsIn(chest)?.effective_probability, percent),
      differs(pool) && pool,
    ].filter((line) => line !== false);
  });
}

/** The server nets only gold, so a price in another currency is given gross. @param {ChestFigures} chest */
function meanPrice({ cost = {}, completion }) {
  if (!completion || isNothing(cost)) return undefined;
  return amountsText(Object.fromEntries(Object.entries(cost).map(([id, amount]) => [id, Math.round(amount * completion.mean_opens)])));
}

/** @param {ChestChange} change */
function completionLines(change) {
  /** @type {(keyof Completion)[]} */
  const figures = ['mean_opens', 'p50_opens', 'p90_opens', 'p99_opens', 'mean_net_gold'];
  const movesGold = sidesOf(change).some((chest) => !chest.cost || Math.round(chest.completion?.mean_net_gold ?? 0) !== 0);
  return [
    ...figures.filter((figure) => figure !== 'mean_net_gold' || movesGold).map((figure) =>
      lineOf(change, t(`completion.${figure}`), (chest) => chest.completion?.[figure],
        (value) => formatNumber(value, { maximumFractionDigits: figure === 'mean_opens' ? 1 : 0, signDisplay: 'negative' }))),
    lineOf(change, t('completion.mean_price'), meanPrice),
  ];
}
