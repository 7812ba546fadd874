// Bans and password reset links.
import { actionButton, dialog, form, formatDateTime, h, icon, redraw, t, toast } from '../shell/index.js';
import { admin } from './admin.js';
import { noteField, noteOf } from './note.js';
import { nameOf } from './parts.js';

/** @import { Profile } from './types.js' */

/**
 * A button that asks for a note, and then acts.
 * @param {Profile} profile @param {string} action names the messages @param {string} symbol @param {(note: string) => Promise<unknown>} act
 */
function notedButton(profile, action, symbol, act) {
  const ask = () => dialog({
    title: t(`${action}.title`, { name: nameOf(profile) }),
    body: () => [
      h('p', { class: 'muted' }, t(`${action}.text`)),
      form({ submit: t(`${action}.submit`), danger: action === 'ban', action: (values) => act(noteOf(values)) }, noteField({ autofocus: true })),
    ],
  });
  return h('button', { class: ['button', action === 'ban' && 'bad'], type: 'button', id: action, onclick: ask }, icon(symbol), t(action));
}

/** @param {Profile} profile */
export function banButton(profile) {
  const [action, method, symbol] = profile.is_banned ? ['unban', 'DELETE', 'check'] : ['ban', 'PUT', 'lock'];
  return notedButton(profile, action, symbol, async (note) => {
    await admin(method, `/players/${profile.user_id}/ban`, { body: { note } });
    toast(t(`${action}.done`, { name: nameOf(profile) }), 'good');
    redraw();
  });
}

/** @param {Profile} profile */
export const resetButton = (profile) => notedButton(profile, 'reset', 'refresh', async (note) => {
  const offer = await admin('POST', `/players/${profile.user_id}/password-reset`, { body: { note } });
  await redraw();
  showLink(profile, `${location.origin}/reset-password#${offer.reset_token}`, offer.expires_at);
});

/** @param {Profile} profile @param {string} link @param {string} expiresAt */
function showLink(profile, link, expiresAt) {
  const input = h('input', { class: 'link', value: link, readonly: true, autofocus: true, 'aria-label': t('reset'), onfocus: (event) => event.target.select() });
  const copied = h('p', { class: 'notice good', role: 'status' });
  async function copy() {
    input.select();
    // The clipboard API is missing on plain HTTP, and may be denied elsewhere.
    const done = await navigator.clipboard?.writeText(link).then(() => true, () => false) || document.execCommand('copy');
    copied.textContent = t(done ? 'reset.copied' : 'reset.selected');
  }
  dialog({
    title: t('reset.title', { name: nameOf(profile) }),
    body: () => [
      h('p', { class: 'muted' }, t('reset.ready', { email: profile.email, time: formatDateTime(expiresAt) })),
      input,
      copied,
      actionButton([icon('copy'), t('reset.copy')], copy, { class: 'button primary' }),
    ],
  });
}
