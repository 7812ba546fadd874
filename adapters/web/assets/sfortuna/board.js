// What the game page shows before, during and after a round.
import { h, icon, t } from '../shell/index.js';
import { picture } from './cards.js';

/** @typedef {import('../shell/index.js').Child} Child */

const goals = { user: { cards: 6, misses: 3 }, demo: { cards: 4, misses: 1 } };

/** @param {import('./server.js').Mode} mode @param {number} cards @param {number} misses */
export function tallies(mode, cards, misses) {
  /** @param {'cards' | 'misses'} what @param {number} count @param {string} mark */
  const tally = (what, count, mark) =>
    h('p', { class: `tally ${what}`, role: 'img', 'aria-label': t(`tally.${what}.label`, { count, of: goals[mode][what] }) },
      h('span', null, t(`tally.${what}`)),
      Array.from({ length: goals[mode][what] }, (_, i) => h('i', { class: i < count ? 'on' : null }, i < count && icon(mark))));
  return h('div', { class: 'row' }, tally('cards', cards, 'check'), tally('misses', misses, 'close'));
}

/** @param {string} title @param {import('./server.js').Mode} mode @param {import('./server.js').State} state */
export const scoreboard = (title, mode, state) =>
  h('div', { class: 'scoreboard' }, h('h1', null, title), tallies(mode, state.playerCards.length, state.wrongGuesses));

/**
 * The panel above the hand. Its text takes the focus, so that a screen reader follows the game.
 * @param {{phase: string, card?: import('./server.js').Card, kicker?: string, title: string, text?: string}} content
 * @param {Child} control the countdown, or the button that moves on
 */
export const stage = ({ phase, card, kicker, title, text }, control) =>
  h('section', { class: `stage panel ${phase}` },
    card ? picture(card) : h('img', { src: '/assets/sfortuna/back.svg', alt: '', width: 200, height: 150 }),
    h('div', { class: 'stage-text', tabindex: -1, autofocus: true },
      kicker && h('p', { class: 'kicker' }, kicker),
      h('h2', null, title),
      text && h('p', { class: 'muted' }, text)),
    control);
