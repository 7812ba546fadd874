// The sea chart under the cities: Italy where they fit it, and otherwise an island for each.
import { svg, t } from '../shell/index.js';
import { lands, peaks } from './italy.js';

/** @typedef {import('./italy.js').Point} Point */

/** A little taller than the balance's grid, to take in Sicily. */
const HEIGHT = 104;
export const viewBox = `0 0 100 ${HEIGHT}`;

/** Where a city is drawn: far enough from the frame for its label. @param {{x: number, y: number}} city @returns {Point} */
export const spotOf = ({ x, y }) => [Math.min(Math.max(x, 16), 84), Math.min(Math.max(y, 9), 90)];

/** The CSS that puts an element on a city. @param {{x: number, y: number}} city */
export function placeOn(city) {
  const [x, y] = spotOf(city);
  return { left: `${x}%`, top: `${(y / HEIGHT) * 100}%` };
}

/** A closed path through the points, with its corners rounded. @param {Point[]} points */
function coast(points) {
  const towards = (/** @type {Point} */ from, /** @type {number} */ i) =>
    from.map((value, axis) => (value + 0.4 * ((points.at(i % points.length) ?? from)[axis] - value)).toFixed(2));
  return `${points.map((point, i) => `${i ? 'L' : 'M'}${towards(point, i - 1)}Q${point} ${towards(point, i + 1)}`).join('')}z`;
}

/** @param {{x: number, y: number}} city @param {number} seed @returns {Point[]} */
function island(city, seed) {
  const [x, y] = spotOf(city);
  return Array.from({ length: 18 }, (_, i) => {
    const angle = (i / 18) * 2 * Math.PI;
    const radius = 7.5 + 1.5 * Math.sin(2 * angle + seed * 2.4) + 1.1 * Math.sin(5 * angle + seed) + 0.6 * Math.sin(i * i + seed);
    return [x + radius * Math.cos(angle), y + 1.5 + 0.85 * radius * Math.sin(angle)];
  });
}

/** Whether a city is on the land of Italy, or a step from its coast. @param {{x: number, y: number}} city */
const inItaly = ({ x, y }) =>
  Object.values(lands).some((outline) => {
    const crossings = outline.filter(([x1, y1], i) => {
      const [x2, y2] = outline[(i + 1) % outline.length];
      return y1 > y !== y2 > y && x < x1 + ((y - y1) / (y2 - y1)) * (x2 - x1);
    });
    return crossings.length % 2 === 1 || outline.some(([px, py]) => Math.hypot(px - x, py - y) < 3);
  });

/** @type {Point} */
const rose = [13, 91];

function compassRose() {
  const point = (/** @type {number} */ turn, /** @type {number} */ length) =>
    svg('g', { transform: `rotate(${turn})` },
      svg('path', { class: 'rose-dark', d: `M0 0V${-length}L1.1 -1.1z` }),
      svg('path', { class: 'rose-light', d: `M0 0V${-length}L-1.1 -1.1z` }));
  return svg('g', { transform: `translate(${rose})` },
    svg('circle', { class: 'rose-ring', r: 5.2 }),
    svg('circle', { class: 'rose-ring', r: 4.5 }),
    [45, 135, 225, 315].map((turn) => point(turn, 4.5)),
    [0, 90, 180, 270].map((turn) => point(turn, 7.2)));
}

/** @param {string} message @param {string} transform */
const seaName = (message, transform) => svg('text', { class: 'sea-name', transform }, t(message));

/** @type {Point[]} */
const waves = [[6, 48], [10, 60], [36, 78], [40, 52], [66, 75], [88, 92], [78, 98], [34, 96], [93, 77], [57, 21], [92, 54]];

/** @param {{x: number, y: number}[]} cities */
export function chart(cities) {
  const italy = cities.every(inItaly);
  const d = (italy ? Object.values(lands) : cities.map(island)).map(coast).join('');
  const bearings = Array.from({ length: 16 }, (_, i) => (i * Math.PI) / 8);
  return svg('svg', { class: 'chart', viewBox, 'aria-hidden': true },
    svg('path', { class: 'rhumbs', d: bearings.map((angle) => `M${rose}l${150 * Math.cos(angle)} ${150 * Math.sin(angle)}`).join('') }),
    svg('path', { class: 'waves', d: waves.map((at) => `M${at}q.8 .9 1.6 0q.8 .9 1.6 0m-2.2 1.2q.8 .9 1.6 0q.8 .9 1.6 0`).join('') }),
    compassRose(),
    [5.5, 3.2, 1.4].map((width) => svg('path', { class: 'shallows', d, 'stroke-width': width })),
    svg('path', { class: 'land', d }),
    italy && [
      svg('path', { class: 'peaks', d: peaks.map((at) => `M${at}m-1.9 1l1.5-2.3 1.5 2.3m-.6-.9l.8-1.1 1.3 2`).join('') }),
      seaName('sea.tyrrhenian', 'translate(43 69) rotate(24)'),
      seaName('sea.adriatic', 'translate(80 44) rotate(36)'),
      seaName('sea.ionian', 'translate(88 87) rotate(-20)'),
    ]);
}

/** The course between two cities. @param {{x: number, y: number}} from @param {{x: number, y: number}} to */
export function course(from, to) {
  const [[x1, y1], [x2, y2]] = [spotOf(from), spotOf(to)];
  const bend = x1 < x2 ? 0.22 : -0.22;
  return `M${x1} ${y1}Q${(x1 + x2) / 2 - (y2 - y1) * bend} ${(y1 + y2) / 2 + (x2 - x1) * bend} ${x2} ${y2}`;
}
