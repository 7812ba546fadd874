// The game's API, and the cookie login that it uses.
import { ApiError, navigate, redraw, request, save } from '../shell/index.js';

/** @typedef {'user' | 'demo'} Mode */
/** @typedef {'ongoing' | 'won' | 'lost'} Status */
/** @typedef {{id: number, name: string, image: string, badluck?: number}} Card The index is there for held cards only. */
/** @typedef {{playerCards: Card[], roundNumber: number, wrongGuesses: number, gameStatus: Status}} State */
/**
 * @typedef {object} PastGame
 * @property {number} gameId
 * @property {Status} status
 * @property {string} startedAt
 * @property {number} totalCardsCollected
 * @property {{name: string, roundNumber: number | null, isWon: boolean, isInitial: boolean}[]} cards
 */

export const base = '/sfortuna';

/** @type {{id: number, name: string} | null} */
let user = null;

/** @param {unknown} error @param {...number} statuses */
export const refused = (error, ...statuses) => error instanceof ApiError && statuses.includes(error.status);

export const auth = {
  signInPath: `${base}/login`,
  user: () => user,
  async restore() {
    user = await request('GET', '/api/sessions/current?optional');
  },
  /** @param {string} username @param {string} password */
  async signIn(username, password) {
    user = await request('POST', '/api/sessions', { body: { username, password } });
  },
  async signOut() {
    await request('DELETE', '/api/sessions/current');
    user = null;
    save('sfortuna.round', null);
    navigate(base);
  },
};

/**
 * Calls a route under /api/user or /api/demo. If the cookie has died, the page goes to the login.
 * @param {Mode} mode @param {string} method @param {string} path @param {{body?: unknown, signal?: AbortSignal}} [options]
 */
export async function call(mode, method, path, options) {
  try {
    return await request(method, `/api/${mode}${path}`, { ...options, credentials: mode === 'demo' ? 'omit' : 'same-origin' });
  } catch (error) {
    if (!refused(error, 401)) throw error;
    user = null;
    redraw();
    throw new DOMException('signed out', 'AbortError');
  }
}

/** A game's state, or null if there is no such game. @param {Mode} mode @param {string} id @param {AbortSignal} signal @returns {Promise<State | null>} */
export async function findGame(mode, id, signal) {
  try {
    return /^\d+$/.test(id) ? await call(mode, 'GET', `/game/${id}`, { signal }) : null;
  } catch (error) {
    if (refused(error, 404)) return null;
    throw error;
  }
}
