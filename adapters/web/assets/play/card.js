import { h, t } from '../shell/index.js';
import { picture } from './art/picture.js';
import { rarityName, tierOf } from './catalog.js';
import { gold } from './purse.js';

/** @import { Card, Catalog, Item } from './types.js' */

/** Where a card's `image` is, or null if that is not this server. A bare name is under /media/. @param {string} image */
function imageAddress(image) {
  if (/^data:image\//i.test(image)) return image;
  const isAddress = /^([a-z][a-z\d+.-]*:|[/\\])/i.test(image);
  try {
    const url = new URL(isAddress ? image : `/media/${image.split(/[/\\]/).map(encodeURIComponent).join('/')}`, location.origin);
    return url.origin === location.origin ? url.href : null;
  } catch {
    return null;
  }
}

/** @param {Card} card @param {boolean} radiant */
function art(card, radiant) {
  const src = card.image && imageAddress(card.image);
  if (!src) return picture(card, radiant);
  return h('img', { loading: 'lazy', src, alt: '', onerror: (event) => event.target.replaceWith(picture(card, radiant)) });
}

/** @param {Catalog} catalog @param {Card} card @param {{missing?: boolean}} [options] */
export function cardFace(catalog, card, { missing } = {}) {
  const tier = tierOf(catalog, card.rarity);
  return h('span', { class: ['card', tier, missing && 'missing'] },
    h('span', { class: 'card-art' }, art(card, tier === 'legendary')),
    h('span', { class: 'card-name' }, h('span', null, card.name)),
    h('span', { class: 'card-rarity' }, rarityName(card.rarity)),
    missing && h('span', { class: 'card-flag' }, t('album.missing.one')));
}

/** One slot of an open: its card, or the gold that it became. @param {Catalog} catalog @param {Item} item */
export function itemFace(catalog, item) {
  if (item.card_id !== null) {
    const listed = catalog.cards.find(({ id }) => id === item.card_id);
    return cardFace(catalog, { ...listed, id: item.card_id, name: item.name ?? '', rarity: item.rarity });
  }
  return h('span', { class: ['card', 'converted', tierOf(catalog, item.rarity)] },
    h('span', { class: 'card-art' }, gold(item.converted_gold ?? 0, { signDisplay: 'exceptZero', notation: 'compact', maximumSignificantDigits: 4 })),
    h('span', { class: 'card-name' }, h('span', null, t('open.converted'))),
    h('span', { class: 'card-rarity' }, rarityName(item.rarity)));
}
