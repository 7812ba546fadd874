// The map, and the city chosen on it.
import { formatNumber, h, icon, reducedMotion, svg, t, toast } from '../shell/index.js';
import { boat, glyphs } from './art.js';
import { chart, course, placeOn, viewBox } from './chart.js';
import { currentEvents, eventCard } from './events.js';
import { act, doneText } from './orders.js';
import { cityPath, paths } from './paths.js';
import { region } from './region.js';
import { changed, cityOf, game, held, isHere, specialities } from './state.js';
import { fact, goodChip, money, offer, unseen } from './widgets.js';

/** @typedef {import('./types.js').City} City */

/** @param {import('../shell/index.js').Page} page */
export function mapPage({ signal, query, setTitle }) {
  setTitle(t('nav.map'));
  let chosenId = query.get('city');
  const chosen = () => cityOf(chosenId) ?? cityOf(game.player.currentCity.id) ?? game.market.city;
  const details = region(signal, { class: 'city panel stack', role: 'region', 'aria-labelledby': 'city-name' },
    () => cityDetails(chosen(), signal));

  /** @param {City} city */
  function choose(city) {
    chosenId = city.id;
    history.replaceState(null, '', cityPath(city));
    changed();
    // The next Tab reaches the way there, and on a phone it comes into view.
    details.focus({ preventScroll: true });
    details.scrollIntoView({ block: 'nearest', behavior: reducedMotion() ? 'instant' : 'smooth' });
  }

  return h('div', { class: 'atlas' },
    h('h1', { class: 'visually-hidden' }, t('nav.map')),
    h('figure', null,
      h('div', { class: 'map' }, chart(game.cities), region(signal, { class: 'pins', role: 'group', 'aria-label': t('map.cities') }, () => pins(chosen(), choose))),
      h('figcaption', { class: 'legend' },
        h('span', null, h('span', { class: 'risk low', 'aria-hidden': true }, '1'), t('city.risk')),
        h('span', null, h('span', { class: 'coin' }), t('city.fare')),
        h('span', null, eventFlag(), t('map.event')),
        h('span', null, h('span', { class: 'you' }, boat()), t('map.you')))),
    h('div', { class: 'stack' }, details, region(signal, { class: 'panel stack' }, news)));
}

const eventFlag = () => h('span', { class: 'event-flag' }, icon(glyphs.bolt));

/** A city's risk, coloured by its place among this world's. @param {City} city */
function riskBadge(city) {
  const share = city.riskLevel / Math.max(1, ...game.cities.map((other) => other.riskLevel));
  return h('span', { class: ['risk', share > 0.7 ? 'high' : share > 0.35 ? 'middling' : 'low'] }, formatNumber(city.riskLevel));
}

/** @param {City} chosen @param {(city: City) => void} choose */
function pins(chosen, choose) {
  const here = game.cities.find(isHere) ?? chosen;
  return [
    svg('svg', { viewBox, 'aria-hidden': true }, here !== chosen && svg('path', { class: 'course', d: course(here, chosen) })),
    game.cities.map((city) => {
      const events = currentEvents().filter((event) => event.cityId === city.id);
      return h('button', {
        class: ['pin', isHere(city) && 'here'],
        type: 'button',
        'data-key': city.id,
        style: placeOn(city),
        'aria-pressed': city === chosen,
        onclick: () => choose(city),
      },
      h('span', { class: 'pin-label' },
        h('b', null, city.name), unseen(t(isHere(city) ? 'map.you' : 'city.fare')), !isHere(city) && money(city.travelCost)),
      unseen(t('city.risk')),
      riskBadge(city),
      events.length > 0 && [eventFlag(), unseen(events.map((event) => event.name).join(', '))]);
    }),
    h('span', { class: 'you', style: placeOn(here) }, boat()),
  ];
}

/** @param {City} city @param {'cheap' | 'sought'} kind */
function trades(city, kind) {
  const goods = specialities(city, kind);
  return goods.length > 0 && h('div', { 'data-key': kind },
    h('h3', { class: 'eyebrow' }, t(`city.${kind}`)),
    h('p', { class: 'chips' }, goods.map(({ itemId, name }) => (kind === 'sought' && held(itemId) > 0
      ? goodChip(itemId, t('city.aboard', { name, count: held(itemId) }), 'good')
      : goodChip(itemId, name)))));
}

/** @param {City} city @param {AbortSignal} signal */
function cityDetails(city, signal) {
  const short = city.travelCost - game.player.money;
  return [
    h('div', null,
      h('p', { class: 'eyebrow' }, t(isHere(city) ? 'map.you' : 'city.destination')),
      h('h2', { id: 'city-name' }, city.name),
      h('p', { class: 'muted' }, city.description)),
    h('dl', { class: 'facts' },
      fact(t('city.risk'), riskBadge(city)),
      fact(t('city.police'), `×${formatNumber(city.policePressure, { maximumFractionDigits: 2 })}`),
      fact(t('city.fare'), isHere(city) ? '–' : money(city.travelCost))),
    trades(city, 'cheap'),
    trades(city, 'sought'),
    isHere(city)
      ? h('div', { class: 'stack', 'data-key': 'here' },
        h('div', { class: 'pair' },
          h('a', { class: 'button primary', href: paths.market }, icon(glyphs.scales), t('nav.market')),
          h('a', { class: 'button', href: paths.missions }, icon('flag'), t('nav.missions'))),
        h('p', { class: 'muted small-print' }, t('map.hint')))
      : h('div', { class: 'stack', 'data-key': `to ${city.id}` },
        offer([t('city.travel', { city: city.name }), money(city.travelCost)], short <= 0,
          () => travel(cityOf(city.id) ?? city, signal), { class: 'button primary' }),
        short > 0 && h('p', { class: 'notice warn' }, t('city.short', { count: short }))),
  ];
}

/** @param {City} city @param {AbortSignal} signal */
function travel(city, signal) {
  /** @type {import('./orders.js').Shown} */
  const shown = { kind: 'travel', name: city.name, count: city.travelCost };
  return act({ path: '/player/travel', body: { cityId: city.id }, shown }, signal, (journey) => toast(doneText(shown, journey), 'good'));
}

function news() {
  const events = currentEvents();
  return [h('h2', null, t('event.title')), events.length > 0 ? events.map(eventCard) : h('p', { class: 'muted' }, t('event.none'))];
}
