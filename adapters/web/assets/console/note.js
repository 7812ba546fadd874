import { field, t } from '../shell/index.js';

/** The reason for a change, which goes into the record. @param {import('../shell/dom.js').Attributes & {hint?: string}} [attributes] */
export const noteField = (attributes) =>
  field(t('note'), { name: 'note', maxlength: 500, autocomplete: 'off', pattern: '.*\\S.*', hint: t('note.hint'), ...attributes });

/** A tab pasted from a spreadsheet would be refused as a control character. @param {Record<string, string>} values */
export const noteOf = (values) => values.note.replace(/\s+/g, ' ').trim();
