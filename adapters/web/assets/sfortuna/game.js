// A game in play. The server holds the truth, so whenever the page is in doubt it draws itself again.
import { actionButton, errorState, errorText, fill, h, icon, language, load, navigate, notFound, redraw, save, t, toast } from '../shell/index.js';
import { scoreboard, stage } from './board.js';
import { hand } from './cards.js';
import { countdown } from './countdown.js';
import { base, call, findGame, refused } from './server.js';

/** @typedef {import('./server.js').State} State */
/** @typedef {'correct' | 'wrong' | 'late'} Verdict */
/**
 * The latest round, as this browser saw it. The state does not name its card, and asking for the
 * next one after a long absence would start another round before the player is ready.
 * @typedef {{game: string, number: number, card: import('./server.js').Card, language: string, endsAt: number, verdict?: Verdict}} Round
 */

const roundKey = 'sfortuna.round';
const initialCards = 3;

/** @param {State} state */
const roundIsOpen = (state) => state.roundNumber - 1 > state.playerCards.length - initialCards + state.wrongGuesses;

/** @param {import('./server.js').Mode} mode @returns {import('../shell/index.js').Route['view']} */
export const gamePage = (mode) => async ({ params: { id }, signal }) => {
  const found = await findGame(mode, id, signal);
  if (!found) return notFound();
  let state = found;
  const board = h('div', { class: 'board' });
  // The second half of a double tap would land on whatever has replaced the button.
  board.addEventListener('click', (event) => event.detail > 1 && event.stopPropagation(), { capture: true });
  const toSummary = () => navigate(`${base}/${mode}/game/${id}/summary`, { replace: true });
  /** @param {string} method @param {string} path @param {object} [body] */
  const ask = (method, path, body) => call(mode, method, `/game/${id}${path}`, { body, signal });

  /** @param {...import('../shell/index.js').Child} content */
  function show(...content) {
    const title = mode === 'demo' || state.roundNumber === 1 ? t(`game.${mode}`) : t('round', { number: state.roundNumber - 1 });
    fill(board, scoreboard(title, mode, state), ...content);
    if (!board.isConnected) return;
    scrollTo(0, 0);
    /** @type {HTMLElement | null} */ (board.querySelector('[autofocus]'))?.focus({ preventScroll: true });
  }

  /** The introduction, or a round's result: the clock waits for the player. @param {Round | null} round */
  function showPause(round) {
    const over = state.gameStatus !== 'ongoing';
    const first = state.roundNumber === 1;
    const label = over ? 'move.summary' : first ? 'move.first' : 'move.next';
    const button = actionButton([t(label), icon('forward')], over ? toSummary : deal, { class: 'button primary large' });
    const held = state.playerCards.find((card) => card.id === round?.card.id);
    const verdict = held ? 'correct' : round?.verdict ?? 'wrong';
    const name = held?.name ?? (round?.language === language() ? round.card.name : undefined);
    const content = round
      ? { phase: verdict, card: round.card, kicker: name, title: t(`verdict.${verdict}`), text: t(`verdict.${verdict}.text`) }
      : { phase: 'ready', title: t(first ? 'intro' : 'intro.again'), text: t(`intro.${mode}`) };
    show(stage(content, button), hand(state.playerCards, { fresh: held?.id }));
  }

  async function deal() {
    let card;
    try {
      card = await ask('GET', '/next');
    } catch (error) {
      if (refused(error, 400)) return toSummary();
      throw error;
    }
    const left = card.secondsLeft * 1000;
    const [endsAt, ringEndsAt] = [Date.now() + left, performance.now() + left];
    const missesBefore = state.wrongGuesses;
    state = await ask('GET', '');
    if (state.wrongGuesses > missesBefore) toast(t('lapsed'), 'bad');
    const round = { game: id, number: state.roundNumber - 1, card, language: language(), endsAt };
    save(roundKey, round);
    showRound(round, ringEndsAt);
  }

  /** @param {Round} round @param {number} endsAt by `performance.now()` */
  function showRound(round, endsAt) {
    const settled = new AbortController();
    /** @type {Promise<void> | null} */
    let guessing = null;

    /** @param {number} position */
    function place(position) {
      guessing ??= settle(round, position).then(() => settled.abort(), (error) => {
        guessing = null;
        if (signal.aborted) return;
        // Another tab, or a guess whose answer was lost, got there first.
        if (refused(error, 400, 422)) redraw();
        else toast(errorText(error), 'bad');
      });
    }
    async function runOut() {
      await guessing;
      if (settled.signal.aborted) return;
      guessing = settle(round).catch((error) => {
        if (signal.aborted) return;
        if (refused(error, 400)) redraw();
        else show(errorState(error, redraw));
      });
    }
    show(
      stage({ phase: 'asking', card: round.card, kicker: t('question'), title: round.card.name },
        countdown(endsAt, AbortSignal.any([signal, settled.signal]), runOut)),
      hand(state.playerCards, { place }));
  }

  /** Sends a guess, or without a position the timeout. @param {Round} round @param {number} [position] */
  async function settle(round, position) {
    const answer = await ask('POST', position === undefined ? '/timeout' : '/guess', { cardId: round.card.id, position });
    /** @type {Round} */
    const result = { ...round, verdict: position === undefined ? 'late' : answer.result };
    save(roundKey, result);
    state = await ask('GET', '');
    if (state.roundNumber - 1 === round.number) showPause(result);
    else redraw();
  }

  /** @type {Round | null} */
  let seen = load(roundKey);
  if (seen?.game !== id || seen.number !== state.roundNumber - 1) seen = null;
  if (state.gameStatus !== 'ongoing') {
    toSummary();
  } else if (!roundIsOpen(state)) {
    showPause(seen);
  } else if (seen && Date.now() > seen.endsAt) {
    await settle(seen).catch((error) => (refused(error, 400) ? deal() : Promise.reject(error)));
  } else {
    await deal();
  }
  return board;
};
