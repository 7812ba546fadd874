// One player: who they are, what support can do, and a tab for each record.
import { amountOf, GOLD } from '../play/amounts.js';
import { deferred, emptyState, formatDate, formatNumber, h, notFound, serves, t } from '../shell/index.js';
import { can } from './access.js';
import { banButton, emailButton, resetButton } from './account.js';
import { read } from './admin.js';
import { bundleButtons } from './bundle.js';
import { liveOutline } from './catalogs.js';
import { changesTable } from './changes.js';
import { collectionTab } from './collection.js';
import { goldButtons } from './gold.js';
import { guestChip, identityList } from './identities.js';
import { ledgerTab } from './ledger.js';
import { writeButton } from './mail-form.js';
import { mailTab } from './mail.js';
import { currencyName, hasOnlyGold, inCatalogOrder } from './money.js';
import { opensTab } from './opens.js';
import { backLink, nameOf, standing, tabs, tiles } from './parts.js';
import { purchasesTab } from './purchases.js';
import { smugglingTab } from './smuggling.js';
import { debtNotice, regionPanel } from './standing.js';

/** @import { Child, Page } from '../shell/index.js' */
/** @import { Identity, Outline, Player } from './types.js' */

/** @type {Record<string, (player: Player, page: Page) => Promise<Child>>} */
const records = {
  opens: opensTab,
  ledger: ledgerTab,
  collection: collectionTab,
  purchases: purchasesTab,
  mail: mailTab,
  ...(serves('contrabbandieri') && { smuggling: smugglingTab }),
  changes: ({ profile }, page) => changesTable(page, profile.user_id),
};

/** @param {Page} page */
export async function playerPage(page) {
  const { id, tab = 'opens' } = page.params;
  if (!/^\d+$/.test(id) || !Object.hasOwn(records, tab)) return notFound();
  /** @type {Player | null} */
  const player = await read(`/players/${id}`, page).catch((error) => (error.code === 'USER_NOT_FOUND' ? null : Promise.reject(error)));
  if (!player) {
    return emptyState({ title: t('player.unknown'), icon: 'search', heading: 'h1', action: backLink('/players', t('players')) });
  }

  const { profile } = player;
  const hasAny = async (/** @type {string} */ record) => (await read(`/players/${id}/${record}?limit=1`, page)).items.length > 0;
  const [catalog, identities, hasPurchases, hasMail] = await Promise.all([
    liveOutline(page),
    profile.is_deleted ? [] : read(`/players/${id}/identities`, page),
    hasAny('purchases'),
    hasAny('mail'),
  ]);
  // The tester mark is under Purchases, and is needed before the first one.
  const mayBuy = hasPurchases || player.is_tester || soldForMoney(catalog).length > 0;
  const idle = [!mayBuy && 'purchases', !hasMail && 'mail'];
  const shown = Object.keys(records).filter((name) => name === tab || !idle.includes(name));

  page.setTitle(nameOf(profile));
  return [
    h('div', { class: 'page-head' }, introduction(player, identities), actions(player, page)),
    debtNotice(player, catalog),
    tiles([
      ...balanceTiles(player, catalog),
      [t('cards'), formatNumber(player.collection.length), t(profile.is_collection_public ? 'player.public' : 'player.private')],
      [t('player.id'), String(profile.user_id)],
      [t('player.joined'), formatDate(profile.created_at)],
    ]),
    regionPanel(player, catalog),
    tabs(t('player.records'), shown.map((name) => ({ path: `/players/${id}/${name}`, label: t(`tab.${name}`), current: name === tab }))),
    deferred(async () => h('div', { class: 'stack loose' }, await records[tab](player, page))),
  ];
}

/** @param {Outline} catalog */
const soldForMoney = ({ offers = [] }) => offers.filter((offer) => offer.products);

/** @param {Player} player @param {Identity[]} identities */
const introduction = ({ profile, is_tester: isTester }, identities) => h('div', null,
  h('div', { class: 'row' },
    h('h1', null, nameOf(profile)),
    standing(profile),
    guestChip(identities),
    isTester && h('span', { class: 'chip info' }, t('tester'))),
  h('p', { class: 'muted' }, profile.is_deleted ? t('player.deleted.text') : profile.email || t('player.noEmail')),
  identityList(identities));

/** @param {Player} player @param {Page} page */
function actions(player, page) {
  const { profile } = player;
  if (profile.is_deleted || !can('grants', 'mail', 'players:moderate')) return null;
  return h('div', { class: 'player-actions' },
    can('grants') && [hasOnlyGold(player) && goldButtons(player), bundleButtons(player, page)],
    can('mail') && writeButton(page, profile),
    can('players:moderate') && [profile.email === '' ? emailButton(profile) : resetButton(profile), banButton(profile)]);
}

/** @param {Player} player @param {Outline} catalog @returns {[string, Child, Child?][]} */
function balanceTiles({ wallet }, catalog) {
  // An unreadable catalog has no rarities, and says nothing of what has left it.
  const isKnown = catalog.rarities.length > 0;
  return inCatalogOrder(catalog, Object.keys(wallet.balances)).map((id) => {
    const currency = catalog.currencies?.find((listed) => listed.id === id);
    const balance = wallet.balances[id];
    const paid = amountOf(wallet.paid ?? {}, id);
    const details = [
      paid > 0 && t('player.paid', { paid, free: balance - paid }),
      currency?.cap && t('player.cap', { count: currency.cap }),
      isKnown && !currency && id !== GOLD && t('collection.withdrawn'),
    ];
    return [currencyName(catalog, id), formatNumber(balance), details.filter(Boolean).join('. ')];
  });
}
