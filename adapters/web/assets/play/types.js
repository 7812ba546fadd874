// The answers of the API, as far as the pages read them.

/** @typedef {Record<string, number>} Amounts By currency id, or by card id. */
/** @typedef {{name: string, names?: Record<string, string>}} Named */
/** @typedef {Named & {id: string, initial?: number, cap?: number}} Currency */
/**
 * @typedef {object} Rarity
 * @property {string} id
 * @property {number} conversion_gold
 * @property {number} [max_copies] 1 if absent.
 * @property {Amounts} [conversion] Paid beside `conversion_gold`.
 * @property {Amounts} [craft_cost]
 * @property {Amounts} [sell_for]
 */
/**
 * @typedef {Named & {id: string, rarity: string, set?: string, sets?: string[], image?: string, attributes?: Record<string, string>}} Card
 */
/** @typedef {{rarity: string, within: number}} Guarantee */
/** @typedef {{count: number, per: 'day' | 'week' | 'month' | 'ever', left?: number, renews_at?: string | null}} Limit */
/**
 * @typedef {object} ChestRules
 * @property {string} id
 * @property {number} cost_gold
 * @property {Amounts} [cost] In place of `cost_gold`.
 * @property {Amounts} [bonus]
 * @property {number} cards_per_open
 * @property {Record<string, number>} weights
 * @property {string[]} [sets]
 * @property {Guarantee[]} [guarantees]
 * @property {'never' | 'allowed'} [duplicates]
 * @property {Limit} [limit]
 * @property {string} [available_until]
 */
/** @typedef {Named & ChestRules} Chest */
/** @typedef {{currencies?: Amounts, cards?: Amounts}} Bundle */
/** @typedef {Named & {id: string, cost?: Amounts, gives: Bundle, limit?: Limit, available_until?: string}} Offer */
/** @typedef {{version: string, rarities: Rarity[], cards: Card[], chests: Chest[], currencies?: Currency[], offers?: Offer[]}} Catalog */
/** @typedef {{card_id: string, name: string, rarity: string, obtained_at: string, copies: number}} Owned */
/**
 * @typedef {object} Item
 * @property {'NEW' | 'COPY' | 'CONVERTED'} outcome_type
 * @property {string} rarity
 * @property {string | null} card_id
 * @property {string | null} name
 * @property {number | null} converted_gold
 * @property {Amounts} [converted] Paid beside `converted_gold`.
 * @property {string} [drawn_card_id] The card that converted.
 */
/**
 * An open of version 1.0.0 has none of the optional fields.
 * @typedef {object} Open
 * @property {string} open_id
 * @property {string} chest_id
 * @property {number} spent_gold
 * @property {number} converted_gold
 * @property {number} balance
 * @property {Amounts} [spent]
 * @property {Amounts} [received] Before any cap.
 * @property {Amounts} [dropped]
 * @property {Amounts} [balances]
 * @property {string} created_at
 * @property {Item[]} items
 * @property {{commitment: string, client_seed: string, nonce: number, catalog_version: string, rules?: number}} roll
 */
/** @typedef {{card_id: string, delta: number}} Move */
/** @typedef {{kind: 'open', open: Open} | {kind: 'cards', reason: string, moves: Move[], created_at: string}} TimelineItem */
/**
 * @typedef {object} Transaction
 * @property {'CREDIT' | 'DEBIT'} type
 * @property {string} currency
 * @property {number} amount
 * @property {string} reason
 * @property {string | null} reference_id
 * @property {number} balance_after
 * @property {string} created_at
 */
/** @typedef {{rarity: string, base_probability: number, effective_probability: number, cards: number}} RarityOdds */
/** @typedef {{rarities: RarityOdds[], guarantees: Guarantee[]}} Odds */
/**
 * @typedef {object} OwnOdds
 * @property {Amounts} expected_refund
 * @property {{name: string, rarity: string, probability: number}[]} cards The missing ones.
 * @property {(Guarantee & {opens_left: number})[]} guarantees
 * @property {Limit} [limit]
 */
/** @typedef {{commitment: string, next_commitment: string, client_seed: string, nonce: number}} Fairness */
/** @typedef {{server_seed: string, commitment: string, client_seed: string, opens: number, revealed_at: string}} Revealed */

export {};
