// Small pieces that several pages of the console show.
import { field, formatDate, formatNumber, h, hasMessage, icon, t } from '../shell/index.js';
import { can } from './access.js';

/** @import { Child } from '../shell/index.js' */
/** @import { Entry, Profile } from './types.js' */

/** Paths for `icon`, of what only the console shows. */
export const symbols = {
  key: 'M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM11.3 12.2 20 3.5M16.5 7l3 3',
  mail: 'M3 6h18v12H3zM3 7l9 6.5L21 7',
  more: 'M4 7h16M4 12h16M4 17h16',
  purchase: 'M3 6h18v12H3zM3 10h18M6.5 14.5h4',
};

/** A word of the API in the user's language, or as it is if it is newer than the console. @param {string} kind @param {string} word */
export const named = (kind, word) => (hasMessage(`${kind}.${word}`) ? t(`${kind}.${word}`) : word);

/** To the second, since a complaint is often about two things done at once. @param {string} time */
export const moment = (time) =>
  h('time', { datetime: time, title: time }, formatDate(time, { dateStyle: 'medium', timeStyle: 'medium' }));

/** @param {Child} title @param {...Child} details */
export const titled = (title, ...details) => [h('div', null, title), h('small', { class: 'muted details' }, ...details)];

/** @param {number} amount @param {Intl.NumberFormatOptions} [options] */
export const signed = (amount, options) => formatNumber(amount, { signDisplay: 'exceptZero', ...options }).replace('-', '−');

/** @param {number} amount */
export const movement = (amount) => h('b', { class: amount > 0 ? 'good' : null }, signed(amount));

/** @param {Entry} entry */
export const amountOf = ({ type, amount }) => (type === 'CREDIT' ? amount : -amount);

/** @param {string} version */
export const versionTag = (version) => h('code', { class: 'version', title: version }, version.slice(0, 12));

/** @param {number} id */
export function playerLink(id) {
  const name = t('player.numbered', { id: String(id) });
  return can('players:read') ? h('a', { href: `#/players/${id}` }, name) : h('span', null, name);
}

/** @param {Profile} profile */
export const nameOf = (profile) => profile.nickname || t('player.numbered', { id: String(profile.user_id) });

/** @param {Profile} profile */
export const standing = (profile) => [
  profile.is_banned && h('span', { class: 'chip bad' }, icon('lock'), t('player.banned')),
  profile.is_deleted && h('span', { class: 'chip' }, t('player.deleted')),
];

/** Without case and accents, for a search. @param {string} text */
export const plain = (text) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/**
 * A field for a whole number above 0. It is not type=number, which reads "1.000" as one.
 * @param {string} label @param {import('../shell/dom.js').Attributes & {hint?: Child}} attributes
 */
export const countField = (label, attributes) =>
  field(label, { inputmode: 'numeric', pattern: '[1-9][0-9]{0,14}', title: t('gold.amount.format'), autocomplete: 'off', ...attributes });

/** Whether the dialog that holds an element is still open. @param {Element} element */
export const isOpen = (element) => element.closest('dialog[open]') !== null;

/** A reset link or a key, ready to copy. @param {string} link @param {import('../shell/dom.js').Attributes} [attributes] */
export const linkBox = (link, attributes) => h('input', {
  class: 'link', value: link, readonly: true, 'aria-label': t('reset'), onfocus: (event) => event.target.select(), ...attributes,
});

/** @param {string} path @param {string} label */
export const backLink = (path, label) => h('a', { class: 'back', href: `#${path}` }, icon('back'), label);

/** @param {string} label @param {{path: string, label: string, current: boolean}[]} links @param {string} [look] */
export const tabs = (label, links, look = 'tabs') =>
  h('nav', { class: look, 'aria-label': label },
    links.map((link) => h('a', { href: `#${link.path}`, 'aria-current': link.current ? 'page' : null }, link.label)));

/** @param {Child} label @param {() => unknown} onclick @param {string} [look] */
export const smallButton = (label, onclick, look) => h('button', { class: ['button small', look], type: 'button', onclick }, label);

/** @param {string} label @param {import('../shell/dom.js').Attributes} attributes the input's @param {(text: string) => void} search */
export function searchBox(label, attributes, search) {
  const input = h('input', {
    type: 'search', autocomplete: 'off', autocapitalize: 'none', spellcheck: 'false', 'aria-label': label, placeholder: label, ...attributes,
  });
  function submit(/** @type {Event} */ event) {
    event.preventDefault();
    search(input.value);
  }
  return h('form', { class: 'search', role: 'search', onsubmit: submit },
    input, h('button', { class: 'button primary' }, icon('search'), h('span', null, t('search.submit'))));
}

/** Three columns, which a phone stacks. @param {Child} title @param {Child} content @param {Child} [buttons] */
export const listRow = (title, content, buttons) =>
  h('div', { class: 'list-row' }, h('div', null, title), h('div', null, content), h('div', { class: 'row' }, buttons));

/** A row of headline figures. @param {[label: string, value: Child, detail?: Child][]} figures */
export const tiles = (figures) =>
  h('dl', { class: 'tiles' }, figures.map(([label, value, detail]) =>
    h('div', { class: 'panel' }, h('dt', null, label), h('dd', null, h('b', null, value), detail && h('small', { class: 'muted' }, detail)))));

/** @param {[label: string, value: Child][]} pairs */
export const facts = (pairs) =>
  h('dl', { class: 'facts' }, pairs.map(([label, value]) => h('div', null, h('dt', null, label), h('dd', null, value))));

/** @param {Child} title @param {...Child} content */
export const section = (title, ...content) => h('section', { class: 'stack' }, h('h2', null, title), ...content);

/** Feeds `pagedTable` from a list that is already here. @template Item @param {Item[]} items */
export const pagesOf = (items) => async (/** @type {string} */ query) => {
  const from = Number(new URLSearchParams(query).get('cursor'));
  const to = from + 50;
  return { items: items.slice(from, to), next_cursor: to < items.length ? String(to) : null };
};
