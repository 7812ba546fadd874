// The tray at the foot of every page: each order's outcome, or its price with Send and Cancel.
import { isUndecided } from '../sdk/orders.js';
import { actionButton } from './controls.js';
import { fill, h } from './dom.js';
import { guarded } from './guard.js';
import { errorText } from './http.js';
import { language, t } from './i18n.js';

/** @import { Failure, Order, Orders, State } from '../sdk/orders.js' */
/** @import { DeskOptions } from './desk.js' */

/** @type {Partial<Record<State, string>>} */
const tones = { unsent: 'warn', unknown: 'warn', abandoned: 'warn', done: 'good', refused: 'bad' };

/** @param {Pick<DeskOptions, 'describe' | 'outcome'> & {orders: Orders, asError: (failure: Failure) => Error}} options */
export function orderTray({ orders, describe, outcome, asError }) {
  const element = h('section', { class: 'orders', tabindex: -1, 'aria-live': 'polite' });
  const reminder = h('p', { class: 'notice bad', role: 'alert' });
  /** @type {Map<string, {card: HTMLElement, look: string}>} By key. A card is rebuilt only when it would look different. */
  const cards = new Map();
  element.append(reminder);

  /** @param {Order} order */
  function buttons(order) {
    const { key, state, canSend, retryAt = 0 } = order;
    if (state === 'sending') return [];
    if (!isUndecided(order)) return [actionButton(t('order.ok'), () => orders.acknowledge(key))];
    return [
      canSend && guarded(actionButton(t('order.send'), () => orders.send(key), { class: 'button primary' }), retryAt - Date.now()),
      guarded(actionButton(t('shell.cancel'), () => orders.cancel(key))),
    ];
  }

  /** @param {Order} order */
  function content(order) {
    const { state, failure, canSend } = order;
    const isWaiting = state === 'unsent' || state === 'unknown';
    return [
      h('div', { class: 'order-text' },
        h('p', { class: 'order-title' }, describe(order)),
        h('p', null,
          h('b', { class: tones[state] }, t(`order.${state}`)),
          failure && ` ${errorText(asError(failure))}`,
          isWaiting && ` ${t(canSend ? 'order.choose' : 'order.cancelOnly')}`),
        state === 'done' && outcome?.(order)),
      h('div', { class: 'actions' }, buttons(order)),
    ];
  }

  /** @param {Order[]} shown */
  function draw(shown) {
    const hadFocus = element.contains(document.activeElement);
    for (const [key, { card }] of cards) {
      if (shown.some((order) => order.key === key)) continue;
      card.remove();
      cards.delete(key);
    }
    for (const order of shown) {
      const look = JSON.stringify([order.state, order.failure?.status, order.failure?.code, order.retryAt, language()]);
      const known = cards.get(order.key);
      if (known?.look === look) continue;
      const card = known?.card ?? element.appendChild(h('article', { class: 'order' }));
      card.dataset.state = order.state;
      fill(card, content(order));
      cards.set(order.key, { card, look });
    }
    if (!shown.some(isUndecided)) reminder.textContent = '';
    element.ariaLabel = t('order.tray');
    element.hidden = shown.length === 0;
    if (hadFocus && !element.contains(document.activeElement)) focus();
    if (hadFocus && element.hidden) document.querySelector('main')?.focus({ preventScroll: true });
  }

  const focus = () => element.focus({ preventScroll: true });

  /** Says why a new order was not placed. */
  function insist() {
    reminder.textContent = t('order.first');
  }

  return { element, draw, focus, insist };
}
