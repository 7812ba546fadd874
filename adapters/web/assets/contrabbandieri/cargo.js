// What the player carries, and where it is wanted.
import { emptyState, formatNumber, h, meter, pageHead, t } from '../shell/index.js';
import { goodPicture } from './art.js';
import { cityPath, paths } from './paths.js';
import { region } from './region.js';
import { game, held, isHere, listingOf, seekers } from './state.js';
import { openTrade } from './trade.js';
import { money, offer, unseen } from './widgets.js';

/** @param {import('../shell/index.js').Page} page */
export const cargoPage = ({ signal }) =>
  region(signal, { class: 'stack' }, () => {
    const { items, totalWeight, capacity } = game.inventory;
    const load = t('cargo.load', { weight: totalWeight, capacity });
    const over = totalWeight > capacity;
    return [
      pageHead(t('nav.cargo'), t('cargo.lead')),
      h('section', { class: ['hold', 'panel', 'stack', over && 'overloaded'] },
        h('p', { class: 'row spread' },
          h('strong', null, load),
          h('span', { class: 'muted' }, over ? t('cargo.over') : t('cargo.free', { count: capacity - totalWeight }))),
        meter(totalWeight / capacity, load)),
      items.length > 0
        ? h('ul', { class: 'stalls' }, items.map(holding))
        : emptyState({
          title: t('cargo.empty'),
          text: t('cargo.empty.text'),
          action: h('a', { class: 'button primary', href: paths.market }, t('toMarket')),
        }),
    ];
  });

/** @param {import('./types.js').Inventory['items'][number]} item */
function holding({ itemId, name, quantity, weight }) {
  const cities = seekers(itemId);
  const price = listingOf(itemId)?.sellPrice;
  return h('li', { class: 'stall holding panel', 'data-key': itemId },
    h('span', { class: 'tile' }, goodPicture(itemId)),
    h('div', null, h('h2', null, name), h('p', { class: 'muted small-print' }, t('cargo.weighs', { weight: weight * quantity }))),
    h('p', { class: 'count' }, `×${formatNumber(quantity)}`),
    h('p', { class: 'chips small-print' },
      h('span', { class: 'muted' }, t(cities.length > 0 ? 'good.soughtIn' : 'cargo.unsought')),
      cities.map((city) => (isHere(city)
        ? h('span', { class: 'chip good' }, t('cargo.here', { city: city.name }))
        : h('a', { class: 'chip sought', href: cityPath(city) }, city.name)))),
    price !== undefined && offer(
      [h('span', null, t('cargo.sell'), unseen(name)), ' ', h('span', { class: 'each' }, t('cargo.upTo'), ' ', money(price), ' ', t('cargo.each'))],
      true, () => openTrade('sell', itemId, held(itemId)), { class: 'button price sell' }));
}
