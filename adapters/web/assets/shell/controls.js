// Buttons, forms and lists that talk to the server.
import { fill, h, uniqueId } from './dom.js';
import { t } from './i18n.js';
import { toast } from './overlays.js';
import { isAbort } from './states.js';
import { explain } from './support.js';

/** @typedef {import('./dom.js').Child} Child */
/** @typedef {import('./dom.js').Attributes} Attributes */

/**
 * Runs one job at a time for a button. It is not disabled meanwhile, which would drop the focus.
 * @param {HTMLElement} button @param {() => unknown} job @param {(text: Child) => void} complain
 */
async function whileBusy(button, job, complain) {
  if (button.ariaBusy) return;
  button.ariaBusy = 'true';
  try {
    await job();
  } catch (error) {
    if (!isAbort(error)) complain(explain(error));
  } finally {
    button.ariaBusy = null;
  }
}

/**
 * A button that ignores clicks while its action runs, and shows a failure as a toast.
 * @param {Child} label @param {() => unknown} action @param {Attributes} [attributes]
 */
export function actionButton(label, action, attributes) {
  const button = h('button', { class: 'button', type: 'button', ...attributes }, label);
  button.addEventListener('click', () => whileBusy(button, action, (text) => toast(text, 'bad')));
  return button;
}

/**
 * A labelled input.
 * @param {string} label @param {Attributes & {hint?: Child}} attributes the input's; required unless they say otherwise
 */
export function field(label, { hint, ...attributes }) {
  const id = uniqueId();
  return h('div', { class: 'field' },
    h('label', { for: id }, label),
    h('input', { id, required: true, 'aria-describedby': hint && `${id}-hint`, ...attributes }),
    hint && h('small', { id: `${id}-hint`, class: 'muted' }, hint));
}

/**
 * A form that submits once at a time, and shows a failure above its button.
 * @param {{submit: string, danger?: boolean, quiet?: boolean, action: (values: Record<string, string>, form: HTMLFormElement) => unknown}} options
 * @param {...Child} fields
 */
export function form({ submit, danger, quiet, action }, ...fields) {
  const problem = h('p', { class: 'notice bad', role: 'alert' });
  const button = h('button', { class: ['button', danger ? 'danger' : !quiet && 'primary'] }, submit);
  const element = h('form', { class: 'form' }, ...fields, problem, button);
  element.addEventListener('submit', (event) => {
    event.preventDefault();
    problem.textContent = '';
    const values = Object.fromEntries([...new FormData(element)].map(([name, value]) => [name, String(value)]));
    whileBusy(button, () => action(values, element), (text) => fill(problem, text));
  });
  return element;
}

/** @template Item @typedef {{label: string, cell: (item: Item) => Child, class?: string}} Column */

/** @template Item @param {Item[]} items @param {Column<Item>[]} columns */
const rowsOf = (items, columns) =>
  items.map((item) => h('tr', null, columns.map((column) => h('td', { class: column.class }, column.cell(item)))));

/** @template Item @param {HTMLElement} body @param {Column<Item>[]} columns */
const headed = (body, columns) =>
  h('div', { class: 'table-wrap', tabindex: 0 },
    h('table', null,
      h('thead', null, h('tr', null, columns.map((column) => h('th', { scope: 'col', class: column.class }, column.label)))),
      body));

/** A table of a list that is already here. @template Item @param {Item[]} items @param {Column<Item>[]} columns */
export const table = (items, columns) => headed(h('tbody', null, rowsOf(items, columns)), columns);

/**
 * A table over a paged route, with a button for the next page.
 * @template Item
 * @param {object} options
 * @param {(query: string) => Promise<{items: Item[], next_cursor: string | null}>} options.load gets `?limit=…&cursor=…`
 * @param {Column<Item>[]} options.columns
 * @param {Child} options.empty
 * @returns {Promise<Child>}
 */
export async function pagedTable({ load, columns, empty }) {
  const rows = h('tbody');
  const more = actionButton(t('shell.more'), next);
  let cursor = '';
  async function next() {
    const page = await load(`?limit=25${cursor && `&cursor=${encodeURIComponent(cursor)}`}`);
    rows.append(...rowsOf(page.items, columns));
    cursor = page.next_cursor ?? '';
    more.hidden = !cursor;
  }
  await next();
  if (!rows.childElementCount) return empty;
  return h('div', { class: 'stack' }, headed(rows, columns), more);
}

/** A bar filled to a share. @param {number} share from 0 to 1 @param {string} label */
export const meter = (share, label) =>
  h('div', { class: 'meter', role: 'img', 'aria-label': label },
    h('span', { style: { width: `${Math.min(1, Math.max(0, share || 0)) * 100}%` } }));

/** A page's heading. @param {string} title @param {Child} [lead] @param {...Child} actions */
export const pageHead = (title, lead, ...actions) =>
  h('div', { class: 'page-head' },
    h('div', null, h('h1', null, title), lead && h('p', { class: 'muted' }, lead)),
    actions.length > 0 && h('div', { class: 'row' }, ...actions));
