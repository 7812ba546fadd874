// The answers of /api/v1, as far as the pages read them.

/**
 * @typedef {object} Player
 * @property {number} id
 * @property {string} name
 * @property {number} money
 * @property {number} level
 * @property {number} xp
 * @property {number} xpToNextLevel
 * @property {number} reputation
 * @property {{id: string, name: string}} currentCity
 * @property {number} maxActiveMissions
 */
/**
 * @typedef {object} City
 * @property {string} id
 * @property {string} name
 * @property {string} description
 * @property {number} riskLevel
 * @property {number} policePressure
 * @property {number} travelCost
 * @property {Record<string, number>} itemModifiers
 * @property {number} x
 * @property {number} y
 */
/**
 * @typedef {object} WorldEvent
 * @property {string} id
 * @property {string} name
 * @property {string} description
 * @property {string | null} cityId
 * @property {string} endsAt
 * @property {number} priceModifier
 * @property {Record<string, number>} itemModifiers
 * @property {number} policeModifier
 */
/** @typedef {{itemId: string, buyPrice: number, sellPrice: number, trend: 'up' | 'down' | 'steady'}} Price */
/** @typedef {Price & {name: string, weight: number}} Listing */
/** @typedef {{city: City, items: Listing[]}} Market */
/** @typedef {{buyTotal: number, sellTotal: number}} Quote */
/** @typedef {{itemId: string, name: string, quantity: number}} Lot */
/** @typedef {{items: (Lot & {weight: number})[], totalWeight: number, capacity: number}} Inventory */
/**
 * @typedef {object} Mission
 * @property {string} id
 * @property {string} cityId
 * @property {string} type
 * @property {string} title
 * @property {number} successChance
 * @property {number} minLevel
 * @property {number} durationSeconds
 * @property {number} rewardMoney
 * @property {number} rewardXp
 * @property {number} rewardReputation
 * @property {number} fine
 * @property {number} failureReputation
 * @property {number} abandonReputation
 * @property {Lot[]} requiredItems
 * @property {Lot[]} loot
 * @property {string} expiresAt
 */
/** @typedef {{id: string, mission: Mission, startedAt: string, completesAt: string, claimable: boolean}} Run */
/** @typedef {{success: boolean, money: number, xp: number, reputation: number, loot: Lot[], fine: number, player: Player}} Claim */
/** @typedef {{rank: number, name: string, value: number}} Rank */

export {};
