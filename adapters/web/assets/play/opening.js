// The dialog in which a chest is bought and opened.
import { dialog, explain, fill, guarded, h, isAbort, reducedMotion, t, toast } from '../shell/index.js';
import { chestPicture } from './art/chest.js';
import { openOrder, orders } from './orders.js';
import { gold, showBalance } from './purse.js';
import { reveal } from './reveal.js';

/** @import { Child } from '../shell/index.js' */
/** @import { Catalog, Offer, Open } from './types.js' */

/** @param {Child} label @param {() => unknown} action @param {string} look */
const button = (label, action, look) => h('button', { class: `button ${look}`, type: 'button', onclick: () => action() }, label);

/**
 * Resolves when the dialog closes, with whether the server answered. A result that the player has not seen by then goes to the tray.
 * @param {Catalog} catalog @param {Offer} offer
 */
export async function openChest(catalog, offer) {
  const stage = h('div', { class: 'stage', tabindex: 0 });
  const controls = h('div', { class: 'stage-controls' });
  const finish = catalog.chests.findIndex(({ id }) => id === offer.id);
  let skip = () => {};
  let answered = false;

  /** @param {(HTMLElement | false)[]} buttons */
  function offerControls(...buttons) {
    fill(controls, buttons);
    controls.querySelector('button')?.focus({ preventScroll: true });
  }

  /** @param {() => void} close */
  async function buy(close) {
    const chest = chestPicture(finish);
    stage.className = 'stage waiting';
    fill(stage, h('div', { class: 'stage-floor' }, chest), h('p', { role: 'status' }, t('open.waiting')));
    fill(controls);

    /** @param {Open} open */
    function show(open) {
      answered = true;
      showBalance(open.balance);
      const playing = reveal(stage, chest, catalog, open);
      skip = playing.skip;
      offerControls(button(t('open.skip'), skip, 'quiet'));
      return playing.done;
    }

    try {
      /** @type {Open} */
      const open = await orders.place(openOrder(offer, catalog.rarities), { watching: () => stage.isConnected, show });
      const done = button(t('open.done'), close, '');
      const again = button([t('open.again'), gold(offer.cost_gold)], () => buy(close), 'primary again');
      // Done takes the place of Skip, which reduced motion never shows.
      offerControls(reducedMotion() ? done : guarded(done), open.balance >= offer.cost_gold && guarded(again));
    } catch (error) {
      close();
      if (isAbort(error)) return;
      answered = true;
      toast(explain(error), 'bad');
    }
  }

  await dialog({
    title: offer.name,
    class: 'opening',
    body(close) {
      buy(() => close());
      return [stage, controls];
    },
  });
  skip();
  return answered;
}
