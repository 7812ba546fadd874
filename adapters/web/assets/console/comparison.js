// Tables that set the live catalog's values beside the new one's.
import { formatNumber, formatPercent, h, t } from '../shell/index.js';
import { signed } from './parts.js';

/** @import { Child } from '../shell/index.js' */
/** @import { Change } from './types.js' */
/** @typedef {number | string | undefined} Value undefined where a side lacks it */
/** @typedef {Change<Value> & {label: string, format?: (value: number) => string}} Line */

/** @param {number} share */
export const percent = (share) => formatPercent(share, 4);

/** @template T @param {Change<T | null>} change @param {string} label @param {(side: T) => Value} pick @param {Line['format']} [format] @returns {Line} */
export const lineOf = ({ before, after }, label, pick, format) =>
  ({ label, format, before: before ? pick(before) : undefined, after: after ? pick(after) : undefined });

/** @template T @param {Change<T | null>} change @returns {T[]} the new side first */
export const sidesOf = ({ before, after }) => [after, before].filter((side) => side !== null);

/** Matches two lists by id: the new one's items, then those that leave. @template {{id: string}} T @param {Change<T[]>} lists @returns {Change<T | null>[]} */
export const pairsOf = ({ before, after }) => [...new Set([...after, ...before].map(({ id }) => id))].map((wanted) => ({
  before: before.find(({ id }) => id === wanted) ?? null,
  after: after.find(({ id }) => id === wanted) ?? null,
}));

/** The solver's last digits may move when nothing that matters has. @param {Line} line */
export const differs = ({ before, after }) =>
  (typeof before === 'number' && typeof after === 'number' ? Math.abs(after - before) > 1e-13 * Math.abs(before) : before !== after);

/** @param {Change<unknown>} change */
export function fateOf({ before, after }) {
  if (before && after) return h('span', { class: 'chip info' }, t('fate.changed'));
  return after ? h('span', { class: 'chip good' }, t('fate.added')) : h('span', { class: 'chip bad' }, t('fate.removed'));
}

/** @param {[title: Child, lines: Line[]][]} groups */
export function comparison(groups) {
  const bodies = groups
    .map(([title, lines]) => ({ title, lines: lines.filter(({ before, after }) => before !== undefined || after !== undefined) }))
    .filter(({ lines }) => lines.length);
  return h('div', { class: 'table-wrap', tabindex: 0 }, h('table', { class: 'comparison' }, bodies.map(({ title, lines }) => h('tbody', null,
    h('tr', { class: 'group' }, [title, t('preview.before'), t('preview.after')].map((label) => h('th', { scope: 'col' }, label))),
    lines.map(comparisonRow)))));
}

/** @param {Line} line @param {Value} value */
export const textOf = ({ format = formatNumber }, value) => (typeof value === 'number' ? format(value) : value ?? '–');

/** @param {Line} line */
function comparisonRow(line) {
  const { label, before, after, format } = line;
  const moved = differs(line);
  const ratio = moved && typeof before === 'number' && typeof after === 'number' && before > 0 && after / before;
  return h('tr', { class: moved ? 'moved' : null },
    h('th', { scope: 'row' }, label),
    h('td', null, textOf(line, before)),
    h('td', null,
      h(moved ? 'b' : 'span', null, textOf(line, after)),
      // Beside a percentage, another one would be read as points.
      ratio !== false && [' ', h('small', { class: 'ratio' }, format === percent
        ? `×${formatNumber(ratio, { maximumSignificantDigits: 3 })}`
        : signed(ratio - 1, { style: 'percent', maximumSignificantDigits: 2 }))]));
}
