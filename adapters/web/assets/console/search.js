// From what a complaint holds to the player.
import { emptyState, formatDate, h, navigate, pageHead, t, table } from '../shell/index.js';
import { can } from './access.js';
import { read } from './admin.js';
import { nameOf, searchBox, standing, titled } from './parts.js';
import { findPurchase, isReference, referencePath } from './purchases.js';

/** @import { Page } from '../shell/index.js' */
/** @import { Profile } from './types.js' */

/** The server gives no more matches by name than this. */
const searchLimit = 20;

/** The shape of the ids in each tab of a player's page. */
const idShapes = { opens: /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/, smuggling: /^[0-9a-f]{16}$/ };

/** @param {Page} page */
export async function searchPage(page) {
  const query = (page.query.get('q') ?? '').replace(/\s+/g, ' ').trim();
  /** @type {Profile[] | null} */
  const found = query ? await read(`/players?q=${encodeURIComponent(query)}`, page) : null;
  const path = found && await (found.length ? recordPath(query, found, page) : playerlessPurchasePath(query, page));
  if (path) return void navigate(path, { replace: true });
  return [
    pageHead(t('players'), t('search.lead')),
    searchBox(t('search.label'), { value: query, required: true, maxlength: 500, autofocus: true },
      (q) => navigate(`/players?${new URLSearchParams({ q })}`)),
    results(found),
  ];
}

/** Where the id of an open, a mission or a purchase leads. @param {string} query @param {Profile[]} found @param {Page} page */
async function recordPath(query, found, page) {
  const id = query.toLowerCase();
  // A name may look like an id too.
  const owner = found.find(({ user_id: userId, email, nickname }) =>
    String(userId) !== id && ![email, nickname].some((name) => name.toLowerCase().startsWith(id)));
  if (!owner) return null;
  // A shop's id may have any shape: Apple's look like a mission's, and a short one like a user's.
  const purchase = await findPurchase(owner.user_id, query, page);
  if (purchase) return found.length === 1 && `/players/${owner.user_id}/purchases/${purchase.purchase_id}`;
  const [tab] = Object.entries(idShapes).find(([, shape]) => shape.test(id)) ?? [];
  return tab && `/players/${owner.user_id}/${tab}/${id}`;
}

/** A receipt may be of a purchase that still waits for its player. @param {string} query @param {Page} page */
async function playerlessPurchasePath(query, page) {
  if (!can('purchases') || !isReference(query)) return null;
  const { items } = await read(referencePath(query), page);
  return items.length > 0 && referencePath(query);
}

/** @param {Profile[] | null} found */
function results(found) {
  if (!found) return emptyState({ title: t('search.start'), text: t('search.start.text'), icon: 'users' });
  if (!found.length) return emptyState({ title: t('search.none'), text: t('search.none.text'), icon: 'search' });
  return [
    table(found, [
      {
        label: t('player'),
        cell: (profile) => titled(
          h('span', { class: 'row' }, h('a', { href: `#/players/${profile.user_id}` }, h('b', null, nameOf(profile))), standing(profile)),
          profile.email || (!profile.is_deleted && t('player.noEmail'))),
      },
      { label: t('player.joined'), class: 'number roomy', cell: (profile) => formatDate(profile.created_at) },
      { label: t('player.id'), class: 'number', cell: (profile) => String(profile.user_id) },
    ]),
    found.length >= searchLimit && h('p', { class: 'notice' }, t('search.more')),
  ];
}
