// A change that sets a state. Repeating it does no harm, so it is sent at once, and is no order.
import { dialog, errorText, form, h, redraw, refresh, toast } from '../shell/index.js';
import { admin } from './admin.js';
import { noteField, noteOf } from './note.js';
import { isOpen } from './parts.js';

/** @import { Child } from '../shell/index.js' */

/**
 * Asks for a confirmation and a note, sends the change, and draws the page again.
 * @param {object} change
 * @param {string} change.title
 * @param {Child} change.text
 * @param {string} change.submit
 * @param {boolean} [change.danger]
 * @param {Child} [change.fields] stand above the note
 * @param {string} change.method
 * @param {string} change.path under `/admin`
 * @param {(values: Record<string, string>) => object} [change.body] all but the note
 * @param {(answer: any) => unknown} change.done tells the outcome
 */
export function askToChange({ title, text, submit, danger, fields, method, path, body, done }) {
  /** @param {Record<string, string>} values @param {HTMLFormElement} element */
  async function send(values, element) {
    let answer;
    try {
      answer = await admin(method, path, { body: { ...body?.(values), note: noteOf(values) } });
    } catch (error) {
      if (isOpen(element)) throw error;
      return toast(`${title}: ${errorText(error)}`, 'bad');
    }
    if (isOpen(element)) await redraw();
    else refresh();
    done(answer);
  }
  dialog({
    title,
    body: () => [h('div', { class: 'stack muted' }, text), form({ submit, danger, action: send }, fields, noteField())],
  });
}
