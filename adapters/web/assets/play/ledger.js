// Folds the ledger into movements: an open's cost and its conversions are one.

/** @import { Transaction } from './types.js' */
/** @typedef {{reason: string, openId: string | null, paid: number, received: number, balance: number, time: string}} Movement */
/** @template Item @typedef {(query: string) => Promise<{items: Item[], next_cursor: string | null}>} Pages */

const FEWEST_ROWS = 15;

/** @param {Transaction[]} entries newest first @returns {Movement[]} */
function fold(entries) {
  const groups = Map.groupBy(entries, (entry) => entry.reference_id ?? entry);
  return [...groups.values()].map((group) => {
    const [newest] = group;
    const total = (/** @type {string} */ type) => group.reduce((sum, entry) => sum + (entry.type === type ? entry.amount : 0), 0);
    return {
      reason: newest.reference_id ? 'CHEST_OPEN' : newest.reason,
      openId: newest.reference_id,
      paid: total('DEBIT'),
      received: total('CREDIT'),
      balance: newest.balance_after,
      time: newest.created_at,
    };
  });
}

/**
 * Pages of movements, to be read in order. An open at a page's edge may go on in the next page,
 * so it is held back until that has been read.
 * @param {Pages<Transaction>} readEntries @returns {Pages<Movement>}
 */
export function movementPages(readEntries) {
  /** @type {Transaction[]} */
  let heldBack = [];
  return async (query) => {
    const params = new URLSearchParams(query);
    const entries = [...heldBack];
    for (;;) {
      const { items, next_cursor: cursor } = await readEntries(`?${params}`);
      entries.push(...items);
      const edge = (cursor && entries.at(-1)?.reference_id) || undefined;
      const movements = fold(entries.filter((entry) => entry.reference_id !== edge));
      if (!cursor || movements.length >= FEWEST_ROWS) {
        heldBack = entries.filter((entry) => entry.reference_id === edge);
        return { items: movements, next_cursor: cursor };
      }
      params.set('cursor', cursor);
    }
  };
}
