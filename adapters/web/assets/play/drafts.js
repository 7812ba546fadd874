// The orders that spend or earn. Each sends the price of one that the player saw, and keeps what the tray needs to describe it.
import { priceOf, times } from './amounts.js';

/** @import { Draft } from '../sdk/orders.js' */
/** @import { Amounts, Bundle, Card, Catalog, Chest, Named, Offer } from './types.js' */
/** @typedef {Pick<Catalog, 'rarities' | 'currencies'>} Legend */
/**
 * @typedef {object} Deal
 * @property {'open' | 'offer' | 'craft' | 'sell'} kind
 * @property {number} count
 * @property {Amounts} price Of them all: the cost, or for a sale the gain.
 * @property {Bundle} [gives] What one gives, where that is known beforehand.
 */
/** @typedef {Legend & Named & Deal} Shown */

const TIMEOUT_MS = 10_000;

/** @param {Legend} catalog @param {Named} named @param {Deal} deal @returns {Shown} */
const shown = ({ rarities, currencies }, { name, names }, deal) => ({ rarities, currencies, name, names, ...deal });

/** @param {Legend} catalog @param {Named & Pick<Chest, 'id' | 'cost_gold' | 'cost'>} chest @param {number} count @returns {Draft} */
export function openOrder(catalog, chest, count) {
  const cost = priceOf(chest);
  const path = `/chests/${encodeURIComponent(chest.id)}/open`;
  const one = { path, body: chest.cost ? { expected_cost: cost } : { expected_cost_gold: chest.cost_gold } };
  const several = { path: `${path}s`, body: { count, expected_cost: cost } };
  return {
    method: 'POST',
    ...(count === 1 ? one : several),
    subject: path,
    shown: shown(catalog, chest, { kind: 'open', count, price: times(cost, count) }),
    timeout: TIMEOUT_MS,
  };
}

/** @param {Legend} catalog @param {Offer} offer @param {number} count @returns {Draft} */
export const offerOrder = (catalog, offer, count) => ({
  method: 'POST',
  path: `/offers/${encodeURIComponent(offer.id)}/buy`,
  body: { count, expected_cost: offer.cost ?? {} },
  shown: shown(catalog, offer, { kind: 'offer', count, price: times(offer.cost, count), gives: offer.gives }),
  timeout: TIMEOUT_MS,
});

/** @param {Legend} catalog @param {'craft' | 'sell'} kind @param {Card} card @param {Amounts} each @param {number} count @returns {Draft} */
export function cardOrder(catalog, kind, card, each, count) {
  const subject = `/me/cards/${encodeURIComponent(card.id)}`;
  const isSale = kind === 'sell';
  return {
    method: 'POST',
    path: `${subject}/${kind}`,
    body: isSale ? { count, expected_gain: each } : { count, expected_cost: each },
    subject,
    shown: shown(catalog, card, { kind, count, price: times(each, count), gives: isSale ? { currencies: each } : undefined }),
    timeout: TIMEOUT_MS,
  };
}
