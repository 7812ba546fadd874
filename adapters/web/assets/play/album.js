// A collection against the catalog, by set and rarity.
import { api, dialog, emptyState, fill, formatDateTime, h, meter, pageHead, t } from '../shell/index.js';
import { cardFace } from './card.js';
import { asWords, loadCatalog, rarityName, rarityTag, tierOf } from './catalog.js';

/** @import { Card, Catalog, Owned } from './types.js' */
/** @import { Page } from '../shell/index.js' */
/** @typedef {{card: Card, group: string, obtained: string | undefined}} Entry */

/** Only so many cards are drawn before the reader nears the end, whatever the catalog's size. */
const BATCH = 60;

/** @param {Page} page */
export async function albumPage(page) {
  const [catalog, owned] = await Promise.all([loadCatalog(page), api('GET', '/me/collection', page)]);
  const ownedIds = new Set(owned.map((/** @type {{card_id: string}} */ card) => card.card_id));
  const lead = catalog.cards.every((card) => ownedIds.has(card.id)) ? 'album.lead.complete' : 'album.lead';
  return [
    pageHead(t('album'), t(owned.length ? lead : 'album.lead.empty'),
      !owned.length && h('a', { class: 'button primary', href: '/play' }, t('front.start'))),
    album(page, catalog, owned),
  ];
}

/** Every card in the album's order. One that has left the catalog comes last. @param {Catalog} catalog @param {Owned[]} owned @returns {Entry[]} */
function entriesOf(catalog, owned) {
  const obtained = new Map(owned.map((card) => [card.card_id, card.obtained_at]));
  const ranks = new Map(catalog.rarities.map(({ id }, rank) => [id, rank]));
  const listed = new Set(catalog.cards.map(({ id }) => id));
  const sets = Map.groupBy(catalog.cards, (card) => card.set);
  return [
    ...[...sets].flatMap(([set, cards]) => {
      const group = set ? asWords(set) : t(sets.size > 1 ? 'album.loose' : 'odds.cards');
      return cards
        .sort((a, b) => Number(ranks.get(a.rarity)) - Number(ranks.get(b.rarity)))
        .map((card) => ({ card, group, obtained: obtained.get(card.id) }));
    }),
    ...owned.filter((card) => !listed.has(card.card_id)).map((card) =>
      ({ card: { id: card.card_id, name: card.name, rarity: card.rarity }, group: t('album.retired'), obtained: card.obtained_at })),
  ];
}

/** @param {import('../shell/index.js').Child} label @param {Entry[]} entries @param {string} [tier] */
function progress(label, entries, tier) {
  const count = entries.filter((entry) => entry.obtained).length;
  const text = t('album.count', { count, total: entries.length });
  return h('div', { class: ['progress', tier] }, h('div', null, label, h('span', { class: 'muted' }, text)), meter(count / entries.length, text));
}

/** @param {Page} page @param {Catalog} catalog @param {Owned[]} owned */
export function album({ query, signal }, catalog, owned) {
  const entries = entriesOf(catalog, owned);
  const groups = Map.groupBy(entries, (entry) => entry.group);
  const rarities = Map.groupBy(entries, (entry) => entry.card.rarity);
  const rarityIds = catalog.rarities.map(({ id }) => id).filter((id) => rarities.has(id));

  const sheets = h('div', { class: 'sheets' });
  const more = h('button', { class: 'button', type: 'button', onclick: drawBatch }, t('shell.more'));
  /** @type {Entry[]} */
  let waiting = [];
  /** @type {{group: string, list: HTMLElement} | null} */
  let sheet = null;

  function drawBatch() {
    for (const entry of waiting.splice(0, BATCH)) {
      if (sheet?.group !== entry.group) {
        sheet = { group: entry.group, list: h('ul', { class: 'cards' }) };
        sheets.append(h('section', { class: 'stack' }, progress(h('h2', null, entry.group), groups.get(entry.group) ?? []), sheet.list));
      }
      sheet.list.append(h('li', null,
        h('button', { class: 'card-button', type: 'button', onclick: () => showCard(catalog, entry) },
          cardFace(catalog, entry.card, { missing: !entry.obtained }))));
    }
    more.hidden = waiting.length === 0;
  }

  /** @returns {string[][]} the filters in force */
  function applyFilters() {
    const chosen = [...new FormData(filters)].map(([name, value]) => [name, String(value)]).filter(([, value]) => value);
    const { name = '', set, rarity, show } = Object.fromEntries(chosen);
    const sought = name.trim().toLowerCase();
    waiting = entries.filter(({ card, group, obtained }) =>
      (!set || group === set) && (!rarity || card.rarity === rarity) && (!show || (show === 'owned') === Boolean(obtained))
      && card.name.toLowerCase().includes(sought));
    sheet = null;
    fill(sheets, waiting.length === 0 && emptyState({ title: t('album.none'), text: t('album.none.text'), icon: 'search' }));
    drawBatch();
    return chosen;
  }

  /** @param {string} name @param {string[][]} options value and label */
  const select = (name, options) =>
    h('select', { name, 'aria-label': t(`album.filter.${name}`) },
      [['', t(`album.filter.${name}.any`)], ...options].map(([value, label]) => h('option', { value, selected: value === query.get(name) }, label)));
  const filters = h('form', {
    class: 'filters', role: 'search',
    onsubmit: (event) => event.preventDefault(),
    oninput: () => history.replaceState(null, '', `?${new URLSearchParams(applyFilters())}`),
  },
  h('input', { type: 'search', name: 'name', value: query.get('name'), placeholder: t('album.filter.name'), 'aria-label': t('album.filter.name') }),
  select('set', [...groups.keys()].map((group) => [group, group])),
  select('rarity', rarityIds.map((id) => [id, rarityName(id)])),
  select('show', [['owned', t('album.owned')], ['missing', t('album.missing')]]));
  applyFilters();

  const nearEnd = new IntersectionObserver((seen) => seen.some((one) => one.isIntersecting) && drawBatch(), { rootMargin: '600px' });
  nearEnd.observe(more);
  signal.addEventListener('abort', () => nearEnd.disconnect());

  return [
    h('div', { class: 'panel tally' },
      progress(h('b', null, t('album.total')), entries),
      rarityIds.map((id) => progress(rarityTag(catalog, id), rarities.get(id) ?? [], tierOf(catalog, id)))),
    filters, sheets, more,
  ];
}

/** @param {Catalog} catalog @param {Entry} entry */
const showCard = (catalog, { card, group, obtained }) =>
  dialog({
    title: group,
    class: 'card-dialog',
    body: () => [
      cardFace(catalog, card, { missing: !obtained }),
      h('p', { class: 'muted center' }, obtained ? t('album.obtained', { time: formatDateTime(obtained) }) : t('album.notYet')),
    ],
  });
