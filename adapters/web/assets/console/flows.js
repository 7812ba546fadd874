// One currency's sources and sinks, as the series of a chart.
import { amountOf } from '../play/amounts.js';
import { t } from '../shell/index.js';
import { byKey, maxColours, sum } from './daychart.js';
import { named } from './parts.js';

/** @import { Series } from './daychart.js' */
/** @import { EconomyDay } from './types.js' */

/** Each of these keeps its colour whatever else moved in the period. */
const usualReasons = ['REGISTER_BONUS', 'DAILY_REWARD', 'DUPLICATE_CONVERT', 'ADMIN_GRANT', 'CHEST_OPEN', 'ADMIN_TAKE'];

/** A studio may use any number of reasons. Past this many, the smallest are added up. */
const maxListed = 12;

/** The sources, and then the sinks in negative numbers. @param {EconomyDay[]} days @param {string} currency @returns {Series[]} */
export function flowSeries(days, currency) {
  const flows = days.map(({ currencies }) => (Object.hasOwn(currencies, currency) ? currencies[currency] : { made: {}, spent: {} }));
  const made = byKey(flows.map((day) => day.made));
  const spent = byKey(flows.map((day) => day.spent));
  const volume = (/** @type {string} */ reason) => sum(made.get(reason) ?? []) + sum(spent.get(reason) ?? []);
  const reasons = [...new Set([...made.keys(), ...spent.keys()])].sort((a, b) => volume(b) - volume(a));
  const colours = coloursOf(reasons);

  /** @param {Map<string, number[]>} side @param {'made' | 'spent'} direction */
  function seriesOf(side, direction) {
    const sign = direction === 'made' ? 1 : -1;
    const moved = reasons.filter((reason) => side.has(reason));
    const rest = moved.length > maxListed ? moved.splice(maxListed - 1) : [];
    const valuesOf = (/** @type {string[]} */ some) => flows.map((day) => sign * sum(some.map((reason) => amountOf(day[direction], reason))));
    const series = moved.map((reason) => {
      const name = named('reason', reason);
      const goesBothWays = made.has(reason) && spent.has(reason);
      const label = goesBothWays ? t(`economy.reason.${direction}`, { name }) : name;
      return { label, values: valuesOf([reason]), colour: colours.get(reason) ?? maxColours };
    }).sort((a, b) => a.colour - b.colour);
    if (rest.length) series.push({ label: t('economy.otherReasons', { count: rest.length }), values: valuesOf(rest), colour: maxColours });
    return series;
  }
  return [...seriesOf(made, 'made'), ...seriesOf(spent, 'spent')];
}

/** Other reasons take the colours that are left, the largest first. @param {string[]} reasons */
function coloursOf(reasons) {
  const free = [...usualReasons.keys()].filter((colour) => !reasons.includes(usualReasons[colour]));
  return new Map(reasons.map((reason) => [reason, usualReasons.includes(reason) ? usualReasons.indexOf(reason) : free.shift()]));
}
