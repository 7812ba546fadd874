// Gold: a sum of it, and the balance in the header.
import { api, fill, formatNumber, h, session, t } from '../shell/index.js';

/** @param {number} amount @param {Intl.NumberFormatOptions} [format] */
export const gold = (amount, format) =>
  h('span', { class: 'gold' },
    h('span', { class: 'coin' }), formatNumber(amount, format), h('span', { class: 'visually-hidden' }, ` ${t('gold.unit')}`));

const link = h('a', { class: 'purse', href: '/play/history' });

/** @type {{owner: number | undefined, balance: number} | null} */
let known = null;

export function purse() {
  const balance = known && known.owner === session.user()?.id ? known.balance : null;
  link.hidden = balance === null;
  fill(link, balance !== null && gold(balance, balance < 1e6 ? undefined : { notation: 'compact' }));
  return link;
}

/** @param {number} balance */
export function showBalance(balance) {
  known = { owner: session.user()?.id, balance };
  purse();
}

/** If the server does not answer, the last balance stays. @param {AbortSignal} [signal] */
export function refreshBalance(signal) {
  api('GET', '/me/wallet', { signal }).then(({ balance }) => showBalance(balance), () => {});
}
