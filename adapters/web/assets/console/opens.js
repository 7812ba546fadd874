// A player's opens, as a list and one by one.
import { emptyState, formatNumber, h, pagedTable, t, table } from '../shell/index.js';
import { read, readAll } from './admin.js';
import { chestName, outlineAt, rarityTag } from './catalogs.js';
import { checkPanel } from './check.js';
import { backLink, facts, moment, movement, titled, versionTag } from './parts.js';
import { replayPanel } from './replay.js';

/** @import { Page } from '../shell/index.js' */
/** @import { Item, Open } from '../play/types.js' */
/** @import { Outline, Player } from './types.js' */
/** @typedef {Open & {catalog: Outline}} PastOpen */

/** @param {Player} player @param {Page} page */
export async function opensTab({ profile }, page) {
  const path = `/players/${profile.user_id}/opens`;
  if (profile.is_deleted) return emptyState({ title: t('opens.erased'), text: t('opens.erased.text'), icon: 'chest' });
  if (page.params.item) return oneOpen(profile.user_id, page.params.item, page);
  const empty = emptyState({ title: t('opens.none'), icon: 'chest' });
  const list = await pagedTable({
    load: async (query) => withCatalogs(await read(path + query, page), page),
    empty,
    columns: [
      {
        label: t('open'),
        cell: (/** @type {PastOpen} */ open) => h('div', { class: 'open-row' },
          h('div', null, titled(
            h('a', { href: `#${path}/${open.open_id}` }, chestName(open.catalog, open.chest_id)),
            moment(open.created_at))),
          h('div', { class: 'row' }, open.items.map((item) => rarityTag(open.catalog, item.rarity, outcomeOf(item))))),
      },
      { label: t('open.net'), class: 'number', cell: (open) => movement(open.converted_gold - open.spent_gold) },
      { label: t('balance'), class: 'number roomy', cell: (open) => formatNumber(open.balance) },
    ],
  });
  return list === empty ? empty : [replayPanel(profile.user_id, page), list];
}

/**
 * Gives each open of a page the catalog that it was opened under.
 * @param {{items: Open[], next_cursor: string | null}} opens @param {Page} page
 */
async function withCatalogs(opens, page) {
  const items = [];
  for (const open of opens.items) items.push({ ...open, catalog: await outlineAt(open.roll.catalog_version, page) });
  return { ...opens, items };
}

/** @param {Item} item */
const outcomeOf = (item) => item.name ?? h('i', { class: 'muted' }, t('open.converted', { rarity: item.rarity, count: item.converted_gold ?? 0 }));

/** @param {number} userId @param {string} id @param {Page} page */
async function oneOpen(userId, id, page) {
  const path = `/players/${userId}/opens`;
  for await (const open of readAll(path, page)) {
    if (open.open_id !== id) continue;
    return [backLink(path, t('opens.all')), await describe(open, page), checkPanel(userId, id, page), replayPanel(userId, page, open)];
  }
  return emptyState({ title: t('open.unknown'), icon: 'search', action: backLink(path, t('opens.all')) });
}

/** @param {Open} open @param {Page} page */
async function describe(open, page) {
  const catalog = await outlineAt(open.roll.catalog_version, page);
  return h('section', { class: 'panel stack' },
    h('div', null, h('h2', null, chestName(catalog, open.chest_id)), h('p', { class: 'muted' }, moment(open.created_at))),
    h('div', { class: 'grid halves' },
      h('div', { class: 'stack' },
        table(open.items, [
          { label: t('card'), cell: (item) => (item.card_id ? titled(item.name, h('code', null, item.card_id)) : outcomeOf(item)) },
          { label: t('rarity'), cell: (item) => rarityTag(catalog, item.rarity) },
        ]),
        open.items.some((item) => !item.card_id) && h('p', { class: 'muted' }, t('open.converted.why'))),
      facts([
        [t('open.spent'), formatNumber(open.spent_gold)],
        [t('open.refund'), formatNumber(open.converted_gold)],
        [t('open.balance'), formatNumber(open.balance)],
        [t('open.id'), h('code', null, open.open_id)],
        [t('catalog'), versionTag(open.roll.catalog_version)],
        [t('open.commitment'), h('code', null, open.roll.commitment)],
        [t('open.clientSeed'), h('code', null, open.roll.client_seed)],
        [t('open.nonce'), String(open.roll.nonce)],
      ])));
}
