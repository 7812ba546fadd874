// One player's opens, recomputed as docs/fairness.md describes them.
import { hmac } from './sha256.js';

/** @import { Catalog, Chest, Item } from '../types.js' */
/** @typedef {(n: bigint) => bigint} Below */
/** @typedef {Pick<Item, 'outcome_type' | 'rarity' | 'card_id' | 'converted_gold'>} Slot */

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

/** JavaScript's own order, by UTF-16 units, differs beyond U+FFFF. @param {string[]} ids */
const sortByBytes = (ids) =>
  ids.map((id) => [String.fromCharCode(...utf8.encode(id)), id]).sort((a, b) => (a[0] < b[0] ? -1 : 1)).map(([, id]) => id);

/** The cards and guarantee counters of a player whose opens are being replayed. */
export class Collector {
  /** @type {Set<string | null>} */
  #owned = new Set();
  /** @type {Map<string, number>} by chest and rarity */
  #counters = new Map();
  /** @type {WeakMap<Chest, string[][]>} the sorted ids of each rarity, less some that are owned */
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

      const { id: rarity, conversion_gold } = rarities[rank];
      const left = this.#missing(catalog, chest, rank).filter((id) => !slots.some((slot) => slot.card_id === id));
      slots.push(left.length
        ? { outcome_type: 'NEW', rarity, card_id: left[Number(below(BigInt(left.length)))], converted_gold: null }
        : { outcome_type: 'CONVERTED', rarity, card_id: null, converted_gold: conversion_gold });
    }
    return slots;
  }

  /** Takes an open as it was answered. @param {Catalog} catalog @param {Chest} chest @param {Slot[]} slots */
  record(catalog, chest, slots) {
    for (const slot of slots) this.#owned.add(slot.card_id);
    const best = Math.max(-1, ...slots.map((slot) => rankOf(catalog, slot.rarity)));
    for (const { id } of catalog.rarities.slice(0, best + 1)) this.#counters.delete(counterKey(chest, id));
    for (const rarity of new Set(chest.guarantees?.map((guarantee) => guarantee.rarity))) {
      const key = counterKey(chest, rarity);
      if (rankOf(catalog, rarity) > best) this.#counters.set(key, (this.#counters.get(key) ?? 0) + 1);
    }
  }

  /** @param {Catalog} catalog @param {Chest} chest @param {number} rank */
  #missing(catalog, chest, rank) {
    const pools = this.#pools.get(chest) ?? [];
    this.#pools.set(chest, pools);
    pools[rank] ??= sortByBytes(catalog.cards
      .filter((card) => card.rarity === catalog.rarities[rank].id && (!chest.sets?.length || chest.sets.includes(card.set ?? '')))
      .map((card) => card.id));
    return (pools[rank] = pools[rank].filter((id) => !this.#owned.has(id)));
  }
}

/** @param {Catalog} catalog @param {string} rarity */
const rankOf = (catalog, rarity) => catalog.rarities.findIndex(({ id }) => id === rarity);

/** @param {Chest} chest @param {string} rarity */
const counterKey = (chest, rarity) => JSON.stringify([chest.id, rarity]);
