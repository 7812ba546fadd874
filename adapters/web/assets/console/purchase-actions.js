// Paying a purchase, refunding it, and reversing a refund.
import { isNothing } from '../play/amounts.js';
import { dialog, fill, h, t, toast } from '../shell/index.js';
import { can } from './access.js';
import { admin } from './admin.js';
import { bundleText, repaidNotice, sumText } from './money.js';
import { askToChange } from './noted-change.js';
import { countField, named, nameOf, smallButton } from './parts.js';

/** @import { Names, Profile, Purchase, Wallet } from './types.js' */
/** @typedef {'pay' | 'refund' | 'reverse-refund'} Action names both the route and the messages */

/** @type {Record<string, Action[] | undefined>} By state. */
const actions = { held: ['pay', 'refund'], waiting: ['pay', 'refund'], paid: ['refund'], refunded: ['reverse-refund'] };

/** @param {Names} names @param {Purchase} purchase */
export const purchaseButtons = (names, purchase) => can('purchases') && actions[purchase.state]?.map((action) =>
  smallButton(t(action), () => ask(names, purchase, action), { pay: 'primary', refund: 'bad', 'reverse-refund': '' }[action]));

/** @param {Names} names @param {Purchase} purchase @param {Action} action */
function ask(names, purchase, action) {
  const { purchase_id: id, product_id: product, transaction_id: transaction, given, paid_at: paidAt } = purchase;
  const effect = paidAt ? t(`${action}.text`, { bundle: bundleText(names, given ?? {}) }) : t(`${action}.text.unpaid`);
  askToChange({
    title: t(`${action}.title`),
    text: [
      h('p', null, h('b', null, product), h('small', { class: 'reference' }, t('purchase.transaction'), ' ', h('code', null, transaction))),
      h('p', null, effect),
      action !== 'pay' && h('p', { class: 'notice warn' }, t('refund.noMoney')),
    ],
    submit: t(`${action}.submit`),
    danger: action === 'refund',
    fields: action === 'pay' && payeeField(purchase),
    method: 'POST',
    path: `/purchases/${id}/${action}`,
    body: ({ payee }) => (payee ? { user_id: Number(payee) } : {}),
    done: (answer) => tellOutcome(names, answer),
  });
}

/** A payment cannot be moved to another player, so the field shows whose id has been typed. @param {Purchase} purchase */
function payeeField({ user_id: userId }) {
  const hint = h('span', { role: 'status' });
  let latest = '';

  /** @param {string} typed */
  async function identify(typed) {
    latest = typed;
    fill(hint, t('pay.payee.hint'));
    if (!can('players:read') || !/^\d+$/.test(typed)) return;
    /** @type {Profile[] | null} */
    const found = await admin('GET', `/players?q=${typed}`).catch(() => null);
    if (!found || typed !== latest) return;
    const payee = found.find((profile) => String(profile.user_id) === typed);
    fill(hint, payee ? [h('b', null, nameOf(payee)), ' ', payee.email] : t('error.USER_NOT_FOUND'));
  }
  identify(String(userId ?? ''));
  return countField(t('player.id'), { name: 'payee', value: userId, hint, oninput: (event) => identify(event.target.value) });
}

/** It goes by the state that the server found, which a shop or a colleague may have changed. @param {Names} names @param {Purchase & Wallet} answer */
function tellOutcome(names, { state, problem, debts = {}, repaid }) {
  const headline = named('purchase.outcome', state);
  const notices = [
    problem && h('p', { class: 'notice bad' }, t('purchase.problem'), ' ', h('span', { lang: 'en' }, problem)),
    repaidNotice(names, repaid),
    !isNothing(debts) && h('p', { class: 'notice warn' }, h('b', null, t('debts', { bundle: sumText(names, debts) })), ' ', t('debts.text')),
  ].filter(Boolean);
  if (notices.length) dialog({ title: headline, body: () => notices });
  else toast(`${headline}.`, state === 'waiting' ? 'info' : 'good');
}
