// The album's search and filters, which are kept in the address.
import { h, t } from '../shell/index.js';
import { nameOf, rarityName } from './catalog.js';

/** @import { Entry } from './album-entries.js' */

/** @type {Map<string, (entry: Entry) => boolean>} */
const shows = new Map([
  ['owned', (entry) => entry.copies > 0],
  ['missing', (entry) => entry.copies === 0],
  ['several', (entry) => entry.copies > 1],
]);

/**
 * @param {URLSearchParams} query @param {{sets: string[], rarities: string[], hasCopies: boolean}} choices
 * @param {() => void} onChange
 */
export function albumFilters(query, { sets, rarities, hasCopies }, onChange) {
  /** @param {string} name @param {string[][]} options value and label */
  const select = (name, options) =>
    h('select', { name, 'aria-label': t(`album.filter.${name}`) },
      [['', t(`album.filter.${name}.any`)], ...options].map(([value, label]) =>
        h('option', { value, selected: value === query.get(name) }, label)));

  const inForce = () => [...new FormData(element)].map(([name, value]) => [name, String(value)]).filter(([, value]) => value);

  function oninput() {
    history.replaceState(null, '', `?${new URLSearchParams(inForce())}`);
    onChange();
  }

  const element = h('form', { class: 'filters', role: 'search', onsubmit: (event) => event.preventDefault(), oninput },
    h('input', { type: 'search', name: 'name', value: query.get('name'), placeholder: t('album.filter.name'), 'aria-label': t('album.filter.name') }),
    select('set', sets.map((title) => [title, title])),
    select('rarity', rarities.map((id) => [id, rarityName(id)])),
    select('show', [...shows.keys()].filter((show) => hasCopies || show !== 'several').map((show) => [show, t(`album.${show}`)])));

  /** What the filters let through, in order. @param {Map<string, Entry[]>} sheets */
  function apply(sheets) {
    const { name = '', set, rarity, show } = Object.fromEntries(inForce());
    const sought = name.trim().toLowerCase();
    const isShown = shows.get(show) ?? (() => true);
    const passes = (/** @type {Entry} */ entry) =>
      (!rarity || entry.card.rarity === rarity) && isShown(entry) && (!sought || nameOf(entry.card).toLowerCase().includes(sought));
    return [...sheets].flatMap(([title, entries]) => (set && set !== title ? [] : entries.filter(passes).map((entry) => ({ title, entry }))));
  }

  return { element, apply };
}
