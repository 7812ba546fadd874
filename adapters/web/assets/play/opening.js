// Buys a chest, exactly once.
//
// The order and its Idempotency-Key are stored before anything is sent, and kept until the player
// has seen the result or the rules have refused it. Whatever happens in between, a reload or a
// second click sends the same order again, and the server answers it without a second charge.
import { api, ApiError, dialog, errorText, fill, h, icon, load, newKey, save, session, t, toast } from '../shell/index.js';
import { chestPicture } from './art/chest.js';
import { gold, showBalance } from './purse.js';
import { reveal } from './reveal.js';
import { ensureOwnSeed } from './seeds.js';

/** @import { Catalog, Offer, Open } from './types.js' */
/** @typedef {Offer & {key: string}} Order */

/** The server looks a key up before any rule, so these prove that the order was never paid. */
const refusals = ['INSUFFICIENT_GOLD', 'COST_CHANGED', 'CHEST_NOT_FOUND', 'BALANCE_LIMIT'];

const storageKey = () => `opening.${session.user()?.id}`;

/** The order whose result the player has not seen yet. @returns {Order | null} */
export const unfinished = () => load(storageKey());

/** Opens the chest in a dialog, unless an earlier order must be finished first. @param {Catalog} catalog @param {Offer} offer */
export async function openChest(catalog, offer) {
  const slot = storageKey();
  const earlier = unfinished();
  let order = earlier ?? { ...offer, key: newKey() };
  let seen = false;
  const settle = () => load(slot)?.key === order.key && save(slot, null);

  const note = h('p', { class: 'muted', hidden: !earlier }, t('open.resumed'));
  const stage = h('div', { class: 'stage' });
  const controls = h('div', { class: 'stage-controls' });
  const finish = catalog.chests.findIndex(({ id }) => id === order.id);
  /** @param {import('../shell/index.js').Child} label @param {() => unknown} action @param {string} [look] */
  const button = (label, action, look = '') =>
    // The second half of a double click must not press whatever has appeared under the pointer.
    h('button', { class: `button ${look}`, type: 'button', onclick: (event) => event.detail > 1 || action() }, label);
  const offerControls = (/** @type {(HTMLElement | false)[]} */ ...buttons) => {
    fill(controls, buttons);
    controls.querySelector('button')?.focus({ preventScroll: true });
  };

  /** @param {() => void} close @returns {Promise<void>} */
  async function attempt(close) {
    save(slot, order);
    const chest = chestPicture(finish);
    stage.className = 'stage waiting';
    fill(stage, h('div', { class: 'stage-floor' }, chest), h('p', { role: 'status' }, t('open.waiting')));
    fill(controls);

    /** @type {Open} */
    let open;
    try {
      await ensureOwnSeed();
      open = await api('POST', `/chests/${encodeURIComponent(order.id)}/open`, {
        key: order.key, body: { expected_cost_gold: order.cost_gold }, timeout: 10_000,
      });
    } catch (error) {
      if (error instanceof ApiError && refusals.includes(error.code)) {
        settle();
        close();
        return toast(errorText(error), 'bad');
      }
      stage.className = 'stage';
      fill(stage, h('div', { class: 'stage-floor' }, chest), h('p', { role: 'alert' }, h('b', null, errorText(error)), ' ', t('open.safe')));
      return offerControls(button([icon('refresh'), t('shell.retry')], () => attempt(close), 'primary'));
    }
    if (!stage.isConnected) return;

    showBalance(open.balance);
    const show = reveal(stage, chest, catalog, open);
    offerControls(button(t('open.skip'), show.skip, 'quiet'));
    await show.done;
    seen = true;
    const again = () => {
      settle();
      order = unfinished() ?? { ...order, key: newKey() };
      seen = false;
      note.hidden = true;
      attempt(close);
    };
    offerControls(
      button(t('open.done'), close),
      open.balance >= order.cost_gold && button([t('open.again'), gold(order.cost_gold)], again, 'primary'));
  }

  await dialog({
    title: order.name,
    class: 'opening',
    body(close) {
      attempt(() => close());
      return [note, stage, controls];
    },
  });
  if (seen) settle();
}
