import { svg } from '../../shell/index.js';
import { draw } from './draw.js';

const finishes = [
  { wood: '#c9503a', shade: '#96332b', band: '#f2c14e', edge: '#c9952c', inlay: '' },
  { wood: '#8452c4', shade: '#583394', band: '#ffd976', edge: '#d6a136', inlay: '=teal M20 60l3 4-3 4-3-4z; =band * 37 70 4' },
  { wood: '#2f62b8', shade: '#213f85', band: '#dfe6f2', edge: '#9aa8c4', inlay: '=white * 37 70 3.5, 39 59 2, 19 64 2.5' },
  { wood: '#2f9474', shade: '#1c654f', band: '#f0b27a', edge: '#b9773f', inlay: '=band o 37 68 2.5' },
];

/** A chest whose lid the style sheet can lift. @param {number} index its place in the catalog */
export function chestPicture(index) {
  const { inlay, ...paints } = finishes[Math.max(0, index) % finishes.length];
  return svg('svg', { class: 'chest-picture', viewBox: '4 12 92 78', 'aria-hidden': true },
    draw('ink~ o 50 83 44 5', paints),
    svg('g', { class: 'chest-inside' }, draw(`shade M13 49l3-30q34-8 68 0l3 30z; band/2.5 M13 49l3-30q34-8 68 0l3 30; ink~ M18 49l2-26q30-7 60 0l2 26z
      gold o 26 49 10 5, 42 48 12 8, 60 48 12 7, 75 49 9 4; white * 38 40 5, 64 38 4`, paints)),
    draw(`shade M12 49h76v30q0 4-4 4H16q-4 0-4-4z; wood M12 55h76v9H12zM12 66h76v9H12z; =band M24 49h7v34h-7z; edge M11 49h78v4H11z; band M11 77h78v6H11z
      =edge o 27.5 59 1.2, 27.5 70 1.2, 15 80 1.2; ${inlay}; edge M42 49h16v13l-8 6-8-6z; band M43.5 49h13v12L50 66l-6.5-5z; ink o 50 56 2.3; ink M49 56h2l.8 6h-3.6z`, paints),
    svg('g', { class: 'chest-lid' }, draw(`wood M12 49v-6c0-14 8-22 20-22h36c12 0 20 8 20 22v6z; shade/1.2 M14 37h72M19 28h62; white~/2 M36 24.5h28
      =band M24 49v-7c0-11 2-18 6-21h7c-4 4-6 10-6 21v7z; band M11 44h78v5H11z; =edge o 28 37 1.2, 30.5 28 1.2; edge M45 40h10v11H45z; band o 50 44 3`, paints)));
}
