import en from './en.js';
import it from './it.js';
import { load, save } from './storage.js';

/** @typedef {'en' | 'it'} Language */
/** @typedef {Record<Language, Record<string, string>>} Messages */

/** @type {Messages} */
const messages = { en: { ...en }, it: { ...it } };

/** @type {Language} */
let current = [load('language'), ...navigator.languages]
  .map((tag) => String(tag).slice(0, 2))
  .find((tag) => tag === 'en' || tag === 'it') ?? 'en';

export const language = () => current;

/** @param {Language} chosen */
export function setLanguage(chosen) {
  current = chosen;
  save('language', chosen);
}

/** @param {Messages} more An app's messages, which win over the shell's. */
export function addMessages(more) {
  Object.assign(messages.en, more.en);
  Object.assign(messages.it, more.it);
}

/** @param {string} key */
export const hasMessage = (key) => Object.hasOwn(messages[current], key);

/**
 * The message for a key, with each `{name}` filled in and numbers formatted. When `count` is 1,
 * `<key>.one` is used if it exists.
 * @param {string} key @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  if (values.count === 1 && hasMessage(`${key}.one`)) key += '.one';
  if (!hasMessage(key)) {
    console.error(`no ${current} message for ${key}`);
    return key;
  }
  return messages[current][key].replace(/\{(\w+)\}/g, (placeholder, name) => {
    const value = values[name] ?? placeholder;
    return typeof value === 'number' ? formatNumber(value) : value;
  });
}

/** @type {Map<string, Intl.NumberFormat>} Making a format costs far more than using it. */
const numberFormats = new Map();

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export function formatNumber(value, options) {
  const key = current + JSON.stringify(options);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(current, options);
  numberFormats.set(key, format);
  return format.format(value);
}

/** @param {number} share from 0 to 1 @param {number} [digits] significant ones, at most */
export const formatPercent = (share, digits = 3) =>
  formatNumber(share, { style: 'percent', maximumSignificantDigits: digits });

/** @param {string | number | Date} time @param {Intl.DateTimeFormatOptions} [options] */
export const formatDate = (time, options = { dateStyle: 'medium' }) => new Date(time).toLocaleString(current, options);

/** @param {string | number | Date} time */
export const formatDateTime = (time) => formatDate(time, { dateStyle: 'medium', timeStyle: 'short' });

/** As on a clock: 0:07, 12:30, 1:05:00. @param {number} seconds */
export function formatDuration(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const two = (/** @type {number} */ n) => String(n).padStart(2, '0');
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}
