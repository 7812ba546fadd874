// Sends the player's orders, each at most once.
import { api, ApiError, newKey } from '../shell/index.js';
import { game, refresh } from './state.js';

/** The last order, while nobody knows whether it was carried out. @type {{intent: string, key: string, body: object} | null} */
let unsettled = null;

/** @param {unknown} error */
export const inDoubt = (error) => error instanceof ApiError && error.inDoubt;

/**
 * Gives the server's answer once the page shows its effects. Repeating an order whose answer was
 * lost sends the very same request, key and limit included, so the server acts on it once.
 * @param {string} path @param {object} [order] @param {number} [limit] @returns {Promise<any>}
 */
export async function act(path, order = {}, limit) {
  const intent = JSON.stringify([game.player.id, path, order]);
  const request = unsettled?.intent === intent ? unsettled : { intent, key: newKey(), body: { ...order, limit } };
  unsettled = request;
  try {
    const answer = await api('POST', `/api/v1${path}`, request);
    if (unsettled === request) unsettled = null;
    if (answer.player?.id === game.player.id) game.player = answer.player;
    await refresh();
    return answer;
  } catch (error) {
    if (unsettled === request && !inDoubt(error)) unsettled = null;
    // A refusal often means that the page was out of date.
    refresh();
    throw error;
  }
}

/**
 * The first click of a double click may change the page, and the second would then land on a
 * button that the player never chose. Only a button marked `data-repeat` takes it.
 */
export function ignoreSecondClicks() {
  document.addEventListener('click', (event) => {
    if (event.detail < 2 || !(event.target instanceof Element) || !event.target.closest(':is(main, dialog) :is(a, button):not([data-repeat])')) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });
}
