// The chest game's economy at a glance.
import { GOLD } from '../play/amounts.js';
import { emptyState, formatNumber, pageHead, t } from '../shell/index.js';
import { read } from './admin.js';
import { liveCatalog } from './catalogs.js';
import { byKey, dayChart, maxColours, sum } from './daychart.js';
import { dropReports } from './drops.js';
import { flowSeries } from './flows.js';
import { currencyName, inCatalogOrder } from './money.js';
import { signed, tabs, tiles } from './parts.js';

/** @import { Series } from './daychart.js' */
/** @import { Catalog, Economy } from './types.js' */

const periods = [7, 30, 90, 365];

/** @param {import('../shell/index.js').Page} page */
export async function economyPage(page) {
  const period = periods.find((days) => String(days) === page.query.get('days')) ?? 30;
  /** @type {[Economy, Catalog]} */
  const [economy, catalog] = await Promise.all([read(`/economy?days=${period}`, page), liveCatalog(page)]);
  const { days, drops } = economy;
  const moved = days.flatMap((day) => Object.keys(day.currencies));
  const currencies = inCatalogOrder(catalog, [GOLD, ...(catalog.currencies ?? []).map(({ id }) => id), ...new Set(moved)]);
  const currency = currencies.find((id) => id === page.query.get('currency')) ?? GOLD;
  const head = pageHead(t('economy'), t('economy.lead'), tabs(t('economy.period'),
    periods.map((count) => ({ path: pathOf(count, currency), label: t('economy.days', { count }), current: count === period })), 'segments'));

  const opens = opensByChest(economy, catalog);
  if (!opens.length && !moved.length) return [head, emptyState({ title: t('economy.none'), text: t('economy.none.text'), icon: 'chart' })];

  const flows = flowSeries(days, currency);
  const moves = flows.flatMap((series) => series.values);
  const dates = days.map(({ day }) => day);
  const about = (/** @type {string} */ key) => t(currency === GOLD ? key : `${key}.any`, { name: currencyName(catalog, currency) });
  return [
    head,
    currencies.length > 1 && tabs(t('currency'),
      currencies.map((id) => ({ path: pathOf(period, id), label: currencyName(catalog, id), current: id === currency })), 'segments picker'),
    tiles([
      [t('economy.opened'), formatNumber(sum(opens.flatMap((series) => series.values)))],
      [about('economy.made'), formatNumber(sum(moves.filter((amount) => amount > 0)))],
      [about('economy.spent'), formatNumber(sum(moves.filter((amount) => amount < 0).map(Math.abs)))],
      [t('economy.net'), signed(sum(moves))],
    ]),
    flows.length > 0 && dayChart(about('economy.flows'), dates, flows),
    opens.length > 0 && dayChart(t('economy.opens'), dates, opens),
    drops.length + economy.drops_left_out.length > 0 && dropReports(economy, period, page),
  ];
}

/** @param {number} days @param {string} currency */
const pathOf = (days, currency) => `/economy?${new URLSearchParams({ days: String(days), ...(currency !== GOLD && { currency }) })}`;

/** @param {Economy} economy @param {Catalog} catalog @returns {Series[]} */
function opensByChest({ days, drops }, catalog) {
  // A series spans catalogs. It takes the live name, or a past one if the chest has left.
  const names = new Map(drops.map((report) => [report.chest_id, report.chest_name]));
  for (const chest of catalog.chests) names.set(chest.id, chest.name);
  const all = [...byKey(days.map((day) => day.opens))]
    .map(([id, values]) => ({ label: names.get(id) ?? id, values }))
    .sort((a, b) => sum(b.values) - sum(a.values));
  if (all.length > maxColours) {
    const rest = all.splice(maxColours - 1);
    all.push({ label: t('economy.otherChests', { count: rest.length }), values: days.map((_, i) => sum(rest.map(({ values }) => values[i]))) });
  }
  return all.map((series, colour) => ({ ...series, colour }));
}
