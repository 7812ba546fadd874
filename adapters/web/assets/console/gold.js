// Granting and taking gold.
import { dialog, form, h, icon, redraw, t, toast } from '../shell/index.js';
import { repaidNotice } from './money.js';
import { noteField, noteOf } from './note.js';
import { goldOrder, orders } from './orders.js';
import { countField, isOpen, nameOf } from './parts.js';

/** @import { Player } from './types.js' */

/** @param {Player} player @param {'grant' | 'take'} verb */
function ask({ profile, wallet }, verb) {
  /** @param {Record<string, string>} values @param {HTMLFormElement} element */
  async function submit(values, element) {
    const count = Number(values.amount);
    const order = goldOrder(profile.user_id, profile.nickname, verb === 'take' ? -count : count, noteOf(values));
    const result = await orders.place(order, { watching: () => isOpen(element) });
    const repaid = repaidNotice({}, result.repaid);
    const done = t(verb === 'take' ? 'gold.taken' : 'gold.granted', { count, name: nameOf(profile) });
    await redraw();
    if (repaid) dialog({ title: done, body: () => repaid });
    else toast(done, 'good');
  }
  dialog({
    title: t(`gold.${verb}.title`, { name: nameOf(profile) }),
    body: () => form({ submit: t(`gold.${verb}`), danger: verb === 'take', action: submit },
      countField(t('gold.amount'), { name: 'amount', autofocus: true, hint: t('gold.has', { count: wallet.balance }) }),
      noteField()),
  });
}

/** @param {Player} player */
export const goldButtons = (player) => /** @type {const} */ (['grant', 'take']).map((verb) =>
  h('button', { class: ['button', verb === 'grant' && 'primary'], type: 'button', id: verb, onclick: () => ask(player, verb) },
    icon(verb === 'grant' ? 'gift' : 'coin'), t(`gold.${verb}`)));
