// The chest game's economy at a glance.
import { emptyState, formatNumber, pageHead, t } from '../shell/index.js';
import { read } from './admin.js';
import { liveCatalog } from './catalogs.js';
import { dayChart } from './daychart.js';
import { dropReports } from './drops.js';
import { named, signed, tabs, tiles } from './parts.js';

/** @import { Series } from './daychart.js' */
/** @import { Catalog, Economy, EconomyDay } from './types.js' */

const periods = [7, 30, 90, 365];

/** A reason keeps its colour whatever else moved in the period. */
const reasons = ['REGISTER_BONUS', 'DAILY_REWARD', 'DUPLICATE_CONVERT', 'ADMIN_GRANT', 'CHEST_OPEN', 'ADMIN_TAKE'];

/** More colours than this cannot be told apart. */
const maxSeries = 6;

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {import('../shell/index.js').Page} page */
export async function economyPage(page) {
  const period = periods.find((days) => String(days) === page.query.get('days')) ?? 30;
  /** @type {[Economy, Catalog]} */
  const [economy, catalog] = await Promise.all([read(`/economy?days=${period}`, page), liveCatalog(page)]);
  const { days, drops } = economy;
  const head = pageHead(t('economy'), t('economy.lead'), tabs(t('economy.period'),
    periods.map((count) => ({ path: `/economy?days=${count}`, label: t('economy.days', { count }), current: count === period })), 'segments'));

  const opens = opensByChest(economy, catalog);
  const gold = goldByReason(days);
  if (!opens.length && !gold.length) return [head, emptyState({ title: t('economy.none'), text: t('economy.none.text'), icon: 'chart' })];

  const moves = gold.flatMap((series) => series.values);
  const dates = days.map(({ day }) => day);
  return [
    head,
    tiles([
      [t('tab.opens'), formatNumber(sum(opens.flatMap((series) => series.values)))],
      [t('economy.made'), formatNumber(sum(moves.filter((amount) => amount > 0)))],
      [t('economy.spent'), formatNumber(sum(moves.filter((amount) => amount < 0).map(Math.abs)))],
      [t('economy.net'), signed(sum(moves))],
    ]),
    opens.length > 0 && dayChart(t('economy.opens'), dates, opens),
    gold.length > 0 && dayChart(t('economy.gold'), dates, gold),
    drops.length + economy.drops_left_out.length > 0 && dropReports(economy, period, page),
  ];
}

/** @param {Record<string, number>[]} days @returns {Map<string, number[]>} a value for each day, by key */
function byKey(days) {
  const maps = days.map((day) => new Map(Object.entries(day)));
  return new Map([...new Set(days.flatMap(Object.keys))].map((key) => [key, maps.map((day) => day.get(key) ?? 0)]));
}

/** @param {Economy} economy @param {Catalog} catalog @returns {Series[]} */
function opensByChest({ days, drops }, catalog) {
  // A series spans catalogs. It takes the live name, or a past one if the chest has left.
  const names = new Map(drops.map((report) => [report.chest_id, report.chest_name]));
  for (const chest of catalog.chests) names.set(chest.id, chest.name);
  const all = [...byKey(days.map((day) => day.opens))]
    .map(([id, values]) => ({ label: names.get(id) ?? id, values }))
    .sort((a, b) => sum(b.values) - sum(a.values));
  if (all.length > maxSeries) {
    const rest = all.splice(maxSeries - 1);
    all.push({ label: t('economy.otherChests', { count: rest.length }), values: days.map((_, i) => sum(rest.map(({ values }) => values[i]))) });
  }
  return all.map((series, colour) => ({ ...series, colour }));
}

/** @param {EconomyDay[]} days @returns {Series[]} */
function goldByReason(days) {
  const moved = byKey(days.map((day) => day.gold));
  return [...new Set([...reasons, ...moved.keys()])].flatMap((reason, colour) => {
    const values = moved.get(reason);
    return values ? [{ label: named('reason', reason), values, colour: Math.min(colour, maxSeries) }] : [];
  });
}
