// What the server last said, and who is told when that changes.
import { api } from '../shell/index.js';

/**
 * @typedef {object} Game
 * @property {import('./types.js').Player} player
 * @property {import('./types.js').City[]} cities
 * @property {import('./types.js').Market} market
 * @property {import('./types.js').Inventory} inventory
 * @property {import('./types.js').WorldEvent[]} events
 * @property {import('./types.js').Run[]} runs
 * @property {import('./types.js').Mission[]} offers
 * @property {import('./types.js').Rank[]} money
 * @property {import('./types.js').Rank[]} reputation
 */
/** @typedef {keyof Game} Part */
/** @typedef {{cityId: string, items: import('./types.js').Price[]}} Prices */

/** @type {Record<Part, string>} */
const sources = {
  player: '/player/me',
  cities: '/cities',
  market: '/market/current',
  inventory: '/inventory',
  events: '/events/current',
  runs: '/missions/active',
  offers: '/missions/available',
  money: '/leaderboard/money?limit=25',
  reputation: '/leaderboard/reputation?limit=25',
};

/** What every page reads. @type {Part[]} */
const basics = ['player', 'cities', 'market', 'inventory', 'events', 'runs'];

/** A page may read the basics, and the parts that it gave to `enter`. */
export const game = /** @type {Game} */ ({});

/** The parts of the page on show, once it has loaded. @type {Part[]} */
let shown = [];
let reads = 0;
/** The read that each part came from, so that a slow answer never replaces a newer one. @type {Partial<Record<Part, number>>} */
const readOf = {};
/** The prices last pushed, and how many reads had begun by then. @type {{prices: Prices, reads: number} | null} */
let pushed = null;

const changes = new EventTarget();

/** Has everything on the page drawn again. */
export const changed = () => void changes.dispatchEvent(new Event('change'));

/** @param {AbortSignal} signal @param {() => void} listener */
export const onChange = (signal, listener) => changes.addEventListener('change', listener, { signal });

/** @param {Part[]} parts @param {AbortSignal} [signal] */
async function read(parts, signal) {
  const ticket = ++reads;
  const answers = await Promise.all(parts.map((part) => api('GET', `/api/v1${sources[part]}`, { signal })));
  parts.forEach((part, i) => {
    if (ticket < (readOf[part] ?? 0)) return;
    readOf[part] = ticket;
    game[part] = answers[i];
  });
  if (pushed && pushed.reads >= ticket) merge(pushed.prices);
  changed();
}

/** Loads a page's parts, which are then kept fresh until it is left. @param {AbortSignal} signal @param {Part[]} extra */
export async function enter(signal, extra) {
  const parts = [...basics, ...extra];
  await read(parts, signal);
  signal.throwIfAborted();
  shown = parts;
  signal.addEventListener('abort', () => (shown = []));
}

/** Whether a page of the game is on show. */
export const playing = () => shown.length > 0;

/**
 * Reads again those of the parts that are on show; by default all. After a failure the page keeps
 * what it has until the next refresh.
 * @param {Part[]} [parts]
 */
export async function refresh(parts = shown) {
  const wanted = parts.filter((part) => shown.includes(part));
  if (wanted.length > 0) await read(wanted).catch(() => {});
}

/** When each good's price was last seen to move. @type {Map<string, number>} */
export const movedAt = new Map();

/** @param {Prices} prices */
function merge({ cityId, items }) {
  if (cityId !== game.market?.city.id) return;
  for (const listing of game.market.items) {
    const price = items.find((item) => item.itemId === listing.itemId) ?? listing;
    if (price.buyPrice !== listing.buyPrice || price.sellPrice !== listing.sellPrice) movedAt.set(listing.itemId, performance.now());
    Object.assign(listing, price);
  }
}

/** @param {Prices} prices */
export function takePrices(prices) {
  pushed = { prices, reads };
  merge(prices);
  changed();
}

/** @param {string} itemId */
export const held = (itemId) => game.inventory.items.find((item) => item.itemId === itemId)?.quantity ?? 0;

/** @param {string} itemId */
export const listingOf = (itemId) => game.market.items.find((item) => item.itemId === itemId);

/** @param {string | null} cityId */
export const cityOf = (cityId) => game.cities.find((city) => city.id === cityId);

/** @param {import('./types.js').City} city */
export const isHere = (city) => city.id === game.player.currentCity.id;

/** The goods that a city usually prices low or high, the most marked first. @param {import('./types.js').City} city @param {'cheap' | 'sought'} kind */
export function specialities(city, kind) {
  const lean = (/** @type {{itemId: string}} */ { itemId }) => ((city.itemModifiers[itemId] ?? 1) - 1) * (kind === 'cheap' ? -1 : 1);
  return game.market.items.filter((item) => lean(item) > 0).sort((a, b) => lean(b) - lean(a));
}

/** The cities that seek a good, the keenest first. @param {string} itemId */
export const seekers = (itemId) =>
  game.cities.filter((city) => city.itemModifiers[itemId] > 1).sort((a, b) => b.itemModifiers[itemId] - a.itemModifiers[itemId]);
