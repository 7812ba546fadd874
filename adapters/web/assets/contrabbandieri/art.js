// The game's icons and small pictures. A balance may have any ids, so each set has a plain one.
import { svg } from '../shell/index.js';

/** Path data for the shell's `icon`. */
export const glyphs = {
  anchor: 'M12 3a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM12 7v14M8.5 10.5h7M4 14c.5 4.5 4 6 8 7 4-1 7.5-2.5 8-7M3 16l1-2 2.2 1M21 16l-1-2-2.2 1',
  bolt: 'M13.5 3 5 13.5h6L10.5 21 19 10.5h-6z',
  compass: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM15.8 8.2l-2.2 5.4-5.4 2.2 2.2-5.4z',
  down: 'M4 7l6 6 3-3 7 7M20 11.5V17h-5.5',
  minus: 'M6 12h12',
  plus: 'M6 12h12M12 6v12',
  scales: 'M12 4v16M8 20h8M5 7h14M5 7l-3 7c1 2.5 5 2.5 6 0zM19 7l-3 7c1 2.5 5 2.5 6 0z',
  steady: 'M4 12h16M16 8l4 4-4 4',
  up: 'M4 17l6-6 3 3 7-7M20 12.5V7h-5.5',
};

const missionGlyphs = new Map([
  ['DELIVERY', 'box'],
  ['THEFT', 'M7.5 11.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM11 13l9-9M17 7l3 3M14.5 9.5l2 2'],
  ['SMUGGLING', 'moon'],
  ['INTEL', 'M2.5 12c4-8.5 15-8.5 19 0-4 8.5-15 8.5-19 0zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z'],
]);

/** @param {string} type */
export const missionGlyph = (type) => missionGlyphs.get(type) ?? 'flag';

/** Path data and a colour; with a width it is stroked, and otherwise filled. @typedef {[string, string, number?][]} Drawing */

/** @param {number} x @param {number} y @param {number} r */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** @type {Drawing} */
const crate = [['M5 7h22v20H5z', '#c08a4a'], ['M6 8h20v18H6zM6 8l20 18M26 8 6 26', '#7d5326', 2]];

/** @type {Map<string, Drawing>} */
const goods = new Map(Object.entries(/** @type {Record<string, Drawing>} */ ({
  salt: [['M8 14C11 10 13 5 16 5s5 5 8 9z', '#fff'], ['M8 14C11 10 13 5 16 5s5 5 8 9', '#93a7b3', 1], ['M8 16h16c3 5 3 12-1 12H9c-4 0-4-7-1-12z', '#c9a56b'], ['M7.5 15h17', '#9a743c', 3.5], ['M13 21h6v4h-6z', '#3f7fa6']],
  lemons: [['M5 26c1-3-1-6 2-11s9-7 14-6c2 .3 4-1 5 0s0 3 .3 5C27 23 20 29 10 27c-2-.3-4 1-5-1z', '#f4cd2a'], ['M23 9c-5 1-9-1-11-5 5-2 10 0 11 5z', '#4c9a48'], ['M10 18c1-3 3-4.5 6-5', '#fff3b0', 1.6]],
  wine: [['M9 3h4v7c3 2 3 3 3 6v13H6V16c0-3 0-4 3-6z', '#3d7a52'], ['M9 3h4v4H9z', '#c23b4b'], ['M6 17h10v7H6z', '#f3e6c4'], ['M19 15h9c0 10-9 10-9 0z', '#b52c4a'], ['M23.5 23v5M21 28.3h5', '#93a7b3', 1.4]],
  oil: [['M19 9c8-2 8 7 3 9', '#9a8a2a', 2], ['M12 6h6v6c9 5 7 16 1 16h-8C5 28 3 17 12 12z', '#bdb233'], ['M12.5 3h5v4h-5z', '#a9713c'], ['M10 22c0-2.5 1-4.5 3-6', '#f1eda6', 1.6], [disc(25, 26, 3), '#4f7a34']],
  coffee: [['M22 15c7-1 7 7-1 7', '#3f7fa6', 2], ['M6 13h17c0 17-17 17-17 0z', '#5a9cc4'], ['M6 13c1-3.5 16-3.5 17 0-1 3.5-16 3.5-17 0z', '#6b3f22'], ['M5 27.5h19', '#3f7fa6', 2], ['M12 8c-2-2 2-3 0-5M17 8c-2-2 2-3 0-5', '#a89684', 1.4]],
  tobacco: [['M7 25C2 13 14 5 28 4c0 14-8 26-21 21z', '#b97a35'], ['M4 28 22 10M11 21l-.5-7M11 21l7 .5M16 16v-6M16 16h6', '#74451a', 1.4]],
  spices: [['M4 19c3-3 5-10 8-10s5 7 8 10z', '#d9482b'], ['M14 19c2-2 4-7 7-7s4 5 7 7z', '#efa61f'], ['M3 19h26c-1 6-5 7-8 8v1.5H11V27c-3-1-7-2-8-8z', '#2f8f8a'], ['M8 22.5h16', '#bfeee6', 1.2]],
  silk: [['M9 12h17c-3 6 3 10 1 16-6-3-11 2-17-1 2-5-3-9-1-15z', '#d873b0'], ['M8 5h17c5 0 5 9 0 9H8z', '#a8458f'], [disc(8, 9.5, 4.5), '#eba5cf'], [disc(8, 9.5, 1.6), '#a8458f'], ['M11.5 23c5 2 9-2 14 0', '#ffe39a', 1.4]],
  glass: [['M8 4h16c1 9-3 13-8 14-5-1-9-5-8-14z', '#4fb6d8'], ['M16 18v9M11 28h10', '#3790b5', 2], [disc(16, 22, 2.2), '#e2574c'], ['M8.5 9c3-3 5 3 7.5 0s5 3 7.5 0', '#e6f9ff', 1.4]],
  coral: [['M16 28V17c0-4 3-5 3-12M16 22c-6 0-9-3-9-9M16 20c6 0 9-2 10-8M17 13c-4-1-5-4-5-7M9 19l-5 1M23 18l4 3M19 10l4-3', '#e5504a', 2.8], ['M10 29c1-4 11-4 12 0z', '#a89684']],
  clocks: [[disc(16, 5, 2.4), '#c9952c', 1.6], [disc(16, 18, 11), '#dba838'], [disc(16, 18, 8.4), '#fffaea'], ['M16 12.5V18l4 2.5', '#3a2f4f', 1.7]],
  antiques: [['M13 7C5 5 6 12 10 13M19 7c8-2 7 5 3 6', '#a9542a', 1.7], ['M11 3h10l-2 3v4c9 3 5 12-.5 16l2.5 3H11l2.5-3C8 22 4 13 13 10V6z', '#d2763d'], ['M8.3 15h15.4l-.7 5H9z', '#4a2c22'], ['M11 18.5l2-2 2 2 2-2 2 2 2-2', '#f0b987', 1]],
})));

/** @param {string} kind the class @param {Drawing} drawing */
const picture = (kind, drawing) =>
  svg('svg', { class: kind, viewBox: '0 0 32 32', 'aria-hidden': true, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' },
    drawing.map(([d, colour, width]) => svg('path', width ? { d, fill: 'none', stroke: colour, 'stroke-width': width } : { d, fill: colour })));

/** @param {string} itemId */
export const goodPicture = (itemId) => picture('good-picture', goods.get(itemId) ?? crate);

export const boat = () =>
  picture('boat', [
    ['M17 3c7 4 10 11 10 17H17z', '#fff6df'],
    ['M14.5 7v13H5c2-5 5-10 9.5-13z', '#f2c14e'],
    ['M2 22h28c-2 4-4 6-7 6H9c-3 0-5-2-7-6z', '#d9533f'],
  ]);
