// What the verifier reads of the API's answers, and what it finds.

/** @typedef {Record<string, number>} Amounts by currency */
/** @typedef {{id: string, name: string, rarity: string, set?: string, sets?: string[], names?: Record<string, string>}} Card */
/** @typedef {{id: string, conversion_gold: number, conversion?: Amounts, max_copies?: number}} Rarity */
/** @typedef {Record<string, number>} Weights by rarity */
/** @typedef {{count?: number, weights: Weights}[]} Slots */
/**
 * @typedef {object} Guarantee
 * @property {string} rarity
 * @property {number} within
 * @property {number} [first_within]
 * @property {{from: number, step: number}[]} [ramp]
 * @property {boolean} [keep_rarer]
 * @property {boolean} [reset_by_rarer]
 */
/** @typedef {{misses: number, pastFirst: boolean, losses: number}} Counter */
/**
 * @typedef {object} Chest
 * @property {string} id
 * @property {number} cost_gold
 * @property {Amounts} [cost]
 * @property {Amounts} [bonus]
 * @property {number} cards_per_open
 * @property {Weights} weights
 * @property {Slots} [slots]
 * @property {{id: string, chance: number, slots: Slots}[]} [variants]
 * @property {{rarity: string, cards: string[], chance: number, sure_after?: number}[]} [featured]
 * @property {string} [counter_group]
 * @property {string[]} [sets]
 * @property {Guarantee[]} [guarantees]
 * @property {string} [duplicates]
 */
/** @typedef {{rarities: Rarity[], cards: Card[], chests: Chest[]}} Catalog */
/**
 * @typedef {object} Slot
 * @property {string} outcome_type
 * @property {string} rarity
 * @property {string | null} card_id
 * @property {string | null} name
 * @property {number | null} converted_gold
 * @property {string} [drawn_card_id]
 * @property {Amounts} [converted]
 * @property {boolean} [featured]
 */
/**
 * @typedef {object} Open
 * @property {string} open_id
 * @property {string} chest_id
 * @property {number} spent_gold
 * @property {number} converted_gold
 * @property {Amounts} [spent]
 * @property {Amounts} [received]
 * @property {string} [variant]
 * @property {Slot[]} items
 * @property {{commitment: string, client_seed: string, nonce: number, catalog_version: string, rules?: number}} roll
 */
/** @typedef {{kind: 'cards', reason: string, moves: {card_id: string, delta: number}[], created_at: string}} Moves */
/** @typedef {{kind: 'open', open: Open} | Moves} Entry A later release may add kinds. */
/** @typedef {{server_seed: string, commitment: string, client_seed: string, opens: number}} Revealed */
/**
 * @typedef {object} History
 * @property {Entry[]} timeline oldest first
 * @property {Revealed[]} revealed
 * @property {{commitment: string, client_seed: string}} current
 * @property {Map<string, Catalog>} catalogs by version
 */
/**
 * @typedef {object} Problem
 * @property {'seed' | 'withheld' | 'clientSeed' | 'nonce' | 'chest' | 'rules' | 'cost' | 'items' | 'amounts' | 'count' | 'move'} kind
 * @property {Open} [open] when the fault is an open's
 * @property {string} [commitment] when it is an open's or a seed's
 * @property {string} [cardId] when it is a move's
 * @property {Slot[]} [expected]
 */
/**
 * @typedef {object} Verdict
 * @property {number} verified Opens recomputed and found equal.
 * @property {number} serverSeeded Those of them whose client seed the server chose, which prove less.
 * @property {number} secret Opens whose seed is still in use.
 * @property {Moves[]} moves Those taken on trust, oldest first.
 * @property {Problem | null} problem The first one.
 * @property {{what: 'rules' | 'kind', name: string} | null} unknown What ended the replay without proving anything wrong.
 */

export {};
