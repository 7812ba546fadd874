// What a page or a part of one shows while it has no content.
import { fill, h } from './dom.js';
import { t } from './i18n.js';
import { icon } from './icons.js';
import { explain } from './support.js';

/** @typedef {import('./dom.js').Child} Child */

export const loadingState = () =>
  h('div', { class: 'state loading', role: 'status' }, h('span', { class: 'spinner' }), t('shell.loading'));

/** @param {{title: string, text?: Child, icon?: string, action?: Child, heading?: 'h1' | 'h2' | 'h3'}} state */
export const emptyState = ({ title, text, icon: name = 'box', action, heading = 'h2' }) =>
  h('div', { class: 'state' },
    h('span', { class: 'state-icon' }, icon(name)),
    h(heading, null, title),
    text && h('p', { class: 'muted' }, text),
    action);

/** @param {unknown} error @param {() => void} retry @param {'h1' | 'h2' | 'h3'} [heading] */
export function errorState(error, retry, heading) {
  const state = emptyState({
    title: t('shell.failed'),
    text: explain(error),
    icon: 'alert',
    heading,
    action: h('button', { class: 'button', type: 'button', onclick: retry }, icon('refresh'), t('shell.retry')),
  });
  state.classList.add('failed');
  state.role = 'alert';
  return state;
}

/** A part of a page that loads by itself, with its own loading and error states. @param {() => Promise<Child>} view */
export function deferred(view) {
  const slot = h('div');
  async function show() {
    fill(slot, loadingState());
    try {
      fill(slot, await view());
    } catch (error) {
      if (!isAbort(error)) fill(slot, errorState(error, show));
    }
  }
  show();
  return slot;
}

/** @param {unknown} error */
export const isAbort = (error) => error instanceof DOMException && error.name === 'AbortError';
