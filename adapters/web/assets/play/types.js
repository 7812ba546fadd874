// The answers of the API, as far as the pages read them.

/** @typedef {{id: string, name: string, rarity: string, set?: string, image?: string}} Card */
/** @typedef {{rarity: string, within: number}} Guarantee */
/** @typedef {{id: string, name: string, cost_gold: number, cards_per_open: number}} Offer */
/** @typedef {Offer & {weights: Record<string, number>, sets?: string[], guarantees?: Guarantee[], available_until?: string}} Chest */
/** @typedef {{version: string, rarities: {id: string, conversion_gold: number}[], cards: Card[], chests: Chest[]}} Catalog */
/** @typedef {{card_id: string, name: string, rarity: string, obtained_at: string}} Owned */
/** @typedef {{outcome_type: 'NEW' | 'CONVERTED', rarity: string, card_id: string | null, name: string | null, converted_gold: number | null}} Item */
/**
 * @typedef {object} Open
 * @property {string} open_id
 * @property {string} chest_id
 * @property {number} spent_gold
 * @property {number} converted_gold
 * @property {number} balance
 * @property {string} created_at
 * @property {Item[]} items
 * @property {{commitment: string, client_seed: string, nonce: number, catalog_version: string}} roll
 */
/**
 * @typedef {object} Transaction
 * @property {'CREDIT' | 'DEBIT'} type
 * @property {number} amount
 * @property {string} reason
 * @property {string | null} reference_id
 * @property {number} balance_after
 * @property {string} created_at
 */
/** @typedef {{rarities: {rarity: string, base_probability: number, effective_probability: number, cards: number}[], guarantees: Guarantee[]}} Odds */
/** @typedef {{expected_refund_gold: number, cards: {name: string, rarity: string, probability: number}[], guarantees: (Guarantee & {opens_left: number})[]}} OwnOdds */
/** @typedef {{commitment: string, next_commitment: string, client_seed: string, nonce: number}} Fairness */
/** @typedef {{server_seed: string, commitment: string, client_seed: string, opens: number, revealed_at: string}} Revealed */

export {};
