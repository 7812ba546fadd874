// Toasts and dialogs.
import { h, uniqueId } from './dom.js';
import { t } from './i18n.js';
import { icon } from './icons.js';

/** @typedef {import('./dom.js').Child} Child */

export const toasts = h('div', { class: 'toasts', role: 'status', 'aria-live': 'polite', 'aria-atomic': false });

/** @param {Child} text @param {'info' | 'good' | 'bad'} [tone] */
export function toast(text, tone = 'info') {
  const note = h('div', { class: ['toast', tone] }, icon({ info: 'info', good: 'check', bad: 'alert' }[tone]), text);
  if (toasts.childElementCount >= 3) toasts.firstElementChild?.remove();
  toasts.append(note);
  setTimeout(() => note.remove(), tone === 'bad' ? 8000 : 4500);
}

/**
 * Shows a modal dialog, and resolves with what `close` was given: undefined for Escape, the
 * close button, or leaving the page.
 * @template T
 * @param {{title: string, class?: string, body: (close: (result?: T) => void) => Child}} options
 * @returns {Promise<T | undefined>}
 */
export function dialog({ title, class: extra, body }) {
  return new Promise((resolve) => {
    const id = uniqueId();
    const close = (/** @type {T | undefined} */ result = undefined) => {
      box.close();
      box.remove();
      resolve(result);
    };
    /** @type {HTMLDialogElement} */
    const box = h('dialog', { class: ['dialog', extra], 'aria-labelledby': id, onclose: () => close() },
      h('h2', { id }, title),
      body(close),
      h('button', { class: 'icon-button dialog-close', type: 'button', 'aria-label': t('shell.close'), onclick: () => close() },
        icon('close')));
    document.body.append(box);
    box.showModal();
  });
}

export function closeDialogs() {
  for (const open of document.querySelectorAll('dialog')) open.close();
}

/** @param {{title: string, text?: Child, confirm: string, danger?: boolean}} question @returns {Promise<boolean>} */
export async function confirmDialog({ title, text, confirm, danger }) {
  const answer = await dialog({
    title,
    body: (close) => [
      text && h('div', { class: 'muted' }, text),
      h('div', { class: 'actions' },
        h('button', { class: 'button', type: 'button', onclick: () => close(false) }, t('shell.cancel')),
        h('button', { class: ['button', danger ? 'danger' : 'primary'], type: 'button', autofocus: !danger, onclick: () => close(true) },
          confirm)),
    ],
  });
  return answer === true;
}
