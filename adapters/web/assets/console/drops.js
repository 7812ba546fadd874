// Observed drop rates against the published ones.
import { actionButton, fill, formatPercent, h, icon, svg, t } from '../shell/index.js';
import { read } from './admin.js';
import { rarityTag } from './catalogs.js';
import { section, versionTag } from './parts.js';

/** @import { Drop, DropReport, Economy } from './types.js' */

/** One press of the button adds whole catalogs, until it has added this many chests. */
const chestsPerPress = 20;

/** @param {Drop} drop */
const strays = ({ published, low, high }) => published < low || published > high;

/** @param {Economy} economy @param {number} days @param {import('../shell/index.js').Page} page */
export function dropReports(economy, days, page) {
  let reports = economy.drops;
  const leftOut = [...economy.drops_left_out];
  const panels = h('div', { class: 'stack' });
  const count = h('p', { class: 'muted', role: 'status' });
  const more = actionButton(t('drops.more'), showMore, { id: 'more-drops' });

  /** @param {boolean} unfolded whether the earlier catalogs show even if all is well */
  function draw(unfolded) {
    const missing = leftOut.reduce((sum, { chests }) => sum + chests, 0);
    count.textContent = t(missing ? 'drops.some' : 'drops.all', { count: reports.length, total: reports.length + missing });
    more.hidden = missing === 0;
    fill(panels, groups(reports, unfolded));
  }

  async function showMore() {
    const enough = reports.length + chestsPerPress;
    while (leftOut.length > 0 && reports.length < enough) {
      const version = leftOut[0].catalog_version;
      /** @type {{drops: DropReport[]}} */
      const { drops } = await read(`/economy/drops/${version}?days=${days}`, page).catch((error) => {
        // A catalog that cannot be read goes last, or it would keep the others from being reached.
        leftOut.push(...leftOut.splice(0, 1));
        throw error;
      });
      const shown = new Set(reports.filter((report) => report.catalog_version === version).map((report) => report.chest_id));
      reports = [...reports, ...drops.filter((report) => !shown.has(report.chest_id))];
      leftOut.shift();
      draw(true);
    }
  }

  draw(false);
  return section(t('drops'),
    h('p', { class: 'muted prose' }, t('drops.text')),
    h('div', { class: 'row key' }, ['published', 'observed', 'band'].map((mark) => h('span', { class: mark }, t(`drops.${mark}`)))),
    panels,
    leftOut.length > 0 && h('div', { class: 'row spread' }, count, more));
}

/** @param {DropReport[]} reports @param {boolean} unfolded */
function groups(reports, unfolded) {
  const grid = (/** @type {DropReport[]} */ some) => h('div', { class: 'grid drops' }, some.map(chestPanel));
  const current = reports.filter((report) => report.current);
  const earlier = reports.filter((report) => !report.current);
  const open = unfolded || current.length === 0 || earlier.some((report) => report.rarities.some(strays));
  return [
    current.length > 0 && grid(current),
    earlier.length > 0 && h('details', { open }, h('summary', null, t('drops.earlier')), grid(earlier)),
  ];
}

/** @param {DropReport} report */
function chestPanel(report) {
  // A report has every rarity of its own catalog, in that catalog's order.
  const catalog = { rarities: report.rarities.map(({ rarity }) => ({ id: rarity })) };
  const forced = report.rarities.reduce((sum, drop) => sum + drop.forced, 0);
  const verdict = report.rarities.some(strays)
    ? h('span', { class: 'chip warn' }, icon('alert'), t('drops.outside'))
    : h('span', { class: 'chip good' }, icon('check'), t('drops.inside'));
  return h('article', { class: 'panel stack' },
    h('div', null,
      h('div', { class: 'row spread' }, h('h3', null, report.chest_name), report.free_slots > 0 && verdict),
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
