// A dry run, shown, and then the publication of that same catalog.
import { form, h, icon, navigate, t, toast } from '../shell/index.js';
import { liveVersion } from './catalogs.js';
import { noteField, noteOf } from './note.js';
import { describePreview } from './preview.js';

/**
 * @param {object} options
 * @param {(query: string, signal?: AbortSignal) => Promise<import('./types.js').Preview>} options.send sends the catalog with that query
 * @param {{signal: AbortSignal}} options.page
 * @param {() => unknown} options.again makes a fresh review
 * @param {() => void} [options.published]
 */
export async function review({ send, page, again, published }) {
  const preview = await send('?dry_run=true', page.signal);
  if (preview.version === preview.previous_version) return h('p', { class: 'notice good' }, icon('check'), ' ', t('publish.same'));

  async function publish(/** @type {Record<string, string>} */ values) {
    // The new version is already live after a publication whose answer was lost.
    if (![preview.previous_version, preview.version].includes((await liveVersion(page)).version)) {
      toast(t('publish.stale'), 'bad');
      return again();
    }
    await send(`?${new URLSearchParams({ note: noteOf(values) })}`);
    published?.();
    toast(t('publish.done'), 'good');
    if (!page.signal.aborted) navigate('/catalog');
  }
  return h('div', { class: 'stack loose' },
    preview.warnings.length > 0 && warningList(preview.warnings),
    await describePreview(preview),
    h('section', { class: 'panel stack publish' },
      h('h2', null, t('publish')),
      h('p', { class: 'muted' }, t('publish.text')),
      preview.warnings.length > 0 && h('p', { class: 'warn' }, t('publish.warned', { count: preview.warnings.length })),
      form({ submit: t('publish'), action: publish }, noteField({ hint: t('publish.note') }))));
}

/** @param {string[]} warnings */
const warningList = (warnings) => h('div', { class: 'notice warn warnings' },
  h('p', null, h('b', null, t('publish.warnings', { count: warnings.length })), ' ', t('publish.allowed')),
  h('ul', { lang: 'en' }, warnings.map((warning) => h('li', null, warning))));
