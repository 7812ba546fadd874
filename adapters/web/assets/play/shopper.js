// What the shop knows of the signed-in player.
import { api, refresh } from '../shell/index.js';
import { setsOf } from './catalog.js';

/** @import { Daily } from './daily.js' */
/** @import { Amounts, Card, Catalog, Chest, Owned } from './types.js' */
/**
 * @typedef {object} Shopper
 * @property {Amounts} balances
 * @property {Daily} daily
 * @property {Map<string, number>} copies By card id.
 * @property {Card[]} wanted The cards that the player has room for.
 */

/** @param {Promise<Catalog>} catalog @param {AbortSignal} signal @returns {Promise<Shopper>} */
export async function loadShopper(catalog, signal) {
  const [{ cards, rarities }, { balances }, daily, collection] = await Promise.all([
    catalog,
    api('GET', '/me/wallet', { signal }),
    api('GET', '/me/daily', { signal }),
    /** @type {Promise<Owned[]>} */ (api('GET', '/me/collection', { signal })),
  ]);
  const copies = new Map(collection.map((card) => [card.card_id, card.copies]));
  const most = new Map(rarities.map((rarity) => [rarity.id, rarity.max_copies]));
  const wanted = cards.filter((card) => (copies.get(card.id) ?? 0) < (most.get(card.rarity) ?? 1));
  return { balances, daily, copies, wanted };
}

/** The rarities in which a chest can still give the player a card. @param {Chest} chest @param {Shopper} shopper */
export function raritiesToFind({ sets, weights }, { wanted }) {
  const isInChest = (/** @type {Card} */ card) => !sets?.length || setsOf(card).some((set) => sets.includes(set));
  return new Set(wanted.filter((card) => weights[card.rarity] > 0 && isInChest(card)).map((card) => card.rarity));
}

/** Money may come or go while the player is away, by another tab or from support. @param {Shopper} shopper @param {AbortSignal} signal */
export function refreshOnReturn({ balances }, signal) {
  async function compare() {
    const wallet = document.hidden ? null : await api('GET', '/me/wallet', { signal }).catch(() => null);
    if (wallet && JSON.stringify(wallet.balances) !== JSON.stringify(balances)) refresh();
  }
  document.addEventListener('visibilitychange', compare, { signal });
}
