import { h } from '../shell/index.js';

/** A table of figures. The first cell of each row names it. @param {string[]} headings @param {import('../shell/index.js').Child[][]} rows */
export const oddsTable = (headings, rows) =>
  h('div', { class: 'table-wrap', tabindex: 0 }, h('table', { class: 'odds-table' },
    h('thead', null, h('tr', null, headings.map((heading) => h('th', { scope: 'col' }, heading)))),
    h('tbody', null, rows.map((cells) => h('tr', null, cells.map((cell) => h('td', null, cell)))))));
