// A secret that is shown once, ready to copy.
import { actionButton, h, icon, t } from '../shell/index.js';
import { linkBox } from './parts.js';

/** @param {string} secret @param {{label: string, button: string}} words */
export function copyBox(secret, { label, button }) {
  const input = linkBox(secret, { autofocus: true, 'aria-label': label });
  const copied = h('p', { class: 'notice good', role: 'status' });
  async function copy() {
    input.select();
    // The clipboard API is missing on plain HTTP, and may be denied elsewhere.
    const done = await navigator.clipboard?.writeText(secret).then(() => true, () => false) || document.execCommand('copy');
    copied.textContent = t(done ? 'copy.done' : 'copy.selected');
  }
  return [input, copied, actionButton([icon('copy'), button], copy, { class: 'button primary' })];
}
