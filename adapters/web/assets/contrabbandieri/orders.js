// The player's orders, on the shell's desk: how each is sent, and how the tray words it.
import { h, orderDesk, t } from '../shell/index.js';
import { markDone } from './guide.js';
import { claimFacts, claimTitle } from './outcome.js';
import { game, refresh } from './state.js';

/**
 * What the player saw when they gave an order. It fills the messages `order.<kind>` and `order.<kind>.done`.
 * @typedef {object} Shown
 * @property {'buy' | 'sell' | 'travel' | 'start' | 'claim' | 'abandon'} kind
 * @property {string} name The lot, the city or the mission.
 * @property {number} [count] The price: coins, or for giving up a mission, reputation.
 * @property {string} [goods] What a mission uses up.
 */

/** Each kind of order that is a step of the guide. @type {Record<string, import('./guide.js').Step | undefined>} */
const guideSteps = { buy: 'buy', sell: 'sell', travel: 'travel', start: 'mission' };

/** @param {Shown} shown */
function describe({ kind, name, count = 0, goods }) {
  return t(goods ? `order.${kind}.goods` : `order.${kind}`, { name, count, goods: goods ?? '' });
}

/** What an order did, at the price that the server charged. @param {Shown} shown @param {any} result */
export const doneText = ({ kind, name }, result) => t(`order.${kind}.done`, { name, count: result.total ?? result.cost ?? 0 });

/** @param {Shown} shown @param {any} result */
function outcome(shown, result) {
  if (shown.kind !== 'claim') return h('p', null, doneText(shown, result));
  return [h('p', { class: result.success ? 'good' : 'bad' }, claimTitle(result)), claimFacts(result)];
}

/** @param {Shown} shown */
function advanceGuide({ kind }) {
  const step = guideSteps[kind];
  if (step) markDone(step);
}

export const orders = orderDesk({
  lookup: '/api/v1/order',
  describe: (order) => describe(order.shown),
  outcome: (order) => outcome(order.shown, order.result),
  settled(order) {
    if (order.state === 'done') advanceGuide(order.shown);
    refresh();
  },
});

/**
 * Places an order, and shows its result once the page shows its effects. It throws a refusal,
 * and an AbortError when the tray has taken the order.
 * @param {object} order
 * @param {string} order.path
 * @param {object} [order.body]
 * @param {Shown} order.shown
 * @param {string} [order.subject] By default the port: a trade that waits must not follow the player to another city.
 * @param {AbortSignal} signal Of the page or dialog that waits for the result.
 * @param {(result: any) => unknown} show The order stays stored until this has finished.
 */
export async function act({ path, body = {}, shown, subject = 'port' }, signal, show) {
  /** @param {any} result */
  async function showWhenFresh(result) {
    if (result.player) game.player = result.player;
    await refresh();
    if (signal.aborted) return;
    advanceGuide(shown);
    await show(result);
  }
  const draft = { method: 'POST', path: `/api/v1${path}`, body, shown, subject };
  try {
    await orders.place(draft, { watching: () => !signal.aborted, show: showWhenFresh });
  } catch (error) {
    // A refusal often means that the page was out of date.
    refresh();
    throw error;
  }
}
