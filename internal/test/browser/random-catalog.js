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

/** They add up to 100, as a ramp needs. */
function randomWeights(dice) {
  const [R, L] = [1 + dice.below(30_000), 1 + dice.below(20_000)];
  return { C: (100_000 - R - L) / 1000, R: R / 1000, L: L / 1000 };
}

const randomSlots = (dice) => Array.from({ length: 1 + dice.below(3) }, () => ({ count: 1 + dice.below(2), weights: randomWeights(dice) }));

function randomGuarantee(dice, rarity) {
  return {
    rarity,
    within: 3 + dice.below(4),
    ...dice.sometimes(2, { first_within: 1 + dice.below(2) }),
    ...dice.sometimes(2, { ramp: [{ from: 1, step: dice.below(9000) / 1000 }, { from: 2, step: 1 + dice.below(50) }] }),
    ...dice.sometimes(2, { keep_rarer: true }),
    ...dice.sometimes(2, { reset_by_rarer: false }),
  };
}

/** Card 2 is of the rarest rarity, in the first set. The last set has another for a loss. */
const randomFeatured = (dice) =>
  [{ rarity: 'L', cards: [`${ID_STARTS[2]}2`], chance: 2 + dice.below(99), ...dice.sometimes(2, { sure_after: 1 + dice.below(2) }) }];

function randomChest(dice, id) {
  return {
    id,
    name: id,
    cost: money(dice),
    ...dice.pick([{ cards_per_open: 1 + dice.below(6), weights: randomWeights(dice) }, { slots: randomSlots(dice) }]),
    duplicates: dice.pick(['allowed', 'never']),
    allow_profit: true,
    guarantees: ['R', 'L'].filter(() => dice.below(2) === 0).map((rarity) => randomGuarantee(dice, rarity)),
    ...dice.sometimes(2, { bonus: money(dice) }),
    ...dice.sometimes(2, { sets: SETS.slice(dice.below(3)) }),
    ...dice.sometimes(2, { featured: randomFeatured(dice) }),
    ...dice.sometimes(3, { variants: ['x', 'y'].map((name) => ({ id: name, chance: 1 + dice.below(30), slots: randomSlots(dice) })) }),
  };
}

/** The second shares the counters of the first, half the time. */
function randomPair(dice) {
  const one = randomChest(dice, 'one');
  return [one, dice.pick([randomChest(dice, 'two'), { ...one, id: 'two', counter_group: 'one', featured: randomFeatured(dice) }])];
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
    chests: [...randomPair(dice), randomChest(dice, 'three'), { ...soon, allow_profit: true }],
    offers: [{ id: 'bundle', name: 'Bundle', cost: { gold: 10 }, gives: { cards: { [dice.pick(cards).id]: 1 } }, allow_profit: true }],
  };
}
