// A game in play. The page is drawn from the server's state alone, so it is the same on every device.
import { actionButton, fill, h, icon, navigate, notFound, t } from '../shell/index.js';
import { scoreboard, stage } from './board.js';
import { hand } from './cards.js';
import { countdown } from './countdown.js';
import { followGame } from './moves.js';
import { base, findGame } from './server.js';

/** @typedef {import('./server.js').State} State */

/** @param {import('./server.js').Mode} mode @returns {import('../shell/index.js').Route['view']} */
export const gamePage = (mode) => async ({ params: { id }, signal }) => {
  const found = await findGame(mode, id, signal);
  if (!found) return notFound();
  const toSummary = () => navigate(`${base}/${mode}/game/${id}/summary`, { replace: true });
  if (found.gameStatus !== 'ongoing') return void toSummary();

  const board = h('div', { class: 'board' });
  const trouble = h('p', { class: 'notice warn', role: 'alert' });
  const moves = followGame({ mode, id, state: found, signal, onProgress: draw, onTrouble: (text) => (trouble.textContent = text) });
  /** Aborted when the board is drawn again. */
  let drawing = new AbortController();

  /** @param {State} state */
  function draw(state) {
    drawing.abort();
    drawing = new AbortController();
    const round = state.lastRound;
    const title = mode === 'demo' || !round ? t(`game.${mode}`) : t('round', { number: state.roundNumber - 1 });
    const [panel, cards] = round?.result === 'open' ? question(state, round) : pause(state);
    panel.append(trouble);
    fill(board, scoreboard(title, mode, state), panel, cards);
    if (!board.isConnected) return;
    scrollTo(0, 0);
    /** @type {HTMLElement | null} */ (board.querySelector('[autofocus]'))?.focus({ preventScroll: true });
  }

  /** @param {State} state @param {import('./server.js').Round} round */
  function question(state, { card, secondsLeft }) {
    const timer = countdown(performance.now() + secondsLeft * 1000, AbortSignal.any([signal, drawing.signal]), moves.timeOut);
    return [
      stage({ phase: 'asking', card, kicker: t('question'), title: card.name }, timer),
      hand(state.playerCards, { place: moves.guess }),
    ];
  }

  /** The introduction, or a round's result: the clock waits for the player. @param {State} state */
  function pause({ lastRound, gameStatus, playerCards }) {
    /** @param {string} label @param {() => unknown} action */
    const button = (label, action) => actionButton([t(label), icon('forward')], action, { class: 'button primary large' });
    if (!lastRound) {
      const intro = { phase: 'ready', title: t('intro'), text: t(`intro.${mode}`) };
      return [stage(intro, button('move.first', moves.deal)), hand(playerCards)];
    }
    const { card, result } = lastRound;
    const verdict = { phase: result, card, kicker: card.name, title: t(`verdict.${result}`), text: t(`verdict.${result}.text`) };
    const onwards = gameStatus === 'ongoing' ? button('move.next', moves.deal) : button('move.summary', toSummary);
    return [stage(verdict, onwards), hand(playerCards, { fresh: card.id })];
  }

  draw(found);
  return board;
};
