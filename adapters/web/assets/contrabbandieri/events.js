// World events, and what each does.
import { formatDuration, formatNumber, h, icon, t } from '../shell/index.js';
import { glyphs } from './art.js';
import { secondsUntil } from './clock.js';
import { cityOf, game, listingOf } from './state.js';
import { chip, goodChip, signed } from './widgets.js';

export const currentEvents = () => game.events.filter((event) => secondsUntil(event.endsAt) > 0);

/** @param {number} modifier */
const change = (modifier) => formatNumber(modifier - 1, { style: 'percent', ...signed });

/** @param {import('./types.js').WorldEvent} event */
export const eventCard = (event) =>
  h('article', { class: 'event', 'data-key': event.id },
    h('span', { class: 'event-mark' }, icon(glyphs.bolt)),
    h('div', null,
      h('p', null, h('strong', null, event.name)),
      h('p', { class: 'muted small-print' },
        cityOf(event.cityId)?.name ?? t('event.everywhere'), ' · ', t('event.endsIn', { time: formatDuration(secondsUntil(event.endsAt)) })),
      h('p', { class: 'event-story' }, event.description),
      h('p', { class: 'chips' },
        event.priceModifier !== 1 && chip('', glyphs.scales, `${t('event.prices')} ${change(event.priceModifier)}`),
        Object.entries(event.itemModifiers).map(([id, modifier]) => goodChip(id, `${listingOf(id)?.name ?? id} ${change(modifier)}`)),
        event.policeModifier !== 1 && chip(event.policeModifier > 1 ? 'bad' : 'good', 'shield', `${t('city.police')} ${change(event.policeModifier)}`))));
