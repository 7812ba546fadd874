// One player's opens, recomputed as docs/fairness.md describes them.
import { hmac } from './sha256.js';

/** @import { Card, Catalog, Chest, Rarity, Slot } from './types.js' */
/** @typedef {(n: bigint) => bigint} Below */

const utf8 = new TextEncoder();
const WORDS = 1n << 64n;

/** @param {Uint8Array} serverSeed @param {string} clientSeed @param {number} nonce @returns {Below} */
export function numbers(serverSeed, clientSeed, nonce) {
  const words = (function* () {
    for (let i = 0; ; i++) {
      const block = new DataView(hmac(serverSeed, utf8.encode(`${clientSeed}:${nonce}:${i}`)).buffer);
      for (let at = 0; at < 32; at += 8) yield block.getBigUint64(at);
    }
  })();
  return (n) => {
    for (;;) {
      const word = /** @type {bigint} */ (words.next().value);
      if (word < WORDS - (WORDS % n)) return word % n;
    }
  };
}

/** Multiplying would not do: 1.001 * 1e6 is 1000999.9999999999. @param {number} [weight] */
const millionths = (weight = 0) => BigInt(weight.toFixed(6).replace('.', ''));

/** JavaScript's own order, by UTF-16 units, differs beyond U+FFFF. @param {Card[]} cards */
const sortByBytes = (cards) => cards
  .map((card) => ({ card, bytes: String.fromCharCode(...utf8.encode(card.id)) }))
  .sort((a, b) => (a.bytes < b.bytes ? -1 : 1))
  .map(({ card }) => card);

/** The cards and guarantee counters of a player whose timeline is being replayed. */
export class Collector {
  /** @type {Map<string, number>} copies by card, whether or not a catalog has it */
  #held = new Map();
  /** @type {Map<string, number>} by chest and rarity */
  #counters = new Map();
  /** @type {WeakMap<Chest, Card[][]>} the sorted cards of each rarity */
  #pools = new WeakMap();

  /** What the next open must hold. @param {Catalog} catalog @param {Chest} chest @param {Below} below */
  roll(catalog, chest, below) {
    const { rarities } = catalog;
    const weightOf = new Map(Object.entries(chest.weights));
    const weights = rarities.map(({ id }) => millionths(weightOf.get(id)));
    const due = Math.max(0, ...(chest.guarantees ?? [])
      .filter(({ rarity, within }) => (this.#counters.get(counterKey(chest, rarity)) ?? 0) >= within - 1)
      .map(({ rarity }) => rankOf(catalog, rarity)));

    /** @type {Slot[]} */
    const slots = [];
    let best = -1;
    while (slots.length < chest.cards_per_open) {
      let rank = slots.length === chest.cards_per_open - 1 && best < due ? due : 0;
      let p = below(weights.slice(rank).reduce((sum, weight) => sum + weight, 0n));
      while (p >= weights[rank]) p -= weights[rank++];
      best = Math.max(best, rank);
      slots.push(this.#draw(this.#pool(catalog, chest, rank), rarities[rank], chest, slots, below));
    }
    return slots;
  }

  /** Takes an open as it was answered. @param {Catalog} catalog @param {Chest} chest @param {Slot[]} slots */
  record(catalog, chest, slots) {
    for (const { card_id } of slots) {
      if (card_id) this.move(card_id, 1);
    }
    const best = Math.max(-1, ...slots.map((slot) => rankOf(catalog, slot.rarity)));
    for (const { id } of catalog.rarities.slice(0, best + 1)) this.#counters.delete(counterKey(chest, id));
    for (const rarity of new Set(chest.guarantees?.map((guarantee) => guarantee.rarity))) {
      const key = counterKey(chest, rarity);
      if (rankOf(catalog, rarity) > best) this.#counters.set(key, (this.#counters.get(key) ?? 0) + 1);
    }
  }

  /** Adds or takes copies, and tells whether that could be done. @param {string} cardId @param {number} delta */
  move(cardId, delta) {
    const copies = (this.#held.get(cardId) ?? 0) + delta;
    const possible = Number.isInteger(delta) && copies >= 0;
    if (possible) this.#held.set(cardId, copies);
    return possible;
  }

  /** @param {Card[]} pool @param {Rarity} rarity @param {Chest} chest @param {Slot[]} earlier @param {Below} below @returns {Slot} */
  #draw(pool, rarity, chest, earlier, below) {
    const copies = (/** @type {Card} */ { id }) =>
      earlier.reduce((held, slot) => held + Number(slot.card_id === id), this.#held.get(id) ?? 0);
    const hasRoom = (/** @type {Card} */ card) => copies(card) < (rarity.max_copies ?? 1);
    const candidates = chest.duplicates === 'allowed' ? pool : pool.filter(hasRoom);
    const card = candidates.length > 0 ? candidates[Number(below(BigInt(candidates.length)))] : undefined;
    if (card && hasRoom(card)) {
      return { outcome_type: copies(card) > 0 ? 'COPY' : 'NEW', rarity: rarity.id, card_id: card.id, name: card.name, converted_gold: null };
    }
    return {
      outcome_type: 'CONVERTED', rarity: rarity.id, card_id: null, name: null, drawn_card_id: card?.id,
      converted_gold: rarity.conversion_gold, converted: rarity.conversion,
    };
  }

  /** @param {Catalog} catalog @param {Chest} chest @param {number} rank */
  #pool(catalog, chest, rank) {
    const pools = this.#pools.get(chest) ?? [];
    this.#pools.set(chest, pools);
    pools[rank] ??= sortByBytes(catalog.cards.filter((card) => card.rarity === catalog.rarities[rank].id && isIn(chest, card)));
    return pools[rank];
  }
}

/** @param {Chest} chest @param {Card} card */
const isIn = ({ sets }, card) => !sets?.length || (card.sets ?? [card.set ?? '']).some((set) => sets.includes(set));

/** @param {Catalog} catalog @param {string} rarity */
const rankOf = (catalog, rarity) => catalog.rarities.findIndex(({ id }) => id === rarity);

/** @param {Chest} chest @param {string} rarity */
const counterKey = (chest, rarity) => JSON.stringify([chest.id, rarity]);
