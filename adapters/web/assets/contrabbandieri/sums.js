// The sums behind an order. The server prices it, and has the last word on all of them.
import { api, t } from '../shell/index.js';
import { game, held, isHere } from './state.js';

/** @typedef {'buy' | 'sell'} Side */
/** @typedef {import('./types.js').Listing} Listing */

/** The API's limit on one order. */
export const MAX_QUANTITY = 10_000;

/** @param {Side} side @param {string} itemId @param {number} quantity @param {AbortSignal} signal */
export async function quote(side, itemId, quantity, signal) {
  /** @type {import('./types.js').Quote} */
  const totals = await api('GET', `/api/v1/market/quote?itemId=${encodeURIComponent(itemId)}&quantity=${quantity}`, { signal });
  return side === 'buy' ? totals.buyTotal : totals.sellTotal;
}

/** @param {Listing} listing */
function roomFor({ weight }) {
  const free = game.inventory.capacity - game.inventory.totalWeight;
  return weight > 0 ? Math.max(0, Math.floor(free / weight)) : Infinity;
}

export const fares = () => game.cities.filter((city) => !isHere(city)).map((city) => city.travelCost);

/**
 * What stands in an order's way, or ''.
 * @param {Side} side @param {Listing} listing @param {number} quantity @param {number | null} total
 */
export function obstacle(side, listing, quantity, total) {
  if (!Number.isInteger(quantity) || quantity < 1 || quantity > MAX_QUANTITY) return t('trade.badQuantity', { max: MAX_QUANTITY });
  if (side === 'sell') return quantity > held(listing.itemId) ? t('trade.tooFew', { count: held(listing.itemId) }) : '';
  if (quantity > roomFor(listing)) return roomFor(listing) > 0 ? t('trade.room', { count: roomFor(listing) }) : t('error.OVER_CAPACITY');
  return total !== null && total > game.player.money ? t('trade.short', { count: total - game.player.money }) : '';
}

/**
 * The largest sensible order, and at least 1. A purchase leaves the fare to any city, if it can.
 * @param {Side} side @param {Listing} listing @param {AbortSignal} signal
 */
export async function largest(side, listing, signal) {
  if (side === 'sell') return Math.max(1, Math.min(held(listing.itemId), MAX_QUANTITY));
  const spare = game.player.money - Math.max(0, ...fares());
  const budget = spare >= listing.buyPrice ? spare : game.player.money;
  let [low, high] = [1, Math.min(roomFor(listing), Math.floor(budget / listing.buyPrice), MAX_QUANTITY)];
  for (let probe = high; low < high; probe = Math.ceil((low + high) / 2)) {
    const total = await quote(side, listing.itemId, probe, signal);
    if (total <= budget) low = probe;
    // No unit is cheaper than the one before, so a share of the order costs at most that share.
    else [low, high] = [Math.max(low, Math.floor((probe * budget) / total)), probe - 1];
  }
  return low;
}
