// The market of the player's city.
import { formatNumber, h, pageHead, t } from '../shell/index.js';
import { glyphs, goodPicture } from './art.js';
import { currentEvents, eventCard } from './events.js';
import { region } from './region.js';
import { game, held, movedAt } from './state.js';
import { openTrade } from './trade.js';
import { chip, money, offer, unseen } from './widgets.js';

/** How long a price that moved stays marked. */
const MOVED_MS = 2500;

/** @param {import('../shell/index.js').Page} page */
export const marketPage = ({ signal }) =>
  region(signal, { class: 'stack' }, () => {
    const { city, items } = game.market;
    const events = currentEvents().filter((event) => event.cityId === null || event.cityId === city.id);
    return [
      pageHead(t('market.title', { city: city.name }), t('market.lead')),
      events.length > 0 && h('section', { class: 'panel grid', 'aria-label': t('event.title') }, events.map(eventCard)),
      h('ul', { class: 'stalls' }, items.map(stall)),
    ];
  });

/** @param {import('./types.js').Listing} listing */
function stall({ itemId, name, weight, trend, buyPrice, sellPrice }) {
  const modifier = game.market.city.itemModifiers[itemId] ?? 1;
  const moved = performance.now() - (movedAt.get(itemId) ?? -Infinity) < MOVED_MS;
  const aboard = held(itemId);
  /** @param {'buy' | 'sell'} side @param {number} price @param {boolean} possible */
  const button = (side, price, possible) =>
    offer([h('span', null, t(`trade.${side}`), unseen(name)), ' ', money(price)],
      possible, () => openTrade(side, itemId), { class: ['button', 'price', side] });
  return h('li', { class: ['stall', 'panel', moved && 'moved'], 'data-key': itemId },
    h('span', { class: 'tile' }, goodPicture(itemId)),
    h('div', null,
      h('h2', null, name),
      h('p', { class: 'muted small-print' },
        t('good.weight', { weight }), aboard > 0 && [' · ', h('strong', null, t('good.aboard', { count: formatNumber(aboard) }))])),
    h('p', { class: 'chips' },
      chip(`trend ${{ up: 'warn', down: 'info', steady: '' }[trend]}`, glyphs[trend], t(`trend.${trend}`)),
      modifier !== 1 && h('span', { class: ['chip', modifier < 1 ? 'good' : 'sought'] }, t(modifier < 1 ? 'market.cheap' : 'market.sought'))),
    h('div', { class: 'pair' }, button('buy', buyPrice, true), button('sell', sellPrice, aboard > 0)));
}
