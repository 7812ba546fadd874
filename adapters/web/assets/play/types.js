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
/**
 * @typedef {object} Guarantee
 * @property {string} rarity
 * @property {number} within
 * @property {number} [first_within]
 * @property {{from: number, step: number}[]} [ramp]
 * @property {boolean} [keep_rarer]
 * @property {boolean} [reset_by_rarer] True if absent.
 */
/** @typedef {{rarity: string, cards: string[], chance: number, sure_after?: number}} Featured Its chance is in per cent. */
/** @typedef {{count: number, weights: Record<string, number>}[]} Slots */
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
 * @property {Slots} [slots]
 * @property {{id: string, chance: number, slots: Slots}[]} [variants]
 * @property {Featured[]} [featured]
 * @property {'never' | 'allowed'} [duplicates]
 * @property {Limit} [limit]
 * @property {string} [available_until]
 */
/** @typedef {Named & ChestRules} Chest */
/** @typedef {{currencies?: Amounts, cards?: Amounts}} Bundle */
/** @typedef {Named & {id: string, cost?: Amounts, products?: Products, gives: Bundle, limit?: Limit, available_until?: string}} Offer */
/** @typedef {Record<string, string>} Products By store. An offer that has them costs real money. */
/**
 * @typedef {object} Catalog
 * @property {string} version
 * @property {Rarity[]} rarities
 * @property {Card[]} cards
 * @property {Chest[]} chests
 * @property {Currency[]} [currencies]
 * @property {Offer[]} [offers]
 * @property {{countries?: string[], under_age?: number, paid_per_month: Amounts}[]} [restrictions]
 */
/** @typedef {{balances: Amounts, paid: Amounts, debts: Amounts}} Holdings `paid` is the part of the balances that money bought. */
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
 * @property {boolean} [featured]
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
 * @property {Amounts} [repaid]
 * @property {Amounts} [paid_spent]
 * @property {Amounts} [balances]
 * @property {string} created_at
 * @property {string} [variant]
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
/** @typedef {{rarity: string, base_probability: number, effective_probability: number, per_open: number, cards: number}} RarityOdds */
/** @typedef {{rarities: RarityOdds[], guarantees: Guarantee[], featured?: (Featured & {effective_probability: number})[]}} Odds */
/** @typedef {{rarity: string, featured: boolean, size: number, card_per_open: number}} Pool Cards that have the same chances. */
/**
 * A chest's own slots, or a variant's.
 * @typedef {object} Layout
 * @property {string} [variant]
 * @property {number} probability
 * @property {{first: number, last: number, pools: {probability: number, card_probability: number}[]}[]} slots
 * @property {{rarity: string, opens: DisclosedOpens[], first_opens?: DisclosedOpens[]}[]} guarantees
 */
/**
 * @typedef {object} Disclosed
 * @property {string} catalog_version
 * @property {string} name
 * @property {Amounts} cost
 * @property {Amounts} [bonus]
 * @property {Limit} [limit]
 * @property {string} [available_until]
 * @property {'never' | 'allowed'} duplicates
 * @property {{name: string}[]} shares_counters_with
 * @property {Pool[]} pools
 * @property {Layout[]} layouts
 * @property {{card_id: string, name: string, pool: number}[]} cards
 */
/** @typedef {{first: number, last: number, probability: number, or_rarer: number}} DisclosedOpens */
/** @typedef {Odds & Disclosed} Disclosure */
/** @typedef {{name: string, rarity: string, probability: number, featured?: boolean, copies?: number}} CardOdds */
/**
 * @typedef {object} OwnOdds
 * @property {Amounts} expected_refund
 * @property {CardOdds[]} cards The missing ones.
 * @property {CardOdds[]} owned_cards
 * @property {(Guarantee & {opens_left: number, misses: number})[]} guarantees
 * @property {(Featured & {sure: boolean})[]} featured
 * @property {Limit} [limit]
 */
/** @typedef {{commitment: string, next_commitment: string, client_seed: string, nonce: number}} Fairness */
/** @typedef {{server_seed: string, commitment: string, client_seed: string, opens: number, revealed_at: string}} Revealed */
/** @typedef {{email: string, nickname: string, is_collection_public: boolean, created_at: string}} Profile A guest's email is ''. */
/** @typedef {{provider: string, subject?: string, created_at?: string}} Identity */
/** @typedef {{current_password?: string, current_device_secret?: string | null}} Proof */
/** @typedef {{currency: string, paid_per_month: number, left: number, renews_at: string}} Allowance */
/** @typedef {{country: string | null, birth_year: number | null, has_restrictions: boolean, limits: Allowance[]}} RegionStatus */
/**
 * @typedef {object} Purchase
 * @property {string} state
 * @property {string} store
 * @property {string} transaction_id
 * @property {string} [order_id]
 * @property {string} product_id
 * @property {string} [offer_id]
 * @property {number} quantity
 * @property {boolean} sandbox
 * @property {Bundle} [given]
 * @property {string} [purchased_at]
 */
/** @typedef {{id: number, title: string, text: string, gives?: Bundle, created_at: string, expires_at: string, claimed_at?: string}} Mail */

export {};
