// What every app tells a guest who comes or goes.
import { actionButton } from './controls.js';
import { device } from './device.js';
import { h } from './dom.js';
import { t } from './i18n.js';
import { dialog } from './overlays.js';
import { session } from './session.js';
import { supportLink } from './support.js';

/** Signs out, but first tells a guest what becomes of the account. @param {string} accountPath */
export async function signOutWithWarning(accountPath) {
  if (!session.isGuest()) return session.signOut();
  const isSure = await dialog({
    title: t('guest.signOut'),
    body: (close) => [
      h('p', { class: 'muted' }, t('guest.signOut.text')),
      h('div', { class: 'actions' },
        h('button', { class: 'button', type: 'button', onclick: () => close(true) }, t('guest.signOut.anyway')),
        h('a', { class: 'button primary', href: accountPath, autofocus: true }, t('guest.addEmail'))),
    ],
  });
  if (isSure) await session.signOut();
}

/** For a sign-in page: the way back to the guest whom this browser keeps. */
export function waitingGuestNote() {
  const guest = device.guest();
  return guest && h('div', { class: 'notice stack' },
    h('p', null, t('guest.waiting')),
    actionButton(t('guest.resume', { name: guest.name }), session.beginAsGuest));
}

/** Why the guest was not let back in. It stays until somebody signs in. */
export function guestEndNote() {
  const why = device.guestEnd();
  if (!why || session.user()) return null;
  return h('p', { class: 'notice warn', role: 'alert' }, t(`guest.end.${why}`), ' ', supportLink());
}
