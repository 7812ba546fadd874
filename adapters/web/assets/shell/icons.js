import { svg } from './dom.js';

const ring = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z';

/** Strokes on a 24 by 24 grid. @type {Record<string, string>} */
const paths = {
  alert: 'M12 4 2.5 20h19zM12 10v4.5M12 17.2v.1',
  back: 'M19 12H5m6-6-6 6 6 6',
  book: 'M12 6C10 4.5 7 4 3 4.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14c-4-.5-7 0-9 1.5zv14',
  box: 'M12 3 4 7v10l8 4 8-4V7zM4 7l8 4 8-4M12 11v10',
  cards: 'M10 3h9a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM6 6.5l-3 .8L6.5 21l6-1',
  chart: 'M4 4v16h16M8.5 16v-4M13 16V8M17.5 16v-6',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  chest: 'M3 20v-9a6 6 0 0 1 6-6h6a6 6 0 0 1 6 6v9zM3 12h7m4 0h7M10 10h4v5h-4z',
  clock: `${ring}M12 7v5l3 2`,
  close: 'M6 6l12 12M18 6 6 18',
  coin: `${ring}M12 8l3 4-3 4-3-4z`,
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  download: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
  flag: 'M5 21V4h13l-3 4.5 3 4.5H5',
  forward: 'M5 12h14m-6-6 6 6-6 6',
  gift: 'M4 8h16v4H4zM5.5 12v8h13v-8M12 8v12M12 8C7 8 7 3.5 9.5 4 11 4.3 12 8 12 8s1-3.7 2.5-4C17 3.5 17 8 12 8',
  home: 'M3 11.5 12 4l9 7.5M5.5 10v10h13V10M10 20v-5h4v5',
  info: `${ring}M12 11v5.5M12 7.8v.1`,
  list: 'M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1',
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3',
  mail: 'M3 5.5h18v13H3zM3 7l9 6.5L21 7',
  map: 'M9 4 3 6v14l6-2 6 2 6-2V4l-6 2zv14M15 6v14',
  moon: 'M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z',
  out: 'M10 4H5v16h5M10 12h10m-4-4 4 4-4 4',
  play: 'M8 5v14l11-7z',
  refresh: 'M19.5 9A8 8 0 1 0 20 13M20 4v5h-5',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20',
  shield: 'M12 3 4.5 6v6c0 4.5 3 7.5 7.5 9 4.5-1.5 7.5-4.5 7.5-9V6zM9 12l2.2 2.2L15.2 10',
  star: 'M12 3l2.3 6.7L21 12l-6.7 2.3L12 21l-2.3-6.7L3 12l6.7-2.3z',
  sun: 'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H4c0 3 1 4.5 3 5M17 6h3c0 3-1 4.5-3 5M12 15v5M8 20h8',
  upload: 'M12 16V5M7 9l5-5 5 5M5 20h14',
  user: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20.5c1-7 14-7 15 0',
  users: 'M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20c1-6.5 12-6.5 13 0M16 5.2a3.5 3.5 0 0 1 0 6.6M18 15.3c2 .7 3.2 2.3 3.5 4.7',
};

/** A decorative icon in the text's colour. @param {string} name one of the above, or path data of your own */
export const icon = (name) =>
  svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': true }, svg('path', { d: paths[name] ?? name }));
