// The show of one open: the lid lifts, then the cards turn one by one.
import { fill, h, reducedMotion, t } from '../shell/index.js';
import { itemFace } from './card.js';
import { rarityName, tierOf } from './catalog.js';

/** @import { Catalog, Open } from './types.js' */

/** @param {HTMLElement} stage @param {Element} chest @param {Catalog} catalog @param {Open} open */
export function reveal(stage, chest, catalog, open) {
  let skipped = reducedMotion();
  let wake = () => {};
  /** @param {number} ms @returns {Promise<void> | void} */
  const pause = (ms) => (skipped ? undefined : new Promise((resolve) => setTimeout((wake = resolve), ms)));

  const slots = open.items.map((item) => ({
    legendary: item.outcome_type === 'NEW' && tierOf(catalog, item.rarity) === 'legendary',
    rarity: item.rarity,
    element: h('li', { class: ['slot', tierOf(catalog, item.rarity)] }, h('span', { class: 'card-back' }), itemFace(catalog, item)),
  }));
  const hand = h('ul', { class: 'hand', 'data-many': slots.length > 6 }, slots.map((slot) => slot.element));
  const banner = h('p', { class: 'stage-banner' });
  const summary = h('div', { class: 'stage-summary', role: 'status' });

  async function play() {
    stage.className = 'stage';
    chest.classList.add('open');
    await pause(450);
    fill(stage, banner, hand, summary);
    await pause(350);
    // However many slots there are, the whole takes a few seconds.
    const beat = Math.min(380, 2000 / slots.length);
    for (const { element, legendary, rarity } of slots) {
      if (legendary && !banner.textContent) {
        element.classList.add('charging');
        await pause(900);
        stage.classList.add('glory');
        banner.textContent = t('open.glory', { rarity: rarityName(rarity) });
      }
      element.classList.remove('charging');
      element.classList.add('turned');
      element.classList.toggle('glorious', legendary);
      await pause(beat);
    }
    fill(summary, describe(open));
  }

  function skip() {
    skipped = true;
    stage.classList.add('skipped');
    wake();
  }
  return { done: play(), skip };
}

/** @param {Open} open */
function describe({ items, converted_gold: refund }) {
  const won = items.filter((item) => item.outcome_type === 'NEW');
  const spent = new Set(items.filter((item) => item.outcome_type === 'CONVERTED').map((item) => rarityName(item.rarity)));
  return [
    won.length > 0 && h('p', null, h('b', null, t('open.won', { count: won.length })),
      h('span', { class: 'visually-hidden' }, ` ${won.map((item) => item.name).join(', ')}`)),
    spent.size > 0 && h('p', { class: 'muted' },
      t('open.why', { count: items.length - won.length, gold: refund, rarities: [...spent].join(', ') })),
  ];
}
