// A field for a moment, which is typed in the browser's time zone.
import { field, t } from '../shell/index.js';

/** A field's value for a moment, rounded down to the minute. @param {string | number} time */
export function localTime(time) {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** What the API takes for a field's value: undefined for an empty one. @param {string} value */
export const instantOf = (value) => (value ? new Date(value).toISOString() : undefined);

/** @param {string} label @param {import('../shell/dom.js').Attributes & {hint?: string}} attributes */
export function timeField(label, { hint, ...attributes }) {
  const zone = t('timeZone', { name: Intl.DateTimeFormat().resolvedOptions().timeZone });
  // Without a max, the year would take six digits.
  return field(label, { type: 'datetime-local', max: '9998-12-31T23:59', hint: hint ? `${hint} ${zone}` : zone, ...attributes });
}
