// How many of a thing a player can order, and what stops them at none. The server decides: this only spares a refusal.
import { t } from '../shell/index.js';
import { amountOf, GOLD, times, total } from './amounts.js';
import { mostCopies, nameOf } from './catalog.js';
import { capOf, unitName } from './money.js';

/** @import { Amounts, Card, Catalog, Limit } from './types.js' */
/** @typedef {{most: number, why: string, lacksGold?: boolean}} Bound */

/** The API takes no more in one order. */
const MOST_AT_ONCE = 255;

/** Of those that allow as few, the first. @param {...Bound[]} bounds @returns {Bound} */
export const tightest = (...bounds) =>
  bounds.flat().reduce((least, bound) => (bound.most < least.most ? bound : least), { most: MOST_AT_ONCE, why: '' });

/** @param {Catalog} catalog @param {Amounts} balances @param {Amounts} cost of one @returns {Bound[]} */
export const byFunds = (catalog, balances, cost) =>
  Object.entries(cost).map(([id, amount]) => {
    const balance = amountOf(balances, id);
    const why = t(id === GOLD ? 'shop.short' : 'shop.short.other', { count: amount - balance, currency: unitName(catalog, id) });
    return { most: Math.floor(balance / amount), why, lacksGold: id === GOLD };
  });

/** @param {Catalog} catalog @param {Amounts} balances @param {Amounts | undefined} gain of one @param {Amounts} [cost] @returns {Bound[]} */
export const byCaps = (catalog, balances, gain, cost) =>
  Object.entries(total([gain, times(cost, -1)])).flatMap(([id, amount]) => {
    const cap = capOf(catalog, id);
    if (!cap || amount < 0) return [];
    const room = Math.max(0, cap - amountOf(balances, id));
    return { most: Math.floor(room / amount), why: t('bound.cap', { cap, currency: unitName(catalog, id) }) };
  });

/** @param {Catalog} catalog @param {Card} card @param {number} held @param {number} [each] copies that one order gives @returns {Bound[]} */
export function byCopies(catalog, card, held, each = 1) {
  const most = mostCopies(catalog, card.rarity);
  const room = Math.max(0, most - held);
  return [{ most: Math.floor(room / each), why: t('bound.copies', { card: nameOf(card), count: most }) }];
}

/** @param {Limit | undefined} limit @returns {Bound[]} */
export const byLimit = (limit) => (limit ? [{ most: limit.left ?? limit.count, why: t('error.LIMIT_REACHED') }] : []);
