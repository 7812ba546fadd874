// From what a complaint holds to the player.
import { emptyState, formatDate, h, icon, navigate, pageHead, t, table } from '../shell/index.js';
import { read } from './admin.js';
import { nameOf, standing, titled } from './parts.js';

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
  const id = query.toLowerCase();
  const [tab] = Object.entries(idShapes).find(([, shape]) => shape.test(id)) ?? [];
  // A name may look like an id too.
  const owner = tab && found?.find(({ email, nickname }) => ![email, nickname].some((name) => name.toLowerCase().startsWith(id)));
  if (owner) return void navigate(`/players/${owner.user_id}/${tab}/${id}`, { replace: true });
  return [pageHead(t('players'), t('search.lead')), searchBox(query), results(found)];
}

/** @param {string} query */
function searchBox(query) {
  const input = h('input', {
    type: 'search', value: query, required: true, maxlength: 500, autofocus: true, autocomplete: 'off', autocapitalize: 'none',
    spellcheck: 'false', 'aria-label': t('search.label'), placeholder: t('search.label'),
  });
  function search(/** @type {Event} */ event) {
    event.preventDefault();
    navigate(`/players?${new URLSearchParams({ q: input.value })}`);
  }
  return h('form', { class: 'search', role: 'search', onsubmit: search },
    input, h('button', { class: 'button primary' }, icon('search'), h('span', null, t('search.submit'))));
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
          profile.email),
      },
      { label: t('player.joined'), class: 'number roomy', cell: (profile) => formatDate(profile.created_at) },
      { label: t('player.id'), class: 'number', cell: (profile) => String(profile.user_id) },
    ]),
    found.length >= searchLimit && h('p', { class: 'notice' }, t('search.more')),
  ];
}
