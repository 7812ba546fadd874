import {
  actionButton, api, emptyState, formatDateTime, guarded, h, icon, pageHead, redraw, refresh, request, session, t,
} from '../shell/index.js';
import { chestPicture } from './art/chest.js';
import { asWords, loadCatalog } from './catalog.js';
import { dailyGold, howToGetGold } from './daily.js';
import { guaranteeList, oddsBar, showOdds } from './odds.js';
import { openChest } from './opening.js';
import { gold, showBalance } from './purse.js';

/** @import { Daily } from './daily.js' */
/** @import { Card, Catalog, Odds, Offer, Owned, OwnOdds } from './types.js' */
/** @typedef {{balance: number, daily: Daily, missing: Card[]}} Shopper */

const CHESTS_AT_ONCE = 12;

/** The chest whose button gets the focus back after an opening. */
let lastOpened = '';

/** @param {import('../shell/index.js').Page} page */
export async function shopPage({ signal }) {
  const loading = loadCatalog({ signal });
  const [catalog, offers, shopper] = await Promise.all([
    loading,
    /** @type {Promise<Offer[]>} */ (request('GET', '/catalog/chests', { signal })),
    session.user() && loadShopper(loading, signal),
  ]);
  if (shopper) {
    showBalance(shopper.balance);
    refreshOnReturn(shopper.balance, signal);
  }

  async function open(/** @type {Offer} */ offer) {
    const answered = await openChest(catalog, offer);
    if (signal.aborted) return;
    // These lie where the dialog's buttons were.
    for (const button of shelf.querySelectorAll('button')) guarded(button);
    // With the server out of reach, drawing the shop again would leave only an error.
    if (!answered) return;
    lastOpened = offer.id;
    await redraw();
    lastOpened = '';
  }

  const shelf = h('div', { class: 'shelf' });
  const more = actionButton(t('shell.more'), stock);
  async function stock() {
    const next = offers.slice(shelf.childElementCount, shelf.childElementCount + CHESTS_AT_ONCE);
    shelf.append(...(await Promise.all(next.map((offer) => chestPanel(catalog, offer, shopper, open, signal)))));
    more.hidden = shelf.childElementCount === offers.length;
  }
  await stock();

  const hasAll = shopper && offers.length > 0 && offers.every((offer) => raritiesToFind(catalog, offer, shopper).size === 0);
  return [
    pageHead(t('shop'), t(hasAll ? 'shop.lead.complete' : 'shop.lead'), shopper && dailyGold(shopper.daily, signal)),
    offers.length ? [shelf, more] : emptyState({ title: t('shop.empty'), text: t('shop.empty.text'), icon: 'chest' }),
  ];
}

/** Gold may come or go while the player is away, by another tab or from support. @param {number} shown @param {AbortSignal} signal */
function refreshOnReturn(shown, signal) {
  async function compare() {
    const wallet = document.hidden ? null : await api('GET', '/me/wallet', { signal }).catch(() => null);
    if (wallet && wallet.balance !== shown) refresh();
  }
  document.addEventListener('visibilitychange', compare, { signal });
}

/** @param {Promise<Catalog>} catalog @param {AbortSignal} signal @returns {Promise<Shopper>} */
async function loadShopper(catalog, signal) {
  const [{ cards }, { balance }, daily, collection] = await Promise.all([
    catalog,
    api('GET', '/me/wallet', { signal }),
    api('GET', '/me/daily', { signal }),
    /** @type {Promise<Owned[]>} */ (api('GET', '/me/collection', { signal })),
  ]);
  const owned = new Set(collection.map((card) => card.card_id));
  return { balance, daily, missing: cards.filter((card) => !owned.has(card.id)) };
}

/**
 * The rarities in which a chest can still give the player a card.
 * @param {Catalog} catalog @param {Offer} offer @param {Shopper} shopper
 */
function raritiesToFind(catalog, offer, { missing }) {
  const { sets, weights } = catalog.chests.find(({ id }) => id === offer.id) ?? {};
  const isInChest = (/** @type {Card} */ card) => !sets?.length || sets.includes(card.set ?? '');
  const drops = (/** @type {Card} */ card) => !weights || weights[card.rarity] > 0;
  return new Set(missing.filter((card) => drops(card) && isInChest(card)).map((card) => card.rarity));
}

/**
 * @param {Catalog} catalog @param {Offer} offer @param {Shopper | null} shopper null for a visitor
 * @param {(offer: Offer) => void} open @param {AbortSignal} signal
 */
async function chestPanel(catalog, offer, shopper, open, signal) {
  const index = catalog.chests.findIndex(({ id }) => id === offer.id);
  const { sets, guarantees, available_until: until } = catalog.chests[index] ?? {};
  const path = `/chests/${encodeURIComponent(offer.id)}/odds`;
  /** @type {[Odds, OwnOdds | null]} */
  const [odds, own] = await Promise.all([
    request('GET', `/catalog${path}`, { signal }),
    shopper && guarantees?.length ? api('GET', `/me${path}`, { signal }) : null,
  ]);
  const toFind = shopper && raritiesToFind(catalog, offer, shopper);

  return h('article', { class: 'chest panel', 'aria-label': offer.name },
    h('div', { class: 'chest-stage', 'data-finish': index % 4 }, chestPicture(index)),
    h('div', null,
      h('h2', null, offer.name),
      h('p', { class: 'muted' }, [
        t(toFind?.size === 0 ? 'shop.draws' : 'shop.cards', { count: offer.cards_per_open }),
        sets?.map(asWords).join(', '),
        until && t('shop.until', { time: formatDateTime(until) }),
      ].filter(Boolean).join(' · '))),
    oddsBar(catalog, odds),
    guaranteeList(catalog, own?.guarantees ?? odds.guarantees, toFind),
    h('div', { class: 'chest-buy' },
      toFind?.size === 0 && h('p', { class: 'notice' }, t('odds.complete')),
      buyButton(offer, shopper, open),
      h('button', { class: 'button quiet small chest-odds', type: 'button', onclick: () => showOdds(catalog, offer, odds) },
        icon('chart'), t('odds.all'))));
}

/** @param {Offer} offer @param {Shopper | null} shopper @param {(offer: Offer) => void} open */
function buyButton(offer, shopper, open) {
  const label = [t('shop.open'), gold(offer.cost_gold)];
  if (!shopper) return [h('a', { class: 'button primary large', href: '/play/sign-up' }, label)];
  const short = offer.cost_gold - shopper.balance;
  const button = h('button', {
    class: 'button primary large', type: 'button', disabled: short > 0, autofocus: offer.id === lastOpened, onclick: () => open(offer),
  }, label);
  return [
    short > 0 && h('p', { class: 'muted' }, h('b', null, t('shop.short', { count: short })), ' ', howToGetGold(shopper.daily)),
    lastOpened ? guarded(button) : button,
  ];
}
