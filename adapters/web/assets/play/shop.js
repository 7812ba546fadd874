import { actionButton, api, emptyState, formatDateTime, h, icon, pageHead, redraw, request, session, t, toast } from '../shell/index.js';
import { chestPicture } from './art/chest.js';
import { asWords, loadCatalog } from './catalog.js';
import { guaranteeList, oddsBar, showOdds } from './odds.js';
import { openChest, unfinished } from './opening.js';
import { gold, showBalance } from './purse.js';

/** @import { Catalog, Odds, Offer, OwnOdds } from './types.js' */

const CHESTS_AT_ONCE = 12;

/** An open that a reload cut short resumes by itself, but only once: the player may put it off. */
let justLoaded = true;
/** The chest whose button gets the focus back after an opening. */
let lastOpened = '';

/** @param {import('../shell/index.js').Page} page */
export async function shopPage({ signal }) {
  const signedIn = session.user() !== null;
  const [catalog, offers, wallet, daily] = await Promise.all([
    loadCatalog({ signal }),
    /** @type {Promise<Offer[]>} */ (request('GET', '/catalog/chests', { signal })),
    signedIn ? api('GET', '/me/wallet', { signal }) : null,
    signedIn ? api('GET', '/me/daily', { signal }) : null,
  ]);
  if (wallet) showBalance(wallet.balance);

  async function open(/** @type {Offer} */ offer) {
    await openChest(catalog, offer);
    if (signal.aborted) return;
    lastOpened = offer.id;
    await redraw();
    lastOpened = '';
  }

  const shelf = h('div', { class: 'shelf' });
  const more = actionButton(t('shell.more'), stock);
  async function stock() {
    const next = offers.slice(shelf.childElementCount, shelf.childElementCount + CHESTS_AT_ONCE);
    shelf.append(...(await Promise.all(next.map((offer) => chestPanel(catalog, offer, wallet?.balance, open, signal)))));
    more.hidden = shelf.childElementCount === offers.length;
  }
  await stock();

  const waiting = unfinished();
  if (waiting && justLoaded) open(waiting);
  justLoaded = false;
  return [
    pageHead(t('shop'), t('shop.lead'), daily?.gold > 0 && dailyGold(daily)),
    waiting && h('div', { class: 'notice row spread' },
      t('shop.unfinished', { chest: waiting.name }),
      h('button', { class: 'button small', type: 'button', onclick: () => open(waiting) }, t('shop.finish'))),
    offers.length ? [shelf, more] : emptyState({ title: t('shop.empty'), text: t('shop.empty.text'), icon: 'chest' }),
  ];
}

/** @param {{gold: number, available: boolean, next_at: string | null}} daily */
function dailyGold(daily) {
  if (!daily.available) {
    return daily.next_at && h('p', { class: 'daily muted' }, icon('gift'), t('daily.next', { time: formatDateTime(daily.next_at) }));
  }
  return actionButton([icon('gift'), t('daily.claim'), gold(daily.gold)], async () => {
    try {
      const claim = await api('POST', '/me/daily');
      toast(t('daily.claimed', { count: claim.gold }), 'good');
    } finally {
      redraw();
    }
  }, { class: 'button daily' });
}

/**
 * @param {Catalog} catalog @param {Offer} offer @param {number | undefined} balance undefined for a visitor
 * @param {(offer: Offer) => void} open @param {AbortSignal} signal
 */
async function chestPanel(catalog, offer, balance, open, signal) {
  const index = catalog.chests.findIndex(({ id }) => id === offer.id);
  const { sets, guarantees, available_until: until } = catalog.chests[index] ?? {};
  const path = `/chests/${encodeURIComponent(offer.id)}/odds`;
  /** @type {[Odds, OwnOdds | null]} */
  const [odds, own] = await Promise.all([
    request('GET', `/catalog${path}`, { signal }),
    balance !== undefined && guarantees?.length ? api('GET', `/me${path}`, { signal }) : null,
  ]);
  const short = offer.cost_gold - (balance ?? Infinity);
  const label = [t('shop.open'), gold(offer.cost_gold)];

  return h('article', { class: 'chest panel', 'aria-label': offer.name },
    h('div', { class: 'chest-stage', 'data-finish': index % 4 }, chestPicture(index)),
    h('div', null,
      h('h2', null, offer.name),
      h('p', { class: 'muted' }, [
        t('shop.cards', { count: offer.cards_per_open }),
        sets?.map(asWords).join(', '),
        until && t('shop.until', { time: formatDateTime(until) }),
      ].filter(Boolean).join(' · '))),
    oddsBar(catalog, odds),
    guaranteeList(catalog, own?.guarantees ?? odds.guarantees),
    h('div', { class: 'chest-buy' },
      short > 0 && h('p', { class: 'muted' }, t('shop.short', { count: short })),
      balance === undefined
        ? h('a', { class: 'button primary large', href: '/play/sign-up' }, label)
        : h('button', {
          class: 'button primary large', type: 'button', disabled: short > 0, autofocus: offer.id === lastOpened,
          onclick: (event) => event.detail > 1 || open(offer),
          onkeydown: (event) => event.repeat && event.key === 'Enter' && event.preventDefault(),
        }, label),
      h('button', { class: 'button quiet small chest-odds', type: 'button', onclick: () => showOdds(catalog, offer, odds) },
        icon('chart'), t('odds.all'))));
}
