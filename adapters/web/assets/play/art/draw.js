// Turns a drawing, written as text, into SVG shapes on a grid of 100 by 100.
//
// Layers are separated by ";" or a new line, and painted in order. Each is a paint, then a shape:
//
//   red M10 10…        a filled path
//   red/3 M10 10…      a stroke, 3 wide
//   red~ …             see-through
//   =red …             also mirrored left to right
//   red o 50 40 8 5    ellipses: centre, then one radius or two; several are separated by ","
//   red * 50 40 8      sparkles
//   red @ 50 40 8      cogs
import { svg } from '../../shell/index.js';

/** @type {Record<string, string>} */
const paints = {
  ink: '#241c38', white: '#fff8ea', cream: '#f3dcae', gold: '#f6c445', brass: '#c98f2b', orange: '#ee7f33',
  red: '#d2452f', wine: '#8f2a35', pink: '#f4a6a0', skin: '#f0bf94', tan: '#b97a4e', brown: '#7d4b2e',
  bark: '#523122', lime: '#a9cf5a', green: '#5aa64f', pine: '#23603f', teal: '#4fd0b8', sky: '#a6dcf2',
  blue: '#3f7fd0', navy: '#263a75', violet: '#9a70d8', silver: '#d3d8e2', grey: '#8a90a3', slate: '#4d5268',
};

/** @type {Record<string, (x: number, y: number, r: number, ry?: number) => string>} */
const figures = {
  o: (x, y, r, ry = r) => `M${x - r} ${y}a${r} ${ry} 0 1 0 ${2 * r} 0a${r} ${ry} 0 1 0 ${-2 * r} 0`,
  '*': (x, y, r) => `M${x} ${y - r}Q${x} ${y} ${x + r} ${y}Q${x} ${y} ${x} ${y + r}Q${x} ${y} ${x - r} ${y}Q${x} ${y} ${x} ${y - r}z`,
  '@': (x, y, r) => polygon(x, y, 32, (i) => (i % 4 < 2 ? r : r * 0.76)),
};

/** @param {number} x @param {number} y @param {number} corners @param {(corner: number) => number} radius */
export function polygon(x, y, corners, radius) {
  const points = Array.from({ length: corners }, (_, i) => {
    const angle = (2 * Math.PI * i) / corners;
    return `${(x + radius(i) * Math.sin(angle)).toFixed(1)} ${(y - radius(i) * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${points.join('L')}z`;
}

/** @param {string} drawing @param {Record<string, string>} [extraPaints] */
export function draw(drawing, extraPaints = {}) {
  return drawing.split(/[;\n]/).filter((layer) => layer.trim()).flatMap((layer) => {
    const parts = layer.trim().match(/^(=?)([a-z]+)(~?)(?:\/([\d.]+))? (?:([o*@]) )?(.+)$/);
    if (!parts) throw new Error(`not a layer: ${layer}`);
    const [, mirrored, name, faint, width, figure, data] = parts;
    const paint = extraPaints[name] ?? paints[name];
    if (!paint) throw new Error(`not a paint: ${name}`);
    const d = figure
      ? data.split(',').map((one) => figures[figure](.../** @type {[number, number, number]} */ (one.trim().split(' ').map(Number)))).join('')
      : data;
    const attributes = {
      d,
      opacity: faint ? 0.35 : null,
      ...(width
        ? { fill: 'none', stroke: paint, 'stroke-width': width, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' }
        : { fill: paint }),
    };
    return [svg('path', attributes), ...(mirrored ? [svg('path', { ...attributes, transform: 'matrix(-1 0 0 1 100 0)' })] : [])];
  });
}

/** A figure from the waist up, to put a hat and tools on. @param {string} coat @param {string} [face] */
export const person = (coat, face = 'skin') => `
  ${coat} M27 92C27 68 36 59 50 59S73 68 73 92z; ${face} M46 54h8v7l-4 4-4-4z; ${face} o 50 44 13 14
  =ink o 45 45 1.4; =red~ o 42 50 2.4 1.6; ink/1.1 M47 51q3 2.5 6 0`;
