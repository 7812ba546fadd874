// Checks a player's whole history. It touches no page, so it also runs under Node.
import { Collector, numbers } from './roll.js';
import { fromHex, sha256, toHex } from './sha256.js';

/** @import { Catalog, Fairness, Open, Revealed } from '../types.js' */
/**
 * @typedef {object} History
 * @property {Open[]} opens oldest first
 * @property {Revealed[]} revealed
 * @property {Fairness} current
 * @property {Map<string, Catalog>} catalogs by version
 */
/**
 * @typedef {object} Problem
 * @property {'seed' | 'withheld' | 'clientSeed' | 'nonce' | 'chest' | 'cost' | 'items' | 'count'} kind
 * @property {string} commitment
 * @property {Open} [open] absent when the fault is a seed's
 * @property {import('./roll.js').Slot[]} [expected]
 */
/**
 * @typedef {object} Verdict
 * @property {number} verified Opens recomputed and found equal.
 * @property {number} serverSeeded Those of them whose client seed the server chose, which prove less.
 * @property {number} secret Opens whose seed is still in use.
 * @property {Problem | null} problem The first one.
 */

/** @param {(path: string) => Promise<any>} get a GET as the player @returns {Promise<History>} */
export async function readHistory(get) {
  /** @param {string} path */
  async function all(path) {
    const items = [];
    let cursor = '';
    do {
      const page = await get(`${path}?limit=200${cursor && `&cursor=${encodeURIComponent(cursor)}`}`);
      items.push(...page.items);
      cursor = page.next_cursor ?? '';
    } while (cursor);
    return items;
  }

  const current = await get('/me/fairness');
  const [opens, revealed] = await Promise.all([all('/me/opens'), all('/me/fairness/revealed')]);
  // A rotation in another tab would make the three answers disagree.
  if ((await get('/me/fairness')).commitment !== current.commitment) return readHistory(get);
  const catalogs = new Map();
  for (const version of new Set(opens.map((open) => open.roll.catalog_version))) {
    catalogs.set(version, await get(`/catalog/versions/${encodeURIComponent(version)}`));
  }
  return { opens: opens.reverse(), revealed, current, catalogs };
}

/**
 * @param {History} history
 * @param {(done: number) => unknown} [progress] awaited every 100 opens
 * @returns {Promise<Verdict>}
 */
export async function verify({ opens, revealed, current, catalogs }, progress) {
  const counts = { verified: 0, serverSeeded: 0, secret: 0 };
  const failed = (/** @type {Problem} */ problem) => ({ ...counts, problem });

  for (const { server_seed, commitment } of revealed) {
    if (toHex(sha256(fromHex(server_seed))) !== commitment) return failed({ kind: 'seed', commitment });
  }

  const seeds = new Map(revealed.map((seed) => [seed.commitment, seed]));
  /** @type {Map<string, number>} */
  const nonces = new Map();
  const collector = new Collector();
  for (const [index, open] of opens.entries()) {
    if (index % 100 === 99) await progress?.(index);
    const { commitment, client_seed, nonce, catalog_version } = open.roll;
    const fault = (/** @type {Problem['kind']} */ kind) => failed({ kind, commitment, open });
    const seed = seeds.get(commitment);
    const catalog = catalogs.get(catalog_version);
    const chest = catalog?.chests.find(({ id }) => id === open.chest_id);

    // Otherwise a server could hide a forged open under a seed that it never reveals.
    if (!seed && commitment !== current.commitment) return fault('withheld');
    if (client_seed !== (seed ?? current).client_seed) return fault('clientSeed');
    if (nonce !== (nonces.get(commitment) ?? 0)) return fault('nonce');
    if (!catalog || !chest) return fault('chest');
    if (open.spent_gold !== chest.cost_gold) return fault('cost');
    nonces.set(commitment, nonce + 1);

    if (seed) {
      const expected = collector.roll(catalog, chest, numbers(fromHex(seed.server_seed), client_seed, nonce));
      const gold = expected.reduce((sum, slot) => sum + (slot.converted_gold ?? 0), 0);
      if (essence(expected) !== essence(open.items) || gold !== open.converted_gold) {
        return failed({ kind: 'items', commitment, open, expected });
      }
      counts.verified++;
      if (client_seed.startsWith('server-')) counts.serverSeeded++;
    } else {
      counts.secret++;
    }
    collector.record(catalog, chest, open.items);
  }

  const short = revealed.find((seed) => seed.opens !== (nonces.get(seed.commitment) ?? 0));
  return short ? failed({ kind: 'count', commitment: short.commitment }) : { ...counts, problem: null };
}

/** @param {import('./roll.js').Slot[]} slots */
const essence = (slots) => JSON.stringify(slots.map((slot) => [slot.outcome_type, slot.rarity, slot.card_id, slot.converted_gold]));
