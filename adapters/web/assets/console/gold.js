// Granting and taking gold. An order keeps its Idempotency-Key until the server
// has answered it, across reloads too, so sending it again never pays twice.
import { actionButton, ApiError, dialog, field, form, h, icon, newKey, redraw, t, toast } from '../shell/index.js';
import { admin } from './admin.js';
import { noteField, noteOf } from './note.js';
import { nameOf, signed } from './parts.js';
import { recall, remember } from './tab.js';

/** @import { Player } from './types.js' */
/** @typedef {{amount: number, note: string, key: string}} Order */

/** @param {Player} player */
const slotOf = (player) => `gold.${player.profile.user_id}`;

/** Whether a failure leaves open what an earlier try did. @param {unknown} error */
const unanswered = (error) => !(error instanceof ApiError) || error.inDoubt || [401, 408, 429].includes(error.status);

/** @param {Player} player @param {Order} order */
async function send(player, order) {
  const { amount, note, key } = order;
  remember(slotOf(player), order);
  try {
    await admin('POST', `/players/${player.profile.user_id}/gold`, { body: { amount, note }, key });
  } catch (error) {
    if (!unanswered(error)) remember(slotOf(player), null);
    throw error;
  }
  remember(slotOf(player), null);
  toast(t(amount > 0 ? 'gold.granted' : 'gold.taken', { count: Math.abs(amount), name: nameOf(player.profile) }), 'good');
}

/** @param {Player} player @param {'grant' | 'take'} verb */
async function ask(player, verb) {
  await dialog({
    title: t(`gold.${verb}.title`, { name: nameOf(player.profile) }),
    body(close) {
      async function submit(/** @type {Record<string, string>} */ values) {
        const amount = Number(values.amount) * (verb === 'take' ? -1 : 1);
        try {
          await send(player, { amount, note: noteOf(values), key: newKey() });
        } catch (error) {
          if (!unanswered(error)) throw error;
        }
        close();
        redraw();
      }
      // Not type=number, which reads "1.000" as one.
      return form({ submit: t(`gold.${verb}`), danger: verb === 'take', action: submit },
        field(t('gold.amount'), {
          name: 'amount', inputmode: 'numeric', pattern: '[1-9][0-9]{0,14}', title: t('gold.amount.format'),
          autocomplete: 'off', autofocus: true, hint: t('gold.has', { count: player.wallet.balance }),
        }),
        noteField());
    },
  });
  // Closed while the order was on its way.
  if (recall(slotOf(player)) && !document.querySelector('main[aria-busy]')) redraw();
}

/** No new order starts while one is in doubt: it would be the same one under a new key. @param {Player} player */
export const goldButtons = (player) => /** @type {const} */ (['grant', 'take']).map((verb) =>
  h('button', { class: ['button', verb === 'grant' && 'primary'], type: 'button', id: verb, disabled: Boolean(recall(slotOf(player))), onclick: () => ask(player, verb) },
    icon(verb === 'grant' ? 'gift' : 'coin'), t(`gold.${verb}`)));

/** @param {Player} player */
export function unconfirmedGold(player) {
  /** @type {Order | null} */
  const order = recall(slotOf(player));
  return order && h('div', { class: 'notice warn row spread', role: 'alert' },
    h('p', null, h('b', null, t('gold.unconfirmed', { amount: signed(order.amount), note: order.note })), ' ', t('gold.unconfirmed.text')),
    actionButton([icon('refresh'), t('gold.resend')], () => send(player, order).finally(redraw)));
}
