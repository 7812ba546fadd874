// Observed drop rates against the published ones.
import { formatPercent, h, icon, svg, t } from '../shell/index.js';
import { chestName, rarityTag } from './catalogs.js';
import { section, versionTag } from './parts.js';

/** @import { Catalog, Drop, DropReport } from './types.js' */

/** @param {Drop} drop */
const strays = ({ published, low, high }) => published < low || published > high;

/** @param {DropReport[]} reports @param {Catalog} catalog */
export function dropReports(reports, catalog) {
  const panels = (/** @type {boolean} */ current) =>
    h('div', { class: 'grid drops' }, reports.filter((report) => report.current === current).map((report) => chestPanel(report, catalog)));
  const earlier = reports.filter((report) => !report.current);
  return section(t('drops'),
    h('p', { class: 'muted prose' }, t('drops.text')),
    h('div', { class: 'row key' }, ['published', 'observed', 'band'].map((mark) => h('span', { class: mark }, t(`drops.${mark}`)))),
    earlier.length < reports.length && panels(true),
    earlier.length > 0 && h('details', { open: earlier.length === reports.length || earlier.some((report) => report.rarities.some(strays)) },
      h('summary', null, t('drops.earlier')), panels(false)));
}

/** @param {DropReport} report @param {Catalog} catalog */
function chestPanel(report, catalog) {
  const forced = report.rarities.reduce((sum, drop) => sum + drop.forced, 0);
  const verdict = report.rarities.some(strays)
    ? h('span', { class: 'chip warn' }, icon('alert'), t('drops.outside'))
    : h('span', { class: 'chip good' }, icon('check'), t('drops.inside'));
  return h('article', { class: 'panel stack' },
    h('div', null,
      h('div', { class: 'row spread' }, h('h3', null, chestName(catalog, report.chest_id)), report.free_slots > 0 && verdict),
      h('small', { class: 'muted details' },
        !report.current && versionTag(report.catalog_version),
        h('span', null, t('drops.opens', { count: report.opens })),
        h('span', null, t('drops.sample', { count: report.free_slots })),
        forced > 0 && h('span', null, t('drops.forced', { count: forced })))),
    report.free_slots > 0 && report.rarities.map((drop) => h('div', { class: ['drop', strays(drop) && 'strays'] },
      h('div', { class: 'row spread' },
        rarityTag(catalog, drop.rarity),
        h('span', null, strays(drop) && icon('alert'), ' ', h('b', null, formatPercent(drop.observed)), ' ',
          h('small', { class: 'muted' }, t('drops.against', { published: formatPercent(drop.published) })))),
      band(drop))));
}

/** Each rarity has its own scale, with the published rate in the middle: on a shared one, 0.6% would be a speck. @param {Drop} drop */
function band({ published, observed, low, high }) {
  const reach = Math.max(high - published, published - low) || 1;
  const at = (/** @type {number} */ share) => 50 + (34 * (share - published)) / reach;
  const [from, to] = [formatPercent(low), formatPercent(high)];
  return svg('svg', { role: 'img', 'aria-label': t('drops.range', { from, to }), width: '100%', height: 36 },
    svg('rect', { class: 'band', x: `${at(low)}%`, width: `${at(high) - at(low)}%`, y: 7, height: 12, rx: 6 }),
    svg('line', { class: 'published', x1: '50%', x2: '50%', y1: 3, y2: 23 }),
    svg('circle', { class: 'observed', cx: `${at(observed)}%`, cy: 13, r: 5 }),
    svg('text', { x: `${at(low)}%`, y: 34, 'text-anchor': 'end' }, from),
    svg('text', { x: `${at(high)}%`, y: 34 }, to));
}
