// What a catalog would change, beside the live one.
import { formatDateTime, formatNumber, formatPercent, h, pagedTable, t } from '../shell/index.js';
import { pagesOf, section, signed, tiles, titled } from './parts.js';

/** @import { Card } from '../play/types.js' */
/** @import { Change, ChestFigures, Completion, Preview, WholeChest } from './types.js' */
/** @typedef {number | string | undefined} Value undefined where a side lacks it */
/** @typedef {Change<Value> & {label: string, format?: (value: number) => string}} Line */

/** @param {number} share */
const percent = (share) => formatPercent(share, 4);

/** @param {WholeChest} chest */
export const describeGuarantees = (chest) =>
  (chest.guarantees ?? []).map(({ rarity, within }) => t('chest.guarantee', { rarity, count: within })).join('; ');

/** @param {Preview} preview */
export async function describePreview(preview) {
  const { added, changed, removed, total } = preview.card_counts;
  const rules = ruleLines(preview).filter(differs);
  const differing = added + changed + removed;
  return [
    tiles([
      [t('preview.chests'), formatNumber(preview.chests.length)],
      [t('preview.added'), formatNumber(added), t('preview.total', { count: total })],
      [t('preview.changed'), formatNumber(changed)],
      [t('preview.removed'), formatNumber(removed)],
    ]),
    removed > 0 && h('p', { class: 'notice warn' }, t('preview.removed.text', { count: removed })),
    !rules.length && !preview.chests.length && !differing && h('p', { class: 'notice' }, t('preview.orderOnly')),
    rules.length > 0 && section(t('preview.rules'), comparison([[t('preview.setting'), rules]])),
    preview.chests.map(describeChest),
    differing > 0 && section(t('cards'),
      await pagedTable({ load: pagesOf(preview.cards), empty: null, columns: [{ label: t('card'), cell: describeCard }] }),
      differing > preview.cards.length && h('p', { class: 'muted' }, t('preview.listed', { count: preview.cards.length, total: differing }))),
  ];
}

/** @template T @param {Change<T | null>} change @param {string} label @param {(side: T) => Value} pick @param {Line['format']} [format] @returns {Line} */
const lineOf = ({ before, after }, label, pick, format) =>
  ({ label, format, before: before ? pick(before) : undefined, after: after ? pick(after) : undefined });

/** @template T @param {Change<T | null>} change @returns {T[]} the new side first */
const sidesOf = ({ before, after }) => [after, before].filter((side) => side !== null);

/** The solver's last digits may move when nothing that matters has. @param {Line} line */
const differs = ({ before, after }) =>
  (typeof before === 'number' && typeof after === 'number' ? Math.abs(after - before) > 1e-13 * Math.abs(before) : before !== after);

/** @param {Preview} preview @returns {Line[]} */
function ruleLines({ gold_initial, daily_gold, rarities }) {
  const ids = new Set(sidesOf(rarities).flat().map(({ id }) => id));
  return [
    { label: t('catalog.goldInitial'), ...gold_initial },
    { label: t('catalog.dailyGold'), ...daily_gold },
    lineOf(rarities, t('preview.rarities'), (side) => side.map(({ id }) => id).join(', ')),
    ...[...ids].map((id) => lineOf(rarities, t('preview.conversion', { rarity: id }), (side) => side.find((r) => r.id === id)?.conversion_gold)),
  ];
}

/** @param {Change<ChestFigures | null>} change */
function describeChest(change) {
  const sides = sidesOf(change);
  return section(
    [sides[0].name, ' ', fateOf(change)],
    comparison([[t('preview.offer'), offerLines(change)], [t('preview.odds'), oddsLines(change)], [t('preview.completion'), completionLines(change)]]),
    sides.some((side) => !side.completion) && h('p', { class: 'muted' }, t('preview.unsolved')));
}

/** @param {Change<ChestFigures | null>} change */
function offerLines(change) {
  const time = (/** @type {string | undefined} */ at) => at && formatDateTime(at);
  return [
    lineOf(change, t('chest.cost'), (chest) => chest.cost_gold),
    lineOf(change, t('chest.cardsPerOpen'), (chest) => chest.cards_per_open),
    lineOf(change, t('chest.guarantees'), (chest) => describeGuarantees(chest) || undefined),
    ...[
      sidesOf(change).length > 1 && lineOf(change, t('name'), (chest) => chest.name),
      lineOf(change, t('chest.sets'), (chest) => chest.sets?.join(', ') || undefined),
      lineOf(change, t('chest.from'), (chest) => time(chest.available_from)),
      lineOf(change, t('chest.until'), (chest) => time(chest.available_until)),
      lineOf(change, t('chest.allowProfit'), (chest) => (chest.allow_profit ? t('yes') : undefined)),
    ].filter((line) => line !== false).filter(differs),
  ];
}

/** @param {Change<ChestFigures | null>} change */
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

/** @param {Change<ChestFigures | null>} change */
const completionLines = (change) =>
  /** @type {(keyof Completion)[]} */ (['mean_opens', 'p50_opens', 'p90_opens', 'p99_opens', 'mean_net_gold']).map((figure) =>
    lineOf(change, t(`completion.${figure}`), (chest) => chest.completion?.[figure],
      (value) => formatNumber(value, { maximumFractionDigits: figure === 'mean_opens' ? 1 : 0 })));

/** @param {Change<unknown>} change */
function fateOf({ before, after }) {
  if (before && after) return h('span', { class: 'chip info' }, t('fate.changed'));
  return after ? h('span', { class: 'chip good' }, t('fate.added')) : h('span', { class: 'chip bad' }, t('fate.removed'));
}

/** @param {[title: string, lines: Line[]][]} groups */
function comparison(groups) {
  const bodies = groups
    .map(([title, lines]) => ({ title, lines: lines.filter(({ before, after }) => before !== undefined || after !== undefined) }))
    .filter(({ lines }) => lines.length);
  return h('div', { class: 'table-wrap', tabindex: 0 }, h('table', { class: 'comparison' }, bodies.map(({ title, lines }) => h('tbody', null,
    h('tr', { class: 'group' }, [title, t('preview.before'), t('preview.after')].map((label) => h('th', { scope: 'col' }, label))),
    lines.map(comparisonRow)))));
}

/** @param {Line} line */
function comparisonRow(line) {
  const { label, before, after, format = formatNumber } = line;
  const text = (/** @type {Value} */ value) => (typeof value === 'number' ? format(value) : value ?? '–');
  const moved = differs(line);
  const ratio = moved && typeof before === 'number' && typeof after === 'number' && before > 0 && after / before;
  return h('tr', { class: moved ? 'moved' : null },
    h('th', { scope: 'row' }, label),
    h('td', null, text(before)),
    h('td', null,
      h(moved ? 'b' : 'span', null, text(after)),
      // Beside a percentage, another one would be read as points.
      ratio !== false && [' ', h('small', { class: 'ratio' }, format === percent
        ? `×${formatNumber(ratio, { maximumSignificantDigits: 3 })}`
        : signed(ratio - 1, { style: 'percent', maximumSignificantDigits: 2 }))]));
}

/** @param {Change<Card | null>} change */
function describeCard(change) {
  const [card] = sidesOf(change);
  const { before, after } = change;
  const details = before && after
    ? /** @type {const} */ (['name', 'rarity', 'set', 'image'])
      .filter((key) => before[key] !== after[key])
      .map((key) => `${t(key)}: ${before[key] ?? '–'} → ${after[key] ?? '–'}`)
    : [card.rarity, card.set];
  return titled([card.name, ' ', fateOf(change)], h('code', null, card.id), details.map((detail) => detail && h('span', null, detail)));
}
