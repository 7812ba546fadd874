// Sends a game's moves, and learns from the server's state what became of them. Each move names its
// round or its card, so one that is repeated or held up can never play a later round.
import { errorText, inDoubt, load, save, t } from '../shell/index.js';
import { call, refused } from './server.js';

/** @typedef {import('./server.js').State} State */

/** Short enough to leave time for another try within the round. */
const ANSWER_MS = 8000;
const POLL_MS = 1500;
/** How long after it was sent a move without an answer is still looked for, also after a reload. */
const DOUBT_MS = 120_000;
const doubtKey = 'sfortuna.unanswered';

/** Rises with each deal and each verdict, so that a slow answer never replaces a newer one. @param {State} state */
const progressOf = (state) => state.roundNumber * 2 - (state.lastRound?.result === 'open' ? 1 : 0);

/**
 * @param {object} options
 * @param {import('./server.js').Mode} options.mode
 * @param {string} options.id
 * @param {State} options.state
 * @param {AbortSignal} options.signal
 * @param {(state: State) => void} options.onProgress
 * @param {(text: string) => void} options.onTrouble Gets '' when the trouble is over.
 */
export function followGame({ mode, id, state, signal, onProgress, onTrouble }) {
  /** The state that the move under way was made in. @type {State | null} */
  let movedFrom = null;
  /** The state in which the countdown ended. @type {State | null} */
  let ranOutIn = null;
  /** Whether the last read failed, so that the page may be behind. */
  let isBehind = false;
  let isPolling = false;

  /** @param {string} method @param {string} path @param {object} [body] */
  const ask = (method, path, body) => call(mode, method, `/game/${id}${path}`, { body, signal, timeout: ANSWER_MS });

  function mayStillArrive() {
    const unanswered = load(doubtKey);
    return unanswered?.id === id && unanswered.progress === progressOf(state) && Date.now() - unanswered.at < DOUBT_MS;
  }

  /** @param {State} next */
  function accept(next) {
    if (signal.aborted || progressOf(next) <= progressOf(state)) return;
    state = next;
    onTrouble('');
    onProgress(state);
  }

  async function read() {
    const wasBehind = isBehind;
    const before = state;
    const fresh = await ask('GET', '').catch(() => null);
    isBehind = !fresh;
    if (fresh) accept(fresh);
    if (fresh && wasBehind && state === before && mayStillArrive()) onTrouble(t('move.lost'));
  }

  /** @param {string} method @param {string} path @param {object} [body] */
  async function move(method, path, body) {
    const from = state;
    if (movedFrom === from) return;
    movedFrom = from;
    save(doubtKey, { id, progress: progressOf(from), at: Date.now() });
    const failure = await ask(method, path, body).then(() => null, (error) => error);
    await read();
    if (movedFrom === from) movedFrom = null;
    if (state === from && !signal.aborted) onTrouble(explain(failure));
  }

  /** Why a move has not changed the page. @param {unknown} failure */
  function explain(failure) {
    if (failure && !inDoubt(failure)) return refused(failure, 400) ? '' : errorText(failure);
    return t(isBehind || ranOutIn === state ? 'move.unknown' : 'move.lost');
  }

  function timeOut() {
    ranOutIn = state;
    return move('POST', '/timeout', { cardId: state.lastRound?.card.id });
  }

  async function poll() {
    if (isPolling) return;
    isPolling = true;
    // The timeout is the only move that is sent again unasked: by then there is nothing left to choose.
    if (ranOutIn === state && movedFrom !== state) await timeOut();
    else if (isBehind || mayStillArrive()) await read();
    isPolling = false;
  }

  const polling = setInterval(poll, POLL_MS);
  signal.addEventListener('abort', () => clearInterval(polling));
  addEventListener('online', read, { signal });
  // The game may have gone on in another tab, or on another device.
  document.addEventListener('visibilitychange', () => document.hidden || read(), { signal });

  return {
    deal: () => move('GET', `/next?round=${state.roundNumber}`),
    guess: (/** @type {number} */ position) => move('POST', '/guess', { cardId: state.lastRound?.card.id, position }),
    timeOut,
  };
}
