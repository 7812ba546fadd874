// The richest and the best regarded.
import { formatNumber, h, icon, pageHead, t } from '../shell/index.js';
import { region } from './region.js';
import { game } from './state.js';
import { money } from './widgets.js';

/** @param {import('../shell/index.js').Page} page */
export const leaderboardsPage = ({ signal }) => [
  pageHead(t('leaderboards.title'), t('leaderboards.lead')),
  region(signal, { class: 'grid boards' }, () => [board('money', 'coin', money), board('reputation', 'star', formatNumber)]),
];

/** @param {'money' | 'reputation'} name @param {string} glyph @param {(value: number) => import('../shell/index.js').Child} show */
function board(name, glyph, show) {
  const { player } = game;
  /** @param {{rank?: number, name: string, value: number}} entry */
  const row = ({ rank, name: who, value }) =>
    h('tr', { class: who === player.name && 'mine', 'data-key': who },
      h('td', null, h('span', { class: ['place', `place-${rank ?? 'none'}`] }, rank ? formatNumber(rank) : '–')),
      h('th', { scope: 'row' }, h('bdi', null, who), who === player.name && [' ', h('span', { class: 'chip' }, t('leaderboards.you'))]),
      h('td', { class: 'number' }, show(value)));
  return h('section', { class: 'table-wrap board' },
    h('h2', { id: `board-${name}` }, icon(glyph), t(`leaderboards.${name}`)),
    h('table', { 'aria-labelledby': `board-${name}` },
      h('thead', null, h('tr', null,
        h('th', { scope: 'col' }, t('leaderboards.rank')),
        h('th', { scope: 'col' }, t('leaderboards.name')),
        h('th', { scope: 'col', class: 'number' }, t(name === 'money' ? 'standing.money' : 'reputation')))),
      h('tbody', null,
        game[name].map(row),
        !game[name].some((entry) => entry.name === player.name) && row({ name: player.name, value: player[name] }))));
}
