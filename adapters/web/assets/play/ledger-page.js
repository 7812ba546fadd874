// The player's ledger, of one currency or of all.
import { api, h, pagedTable, redraw, t } from '../shell/index.js';
import { GOLD } from './amounts.js';
import { dated, historyHead, nothingYet, reasonName } from './history.js';
import { movementPages } from './ledger.js';
import { currencyName, sum } from './money.js';
import { loadWallet, otherCurrencies } from './purse.js';
import { debtNotice, paidParts } from './standing.js';

/** @import { Movement } from './ledger.js' */
/** @import { Wallet } from './purse.js' */

const ALL = 'all';

/** @param {import('../shell/index.js').Page} page */
export async function ledgerPage(page) {
  const wallet = await loadWallet(page.signal);
  const ids = [GOLD, ...otherCurrencies(wallet)];
  const hasOthers = ids.length > 1;
  const chosen = ids.find((id) => id === page.query.get('currency')) ?? ALL;
  const figure = (/** @type {Movement} */ { currency }, /** @type {number} */ amount, format = {}) =>
    sum(wallet, currency, amount, { ...format, bare: true });

  const ledger = await pagedTable({
    load: movementPages((query) => api('GET', `/me/transactions${query}&${new URLSearchParams({ currency: chosen })}`, page)),
    empty: nothingYet(),
    columns: [
      { label: t('history.what'), class: 'movement', cell: (movement) => describe(wallet, movement, hasOthers && chosen === ALL) },
      {
        label: t(hasOthers ? 'history.amount' : 'history.gold'),
        class: 'number change',
        cell: (movement) => h('span', { class: movement.received > movement.paid ? 'good' : null },
          figure(movement, movement.received - movement.paid, { signDisplay: 'exceptZero' })),
      },
      { label: t('history.balance'), class: 'number balance', cell: (movement) => figure(movement, movement.balance) },
    ],
  });
  return [historyHead(wallet), debtNotice(wallet, wallet.debts), paidParts(wallet), hasOthers && currencyFilter(wallet, ids, chosen), ledger];
}

/** @param {Wallet} wallet @param {string[]} ids @param {string} chosen */
function currencyFilter(wallet, ids, chosen) {
  /** @param {{target: HTMLSelectElement}} event */
  async function choose({ target }) {
    history.replaceState(null, '', `?${new URLSearchParams({ currency: target.value })}`);
    await redraw();
    document.getElementById('currency')?.focus();
  }
  return h('select', { id: 'currency', 'aria-label': t('history.currency'), value: chosen, onchange: choose },
    h('option', { value: ALL }, t('history.currency.all')),
    ids.map((id) => h('option', { value: id }, currencyName(wallet, id))));
}

/** @param {Wallet} wallet @param {Movement} movement @param {boolean} namesCurrency */
function describe(wallet, { reason, currency, openId, paid, received, bonus, repaid, time }, namesCurrency) {
  const converted = openId === null ? 0 : received - bonus;
  const details = [
    namesCurrency && currencyName(wallet, currency),
    converted > 0 && t(paid > repaid ? 'history.refund' : 'history.conversions', { paid, received: converted }),
    bonus > 0 && t('history.bonus', { bonus }),
    openId !== null && repaid > 0 && t('history.repaid', { repaid }),
  ].filter(Boolean);
  return [...dated(reasonName(reason), time), details.length > 0 && h('div', null, h('small', { class: 'muted' }, details.join(' · ')))];
}
