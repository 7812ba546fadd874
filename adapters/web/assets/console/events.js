// How the delivery of events stands.
import { formatDateTime, formatNumber, h, t } from '../shell/index.js';
import { read } from './admin.js';
import { tiles } from './parts.js';

/** @import { EventStatus } from './types.js' */

/** An instance knows only its own errors, so an event that has waited this long may be the one sign of trouble. */
const longestUsualWait = 5 * 60_000;

/** @param {import('../shell/index.js').Page} page */
export async function eventStatus(page) {
  /** @type {EventStatus} */
  const status = await read('/events', page);
  const { enabled, backlog, oldest_at: oldestAt, dropped } = status;
  return h('div', { class: 'stack' },
    verdict(status),
    dropped > 0 && h('p', { class: 'notice warn' }, t('events.dropped.text', { count: dropped })),
    (enabled || backlog > 0) && tiles([
      [t('events.backlog'), formatNumber(backlog), oldestAt && t('events.oldest', { time: formatDateTime(oldestAt) })],
      [t('events.dropped'), formatNumber(dropped), t('events.bound', { count: status.max_backlog })],
      [t('events.delivered'), formatNumber(status.delivered), t('events.instance')],
      [t('events.failures'), formatNumber(status.failures), t('events.instance')],
    ]));
}

/** @param {EventStatus} status */
function verdict({ enabled, last_error: lastError, oldest_at: oldestAt }) {
  if (!enabled) return notice('off', '');
  if (lastError) return notice('failing', 'bad', h('code', { lang: 'en' }, lastError));
  if (oldestAt && Date.now() - Date.parse(oldestAt) > longestUsualWait) return notice('behind', 'warn');
  return notice('healthy', 'good');
}

/** @param {string} state @param {string} tone @param {import('../shell/index.js').Child} [detail] */
const notice = (state, tone, detail) =>
  h('p', { class: ['notice', tone] }, h('b', null, t(`events.${state}`)), ' ', t(`events.${state}.text`), ' ', detail);
