// Granting and taking gold.
import { dialog, field, form, h, icon, redraw, t, toast } from '../shell/index.js';
import { noteField, noteOf } from './note.js';
import { goldOrder, orders } from './orders.js';
import { isOpen, nameOf } from './parts.js';

/** @import { Player } from './types.js' */

/** @param {Player} player @param {'grant' | 'take'} verb */
function ask({ profile, wallet }, verb) {
  /** @param {Record<string, string>} values @param {HTMLFormElement} element */
  async function submit(values, element) {
    const count = Number(values.amount);
    const order = goldOrder(profile.user_id, profile.nickname, verb === 'take' ? -count : count, noteOf(values));
    await orders.place(order, { watching: () => isOpen(element) });
    toast(t(verb === 'take' ? 'gold.taken' : 'gold.granted', { count, name: nameOf(profile) }), 'good');
    redraw();
  }
  dialog({
    title: t(`gold.${verb}.title`, { name: nameOf(profile) }),
    body: () => form({ submit: t(`gold.${verb}`), danger: verb === 'take', action: submit },
      // Not type=number, which reads "1.000" as one.
      field(t('gold.amount'), {
        name: 'amount', inputmode: 'numeric', pattern: '[1-9][0-9]{0,14}', title: t('gold.amount.format'),
        autocomplete: 'off', autofocus: true, hint: t('gold.has', { count: wallet.balance }),
      }),
      noteField()),
  });
}

/** @param {Player} player */
export const goldButtons = (player) => /** @type {const} */ (['grant', 'take']).map((verb) =>
  h('button', { class: ['button', verb === 'grant' && 'primary'], type: 'button', id: verb, onclick: () => ask(player, verb) },
    icon(verb === 'grant' ? 'gift' : 'coin'), t(`gold.${verb}`)));
