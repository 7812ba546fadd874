// Cards, and the hand that holds them.
import { formatNumber, h, t } from '../shell/index.js';

/** @typedef {import('./server.js').Card} Card */

/** @param {Card} card */
const indexOf = (card) => formatNumber(card.badluck ?? 0, { minimumFractionDigits: 1, maximumFractionDigits: 6 });

/** @param {Card} card */
export const picture = (card) => h('img', { src: `/public/${card.image}`, alt: '', width: 200, height: 150 });

/** A held card. @param {Card} card @param {boolean} fresh whether it has just been won */
const heldCard = (card, fresh) =>
  h('li', { class: ['mishap', fresh && 'fresh'] },
    picture(card),
    h('p', { class: 'mishap-name' }, card.name),
    h('p', { class: 'badluck', style: { '--badluck': String(card.badluck) } },
      h('span', { class: 'visually-hidden' }, t('index'), ' '), indexOf(card)));

/** @param {Card[]} cards @param {number} position */
function gapLabel(cards, position) {
  const [low, high] = [cards[position - 1], cards[position]];
  if (!low) return t('gap.first', { high: indexOf(high) });
  return high ? t('gap.between', { low: indexOf(low), high: indexOf(high) }) : t('gap.last', { low: indexOf(low) });
}

/**
 * The hand, mildest first. With `place`, each gap has a button.
 * @param {Card[]} cards @param {{place?: (position: number) => void, fresh?: number}} [options] `fresh` is a card's id
 */
export function hand(cards, { place, fresh } = {}) {
  const gap = (/** @type {number} */ position) =>
    place && h('li', { class: 'gap' },
      h('button', { type: 'button', title: gapLabel(cards, position), onclick: () => place(position) },
        h('span', { class: 'gap-plus', 'aria-hidden': true }, '+'),
        h('span', { class: 'gap-label' }, gapLabel(cards, position))));
  return h('section', { class: 'hand', 'aria-label': t('hand') },
    h('p', { class: 'scale' }, h('span', null, t('scale.low')), h('span', null, t('scale.high'))),
    h('ol', null, gap(0), cards.map((card, i) => [heldCard(card, card.id === fresh), gap(i + 1)])));
}
