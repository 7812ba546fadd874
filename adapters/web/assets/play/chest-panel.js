// One chest in the shop.
import { api, formatDateTime, h, icon, request, t } from '../shell/index.js';
import { priceOf, times } from './amounts.js';
import { chestPicture } from './art/chest.js';
import { byFunds, byLimit, tightest } from './bounds.js';
import { asWords, nameOf, ruleText } from './catalog.js';
import { obstacle } from './daily.js';
import { refreshWhenDue } from './due.js';
import { price, sumsText } from './money.js';
import { guaranteeList, oddsBar, showOdds } from './odds.js';
import { openChest } from './opening.js';
import { raritiesToFind } from './shopper.js';
import { limitTerm, term } from './terms.js';

/** @import { Shop } from './shop.js' */
/** @import { Chest, Limit, Odds, OwnOdds } from './types.js' */

/** No chest has so many slots that the API refuses ten of it. */
const OPENS_AT_ONCE = 10;

/** @param {Shop} shop @param {Chest} chest */
export async function chestPanel(shop, chest) {
  const { catalog, shopper, signal } = shop;
  const path = `/chests/${encodeURIComponent(chest.id)}/odds`;
  /** @type {() => Promise<OwnOdds>} */
  const readOwnOdds = () => api('GET', `/me${path}`, { signal });
  const [odds, own] = await Promise.all([
    /** @type {Promise<Odds>} */ (request('GET', `/catalog${path}`, { signal })),
    shopper && (chest.guarantees?.length || chest.limit) ? readOwnOdds() : null,
  ]);
  const limit = own ? own.limit : chest.limit;
  if (limit?.left === 0 && limit.renews_at) {
    const due = Date.parse(limit.renews_at);
    // The odds list every missing card, so they are not read before the time.
    refreshWhenDue(due, async () => Date.now() >= due && (await readOwnOdds()).limit?.left !== 0, signal);
  }
  const toFind = shopper && raritiesToFind(chest, shopper);
  const index = catalog.chests.findIndex(({ id }) => id === chest.id);

  return h('article', { class: 'chest panel', 'aria-label': nameOf(chest) },
    h('div', { class: 'chest-stage', 'data-finish': index % 4 }, chestPicture(index)),
    h('div', null,
      h('h2', null, nameOf(chest)),
      h('p', { class: 'muted' }, [
        t(toFind?.size === 0 ? 'shop.draws' : 'shop.cards', { count: chest.cards_per_open }),
        chest.sets?.map(asWords).join(', '),
        chest.available_until && t('shop.until', { time: formatDateTime(chest.available_until) }),
      ].filter(Boolean).join(' · '))),
    oddsBar(catalog, odds),
    guaranteeList(catalog, own?.guarantees ?? odds.guarantees, toFind),
    chest.bonus && term('gift', t('shop.bonus', { sums: sumsText(catalog, chest.bonus) })),
    limitTerm(limit),
    h('div', { class: 'buy' },
      toFind?.size === 0 && h('p', { class: 'notice' }, ruleText(catalog, 'odds.complete')),
      openButtons(shop, chest, limit),
      h('button', { class: 'button quiet small chest-odds', type: 'button', onclick: () => showOdds(catalog, chest, odds, toFind) },
        icon('chart'), t('odds.all'))));
}

/** @param {Shop} shop @param {Chest} chest @param {Limit | undefined} limit */
function openButtons({ catalog, shopper, buyButton }, chest, limit) {
  const cost = priceOf(chest);
  const left = limit?.left ?? Infinity;
  const bound = shopper && tightest(byLimit(limit), byFunds(catalog, shopper.balances, cost));
  const several = Math.min(OPENS_AT_ONCE, left);
  const purchase = (/** @type {number} */ count) => ({ ware: `chest ${chest.id}`, buy: () => openChest(catalog, chest, count, left) });
  return [
    shopper && bound?.most === 0 && obstacle(bound, shopper.daily),
    h('div', { class: 'buy-buttons' },
      buyButton([t('shop.open'), price(catalog, cost)], { ...purchase(1), look: 'primary large', disabled: bound?.most === 0 }),
      bound && several > 1 && bound.most >= several && buyButton(
        [t('shop.open.several', { count: several }), h('span', { class: 'visually-hidden' }, ','), price(catalog, times(cost, several))],
        { ...purchase(several), look: 'large' })),
  ];
}
