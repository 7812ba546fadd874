// A card's picture: a subject that its name calls for, in the scenery of its set. A name that
// calls for none gets a coat of arms. The same card always gets the same picture.
import { svg } from '../../shell/index.js';
import { draw, polygon } from './draw.js';
import forest from './forest.js';
import harbour from './harbour.js';
import sky from './sky.js';
import weather from './weather.js';
import workshop from './workshop.js';

const subjects = Object.entries({ ...forest, ...harbour, ...workshop, ...sky, ...weather })
  .map(([words, drawing]) => ({ called: new RegExp(`\\b(${words})s?\\b`, 'i'), drawing }));

const hills = 'far M0 78q25-16 50-4t50-8v44H0z; near M0 90q50-12 100 0v20H0z';

const sceneries = [
  { called: /forest|wood|jungle|bosco|foresta/i, hue: 165, light: 50, drawing: `=far M-4 88l8-20H0l8-18H4l7-22 7 22h-4l8 18h-4l8 20z; ${hills}` },
  { called: /harbou?r|sea|ocean|port|mare/i, hue: 235, light: 56, drawing: 'white~ o 14 14 12 3, 86 8 14 3; far M0 72h100v38H0z; near M0 88q8-7 17 0t17 0 16 0 17 0 17 0 16 0v22H0z' },
  { called: /workshop|forge|machine|officina/i, hue: 25, light: 43, drawing: 'far @ 6 10 20, 98 44 17, 2 66 11; near M0 87h100v23H0z; far/1 M0 95h100M30 95v9M72 87v8' },
  { called: /night|sky|star|space|notte|cielo/i, hue: 290, light: 37, drawing: 'white * 10 8 2.5, 88 4 2, 94 66 2, 6 56 1.5, 32 0 1.5; near M0 110V86l10-8 10 8v6h14v-5h5v5h25v-4l12-9 12 9v-8h5v8h7v22z' },
];

/** A stream of choices that depends on the text alone. @param {string} text */
function chooser(text) {
  let state = 2166136261;
  for (let i = 0; i < text.length; i++) state = Math.imul(state ^ text.charCodeAt(i), 16777619);
  return (/** @type {number} */ options) => {
    state = Math.imul(state ^ (state >>> 15), 2246822519) + 374761393;
    return (state >>> 8) % options;
  };
}

/** @param {(options: number) => number} choose */
function coatOfArms(choose) {
  const fields = ['red', 'blue', 'pine', 'violet', 'wine', 'navy', 'orange', 'slate'];
  const first = choose(fields.length);
  const [field, second] = [fields[first], fields[(first + 1 + choose(fields.length - 1)) % fields.length]];
  const metal = ['gold', 'white', 'cream'][choose(3)];
  const shield = 'M22 20h56v32c0 20-14 30-28 38-14-8-28-18-28-38z';
  const divisions = ['M50 20h28v32c0 20-14 30-28 38z', 'M22 20h56v22H22z', 'M22 20h28v32H22zM50 52h28c0 20-14 30-28 38z', 'M22 20h56L50 70z', 'M40 20h20v64l-10 6-10-6z', 'M22 52h56c0 20-14 30-28 38-14-8-28-18-28-38z'];
  const points = 5 + choose(4);
  const charges = [
    polygon(50, 50, 2 * points, (i) => (i % 2 ? 8 : 19)), '* 50 50 21', '* 37 38 9, 63 38 9, 50 65 10',
    'M33 62l-2-24 11 10 8-15 8 15 11-10-2 24z', 'M56 32a19 19 0 1 0 11 29 16 16 0 0 1-11-29z', 'M55 28L37 54h11l-4 20 19-28H52z',
    'M37 68V32h6v5h4v-5h6v5h4v-5h6v36h-9V57h-8v11z', 'M50 69C20 50 38 26 50 43c12-17 30 7 0 26z', 'M50 26l4 7v25h8v4h-9v11h-6V62h-9v-4h8V33z',
    'M52 28c2 14 14 18 12 30-2 16-28 16-28 0 0-6 4-10 6-14l3 6c4-6 2-14 7-22z',
  ];
  const crests = ['o 50 12 4', '* 50 10 8, 34 13 4, 66 13 4', 'M38 17l-2-11 8 5 6-8 6 8 8-5-2 11z'];
  return `${field} ${shield}; ${second} ${divisions[choose(divisions.length)]}; ${metal}/3 ${shield}
    ${metal} ${charges[choose(charges.length)]}; ${metal} ${crests[choose(crests.length)]}`;
}

/** @param {{id: string, name: string, set?: string}} card @param {boolean} radiant */
export function picture({ id, name, set = '' }, radiant) {
  const choose = chooser(id);
  const scenery = sceneries.find(({ called }) => called.test(set)) ?? { hue: chooser(set || id)(360), light: 48, drawing: hills };
  const hue = scenery.hue + choose(44) - 22;
  const shade = (/** @type {number} */ lighter) => `oklch(${scenery.light + lighter}% 0.085 ${hue})`;
  const rays = Array.from({ length: 12 }, (_, i) =>
    svg('path', { d: 'M50 48L41-40h18z', fill: '#ffd766', opacity: 0.3, transform: `rotate(${30 * i} 50 48)` }));
  const subject = subjects.find(({ called }) => called.test(name))?.drawing ?? coatOfArms(choose);
  return svg('svg', { viewBox: '0 -6 100 108', preserveAspectRatio: 'xMidYMid slice', 'aria-hidden': true },
    draw('air M0-6h100v116H0z; halo o 50 48 41', { air: shade(0), halo: shade(8) }),
    radiant && rays,
    draw(`${scenery.drawing}; ${subject}`, { far: shade(-7), near: shade(-15) }));
}
