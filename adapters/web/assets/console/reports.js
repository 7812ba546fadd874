// The paid currency that players hold, and the delivery of events.
import { actionButton, deferred, download, fill, form, formatDate, formatNumber, h, icon, pageHead, t, table } from '../shell/index.js';
import { admin, longWait, readFile } from './admin.js';
import { liveOutline } from './catalogs.js';
import { eventStatus } from './events.js';
import { currencyName } from './money.js';
import { section, smallButton, titled } from './parts.js';
import { instantOf, timeField } from './time-field.js';

/** @import { Page } from '../shell/index.js' */
/** @import { Outline, PaidReport } from './types.js' */

/** @param {Page} page */
export const reportsPage = (page) => [pageHead(t('reports'), t('reports.lead')), paidSection(page), eventSection(page)];

/** @param {Page} page */
function eventSection(page) {
  const status = h('div');
  const look = () => fill(status, deferred(() => eventStatus(page)));
  look();
  return h('section', { class: 'stack', id: 'events' },
    h('div', { class: 'row spread' }, h('h2', null, t('events')), smallButton([icon('refresh'), t('events.refresh')], look)),
    status);
}

/** The report reads a whole ledger, so it waits to be asked for. @param {Page} page */
function paidSection(page) {
  const result = h('div', { class: 'stack', role: 'status' });

  /** @param {Record<string, string>} values */
  async function run(values) {
    const at = instantOf(values.at);
    fill(result);
    const [report, catalog] = await Promise.all([
      admin('GET', `/reports/paid-balances${at ? `?at=${at}` : ''}`, { signal: page.signal, timeout: longWait }),
      liveOutline(page),
    ]);
    fill(result, describeReport(catalog, report, page));
  }
  return section(t('paid'), h('div', { class: 'panel grid halves paid' },
    h('div', { class: 'stack' },
      h('p', { class: 'muted' }, t('paid.text')),
      form({ submit: t('paid.run'), action: run }, timeField(t('paid.at'), { name: 'at', required: false, hint: t('paid.at.hint') }))),
    result));
}

/** @param {Outline} catalog @param {PaidReport} report @param {Page} page */
const describeReport = (catalog, { at, currencies }, page) => [
  h('div', { class: 'row spread' },
    h('b', null, formatDate(at, { dateStyle: 'medium', timeStyle: 'long' })),
    actionButton([icon('download'), t('paid.download')], () => downloadReport(at, page), { class: 'button small' })),
  Date.parse(at) > Date.now() + 60_000 && h('p', { class: 'notice warn' }, t('paid.future')),
  currencies.length === 0 ? h('p', { class: 'notice' }, t('paid.none')) : table(currencies, [
    { label: t('currency'), cell: ({ currency }) => titled(currencyName(catalog, currency), h('code', null, currency)) },
    { label: t('paid.unspent'), class: 'number', cell: ({ paid }) => formatNumber(paid) },
    { label: t('players'), class: 'number', cell: ({ players }) => formatNumber(players) },
  ]),
];

/** @param {string} at the moment of the report that is shown, so that the file has the same figures @param {Page} page */
async function downloadReport(at, page) {
  const file = await readFile(`/reports/paid-balances?${new URLSearchParams({ at, format: 'csv' })}`, page);
  download(`paid-balances-${at.replace(/\.\d+|:/g, '')}.csv`, file);
}
