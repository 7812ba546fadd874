// Stacked columns, one for each day. Widths are percentages and heights are pixels,
// so the chart fills any screen while its text keeps its size.
import { fill, formatDate, formatNumber, h, svg, t, table } from '../shell/index.js';
import { signed } from './parts.js';

/** @typedef {{label: string, values: number[], colour: number}} Series Negative values hang below the axis. */

const plotHeight = 220;

/** More colours than this cannot be told apart. The one with this number is grey. */
export const maxColours = 6;

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {Record<string, number>[]} days @returns {Map<string, number[]>} a value for each day, by key */
export function byKey(days) {
  const maps = days.map((day) => new Map(Object.entries(day)));
  return new Map([...new Set(days.flatMap(Object.keys))].map((key) => [key, maps.map((day) => day.get(key) ?? 0)]));
}

/** @param {string} day @param {Intl.DateTimeFormatOptions} [options] */
const dayName = (day, options = { dateStyle: 'medium' }) => formatDate(day, { ...options, timeZone: 'UTC' });

/** @param {number} value */
const figure = (value) => signed(value, { signDisplay: 'negative' });

/** @param {string} title @param {string[]} days @param {Series[]} series */
export function dayChart(title, days, series) {
  const legend = h('div', { class: 'legend' });
  /** The legend reads out the day under the pointer, or else the whole period. @param {number} [day] */
  const readOut = (day) => fill(legend,
    h('p', { class: 'muted' }, day === undefined ? t('economy.wholePeriod') : dayName(days[day])),
    h('dl', null, series.map(({ label, values, colour }) => h('div', { class: `series-${colour}` },
      h('dt', null, label),
      h('dd', null, figure(day === undefined ? sum(values) : values[day]))))));
  readOut();

  const numbers = h('details', null, h('summary', null, t('economy.table')));
  numbers.addEventListener('toggle', () => numbers.append(table([...days.keys()].reverse(), [
    { label: t('economy.day'), class: 'day', cell: (day) => dayName(days[day]) },
    ...series.map(({ label, values }) => ({ label, class: 'number', cell: (/** @type {number} */ day) => figure(values[day]) })),
  ])), { once: true });

  return h('section', { class: 'panel stack' },
    h('h2', null, title),
    h('div', { class: 'chart' }, h('div', { class: 'plot' }, plot(title, days, series, readOut)), legend),
    numbers);
}

/** Round marks that cover a range with 0 in it. @param {number} low @param {number} high */
function ticksFor(low, high) {
  const rough = Math.max(1, (high - low) / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(1, Math.ceil(high / step) - first) + 1 }, (_, i) => (first + i) * step);
}

/** @param {string} title @param {string[]} days @param {Series[]} series @param {(day?: number) => void} readOut */
function plot(title, days, series, readOut) {
  const stacks = days.map((_, day) => {
    let [above, below] = [0, 0];
    return series.filter(({ values }) => values[day]).map(({ values, colour }) => {
      const value = values[day];
      return value > 0 ? { colour, low: above, high: (above += value) } : { colour, high: below, low: (below += value) };
    });
  });
  const blocks = stacks.flat();
  const ticks = ticksFor(Math.min(0, ...blocks.map(({ low }) => low)), Math.max(0, ...blocks.map(({ high }) => high)));
  const top = ticks[ticks.length - 1];
  const y = (/** @type {number} */ value) => (plotHeight * (top - value)) / (top - ticks[0]);
  const x = (/** @type {number} */ day) => `${(100 * day) / days.length}%`;
  const gap = days.length > 100 ? 0 : 0.12;
  const labelled = [...days.keys()].filter((day) => (days.length - 1 - day) % Math.ceil(days.length / 7) === 0).reverse();

  return svg('svg', { role: 'img', 'aria-label': title, width: '100%', height: plotHeight + 24, onpointerleave: (event) => event.pointerType === 'touch' || readOut() },
    ticks.map((tick) => [
      svg('line', { class: tick ? 'rule' : 'axis', x1: 0, x2: '100%', y1: y(tick), y2: y(tick) }),
      svg('text', { x: -8, y: y(tick) + 4, 'text-anchor': 'end' }, formatNumber(tick, { notation: 'compact', maximumSignificantDigits: 3 }).replace('-', '−')),
    ]),
    stacks.map((stack, day) => svg('g', { class: 'column', onpointerenter: () => readOut(day) },
      svg('rect', { class: 'lane', x: x(day), width: x(1), y: 0, height: plotHeight }),
      stack.map(({ colour, low, high }) =>
        svg('rect', { class: `block series-${colour}`, x: x(day + gap), width: x(1 - 2 * gap), y: y(high), height: y(low) - y(high) })))),
    labelled.map((day, i) => svg('text', { class: i % 2 ? 'roomy' : null, x: x(day + 0.5), y: plotHeight + 18, 'text-anchor': 'middle' },
      dayName(days[day], { day: 'numeric', month: 'short' }))));
}
