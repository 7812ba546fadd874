// Seeded random catalogs that use every key which bears on a roll.
import { createHash } from 'node:crypto';

/** The same seed always throws the same. */
export function diceOf(seed) {
  let thrown = 0;
  const below = (n) => createHash('sha256').update(`${seed}:${thrown++}`).digest().readUInt32BE() % n;
  return {
    below,
    pick: (choices) => choices[below(choices.length)],
    /** The keys one time in `odds`, and otherwise none. */
    sometimes: (odds, keys) => (below(odds) === 0 ? keys : {}),
  };
}

const RARITIES = ['C', 'R', 'L'];
const SETS = ['east', 'west', 'north'];
const RICH = 10_000_000;

// Their order differs by bytes, by UTF-16 units and by locale.
const ID_STARTS = ['a', 'Z', 'é', 'ｚ', '😀', '7', '_'];

const money = (dice) => ({ [dice.pick(['gold', 'gems', 'dust'])]: 1 + dice.below(40) });

function randomRarity(dice, id) {
  return {
    id,
    conversion_gold: dice.below(3) * 7,
    max_copies: dice.pick([1, 1, 2, 3, 6]),
    ...dice.sometimes(2, { conversion: { dust: 1 + dice.below(30), ...dice.sometimes(2, { gems: 2 }) } }),
    craft_cost: { gems: 50 },
    sell_for: { gems: 5 },
    allow_profit: true,
  };
}

function randomCard(dice, n) {
  // The first nine put every rarity in every set, and never leave.
  const set = SETS[Math.floor(n / 3) % 3];
  const sets = dice.below(3) === 0 ? { sets: [dice.pick(SETS.filter((other) => other !== set)), set] } : { set };
  return { id: `${ID_STARTS[n % 7]}${n}`, name: `Card ${n}`, rarity: RARITIES[n % 3], ...sets };
}

function randomChest(dice, id) {
  return {
    id,
    name: id,
    cost: money(dice),
    cards_per_open: 1 + dice.below(6),
    weights: { C: 1 + dice.below(80), R: (1 + dice.below(20_000)) / 1000, L: (1 + dice.below(500)) / 100 },
    duplicates: dice.pick(['allowed', 'never']),
    allow_profit: true,
    ...dice.sometimes(2, { bonus: money(dice) }),
    ...dice.sometimes(2, { sets: SETS.slice(dice.below(3)) }),
    ...dice.sometimes(2, { guarantees: [{ rarity: dice.pick(['R', 'L']), within: 2 + dice.below(4) }] }),
  };
}

/** All such catalogs share their ids, so one can follow another in a player's history. */
export function randomCatalog(dice) {
  const cards = Array.from({ length: 30 }, (_, n) => randomCard(dice, n)).filter((_, n) => n < 9 || dice.below(3) > 0);
  const hidden = { id: 'hidden', name: 'Hidden', rarity: 'C', set: 'soon' };
  const soon = { id: 'soon', name: 'Soon', cost_gold: 900, cards_per_open: 1, weights: { C: 1 }, available_from: '2999-01-01' };
  return {
    gold_initial: RICH,
    currencies: [{ id: 'gems', name: 'Gems', initial: RICH }, { id: 'dust', name: 'Dust', initial: RICH, cap: RICH }],
    rarities: RARITIES.map((id) => randomRarity(dice, id)),
    cards: [...cards, hidden],
    chests: [randomChest(dice, 'one'), randomChest(dice, 'two'), randomChest(dice, 'three'), { ...soon, allow_profit: true }],
    offers: [{ id: 'bundle', name: 'Bundle', cost: { gold: 10 }, gives: { cards: { [dice.pick(cards).id]: 1 } }, allow_profit: true }],
  };
}
