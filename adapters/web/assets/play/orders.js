// The player's orders: opens, and changes to the account.
import { api, h, load, orderDesk, redrawHeader, refresh, save, session, t } from '../shell/index.js';
import { itemTags } from './catalog.js';
import { passwordSettled, sendPassword } from './password.js';
import { gold, refreshBalance } from './purse.js';
import { ensureOwnSeed } from './seeds.js';

/** @import { Call, Draft, Order } from '../sdk/orders.js' */
/** @import { Catalog, Offer } from './types.js' */

/** @param {Offer} offer @param {Catalog['rarities']} rarities @returns {Draft} */
export const openOrder = (offer, rarities) => ({
  method: 'POST',
  path: `/chests/${encodeURIComponent(offer.id)}/open`,
  body: { expected_cost_gold: offer.cost_gold },
  shown: { kind: 'open', name: offer.name, cost: offer.cost_gold, rarities },
  timeout: 10_000,
});

/** @type {Call} */
async function call(method, path, options) {
  if (path === '/me/password') return sendPassword(options);
  const as = session.user()?.id;
  if (path.startsWith('/chests/')) await ensureOwnSeed();
  return api(method, path, { ...options, as });
}

/** @param {Order} order */
function describe({ shown }) {
  if (shown.kind === 'open') return [t('order.open', { chest: shown.name }), ' ', gold(shown.cost)];
  if (shown.kind === 'privacy') return t(shown.isPublic ? 'order.public' : 'order.private');
  return t(`order.${shown.kind}`, shown);
}

/** @param {Order} order */
function outcome({ shown, result }) {
  if (shown.kind === 'open') return itemTags(shown, result.items);
  if (shown.kind === 'password') return h('p', null, t('account.password.changed'));
  return null;
}

/** @param {Order} order */
async function settled({ shown, state }) {
  if (shown.kind === 'password') passwordSettled(state);
  if (state === 'cancelled') return;
  if (shown.kind === 'open') {
    refreshBalance();
    if (/^\/play(\/album|\/history.*)?\/?$/.test(location.pathname)) refresh();
  }
  if (shown.kind === 'nickname') {
    // The result may be older than a change made on another device.
    const profile = await api('GET', '/me/profile').catch(() => null);
    if (profile) session.rename(profile.nickname);
    redrawHeader();
    if (location.pathname === '/play/account') refresh();
  }
}

/** Version 1.0.0 kept one unfinished open for each player. @param {(draft: Draft, key: string) => void} adopt */
function inherit(adopt) {
  const slot = `opening.${session.user()?.id}`;
  const old = load(slot);
  if (typeof old?.key !== 'string') return;
  adopt(openOrder(old, []), old.key);
  save(slot, null);
}

export const orders = orderDesk({ lookup: '/me/order', call, describe, outcome, settled, inherit });
