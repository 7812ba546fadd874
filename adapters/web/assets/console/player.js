// One player: who they are, what support can do, and a tab for each record.
import { deferred, emptyState, formatDate, formatNumber, h, notFound, serves, t } from '../shell/index.js';
import { banButton, resetButton } from './account.js';
import { read } from './admin.js';
import { bundleButtons } from './bundle.js';
import { liveOutline } from './catalogs.js';
import { changesTable } from './changes.js';
import { collectionTab } from './collection.js';
import { goldButtons } from './gold.js';
import { ledgerTab } from './ledger.js';
import { currencyName, hasOnlyGold, inCatalogOrder } from './money.js';
import { opensTab } from './opens.js';
import { backLink, nameOf, standing, tabs, tiles } from './parts.js';
import { smugglingTab } from './smuggling.js';

/** @import { Child, Page } from '../shell/index.js' */
/** @import { Player } from './types.js' */

/** @type {Record<string, (player: Player, page: Page) => Promise<Child>>} */
const records = {
  opens: opensTab,
  ledger: ledgerTab,
  collection: collectionTab,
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
  page.setTitle(nameOf(profile));
  return [
    h('div', { class: 'page-head' },
      h('div', null,
        h('div', { class: 'row' }, h('h1', null, nameOf(profile)), standing(profile)),
        h('p', { class: 'muted' }, profile.is_deleted ? t('player.deleted.text') : profile.email)),
      !profile.is_deleted && h('div', { class: 'player-actions' },
        hasOnlyGold(player) && goldButtons(player), bundleButtons(player, page), resetButton(profile), banButton(profile))),
    tiles([
      ...await balanceTiles(player, page),
      [t('cards'), formatNumber(player.collection.length), t(profile.is_collection_public ? 'player.public' : 'player.private')],
      [t('player.id'), String(profile.user_id)],
      [t('player.joined'), formatDate(profile.created_at)],
    ]),
    tabs(t('player.records'), Object.keys(records).map((name) => ({ path: `/players/${id}/${name}`, label: t(`tab.${name}`), current: name === tab }))),
    deferred(async () => h('div', { class: 'stack loose' }, await records[tab](player, page))),
  ];
}

/** @param {Player} player @param {Page} page @returns {Promise<[string, Child, Child?][]>} */
async function balanceTiles(player, page) {
  const { balance, balances } = player.wallet;
  if (hasOnlyGold(player)) return [[t('gold'), formatNumber(balance)]];
  const catalog = await liveOutline(page);
  // An unreadable catalog has no rarities, and says nothing of what has left it.
  const isKnown = catalog.rarities.length > 0;
  return inCatalogOrder(catalog, Object.keys(balances)).map((id) => {
    const currency = catalog.currencies?.find((listed) => listed.id === id);
    const hasLeft = isKnown && !currency && id !== 'gold';
    const detail = currency?.cap ? t('player.cap', { count: currency.cap }) : hasLeft && t('collection.withdrawn');
    return [currencyName(catalog, id), formatNumber(balances[id]), detail];
  });
}
