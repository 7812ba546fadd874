// The current catalog, and how its ids are shown.
import { h, hasMessage, request, t } from '../shell/index.js';

/** @import { Catalog, Item } from './types.js' */
/** @typedef {Pick<Catalog, 'rarities'>} Rarities */

/** @param {{signal?: AbortSignal}} [options] @returns {Promise<Catalog>} */
export const loadCatalog = (options) => request('GET', '/catalog', options);

/** `night-sky` and `SUPER_RARE` as words. A short id in capitals, such as `SSR`, stays. @param {string} id */
export function asWords(id) {
  const words = (/^[A-Z_]{4,}$/.test(id) ? id.toLowerCase() : id).replace(/[-_]+/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** @param {string} id */
export const rarityName = (id) => (hasMessage(`rarity.${id.toUpperCase()}`) ? t(`rarity.${id.toUpperCase()}`) : asWords(id));

/** Which of four looks a rarity gets, by its place among any number. @param {Rarities} catalog @param {string} rarity */
export function tierOf({ rarities }, rarity) {
  const rank = rarities.findIndex(({ id }) => id === rarity);
  if (rank <= 0) return 'common';
  if (rank === rarities.length - 1) return 'legendary';
  return rank > (rarities.length - 1) / 2 ? 'epic' : 'rare';
}

/** @param {Rarities} catalog @param {string} rarity @param {string} [label] */
export const rarityTag = (catalog, rarity, label = rarityName(rarity)) =>
  h('span', { class: ['rarity', tierOf(catalog, rarity)] }, label);

/** What an open gave, in a line. @param {Rarities} catalog @param {Item[]} items */
export const itemTags = (catalog, items) =>
  h('div', { class: 'row item-tags' }, items.map(({ rarity, name, converted_gold: count }) =>
    rarityTag(catalog, rarity, name ?? t('history.converted', { rarity: rarityName(rarity), count: count ?? 0 }))));
