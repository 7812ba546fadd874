// Small pieces that several pages share.
import { actionButton, formatNumber, h, icon, t } from '../shell/index.js';
import { goodPicture } from './art.js';

/** @typedef {import('../shell/index.js').Child} Child */

/** @type {Intl.NumberFormatOptions} */
export const signed = { signDisplay: 'exceptZero' };

/** Words for a screen reader alone. @param {string} text */
export const unseen = (text) => h('span', { class: 'visually-hidden' }, ` ${text} `);

/** @param {number} amount @param {Intl.NumberFormatOptions} [format] */
export const money = (amount, format) =>
  h('span', { class: 'money' },
    h('span', { class: 'coin' }), formatNumber(amount, format), unseen(t('money.unit', { count: amount })));

/** @param {string} tone a class, or '' @param {string} glyph for `icon` @param {Child} label */
export const chip = (tone, glyph, label) => h('span', { class: ['chip', tone] }, icon(glyph), label);

/** @param {string} itemId @param {Child} label @param {string} [tone] */
export const goodChip = (itemId, label, tone) => h('span', { class: ['chip', 'good-chip', tone] }, goodPicture(itemId), label);

/** @param {import('./types.js').Lot} lot */
export const lotText = ({ name, quantity }) => t('lot', { name, quantity });

/** @param {import('./types.js').Lot[]} lots */
export const lotChips = (lots) => lots.map((lot) => goodChip(lot.itemId, lotText(lot)));

/** A term and its value, for a `dl`. @param {string} term @param {...Child} value */
export const fact = (term, ...value) => h('div', null, h('dt', null, term), h('dd', null, ...value));

/**
 * An action that may be out of reach. Its button can still hold the focus meanwhile.
 * @param {Child} label @param {boolean} possible @param {() => unknown} action @param {import('../shell/dom.js').Attributes} [attributes]
 */
export function offer(label, possible, action, attributes) {
  /** @type {HTMLButtonElement} */
  const button = actionButton(label, () => button.ariaDisabled === 'true' || action(), { 'aria-disabled': !possible, ...attributes });
  return button;
}
