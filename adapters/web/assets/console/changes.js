// The record of admin changes.
import { emptyState, h, pagedTable, pageHead, t } from '../shell/index.js';
import { read } from './admin.js';
import { versionPath } from './catalogs.js';
import { bundleText, sideOf } from './money.js';
import { moment, named, playerLink, versionTag } from './parts.js';

/** @import { Page } from '../shell/index.js' */
/** @import { AdminChange } from './types.js' */

/** @param {Page} page */
export const changesPage = async (page) => [pageHead(t('changes.title'), t('changes.lead')), await changesTable(page)];

/** @param {Page} page @param {number} [userId] keeps to one player */
export const changesTable = (page, userId) => pagedTable({
  load: (query) => read(`/changes${query}${userId ? `&user_id=${userId}` : ''}`, page),
  empty: emptyState({ title: t('changes.none'), icon: 'list' }),
  columns: [{
    label: t('changes.newestFirst'),
    cell: (/** @type {AdminChange} */ change) => h('div', { class: 'change-row' },
      h('div', { class: 'details' }, h('b', null, headline(change)), subject(change, userId)),
      h('bdi', null, change.note),
      h('small', { class: 'muted' }, moment(change.created_at))),
  }],
});

/** @param {AdminChange} change */
function headline({ action, detail }) {
  if (action === 'NO_CHANGE') return named('unchanged', detail);
  if (action === 'GRANT') return describeGrant(JSON.parse(detail));
  if (action !== 'GOLD') return named('action', action);
  return t(Number(detail) > 0 ? 'action.granted' : 'action.taken', { count: Math.abs(Number(detail)) });
}

/** What was asked for, by the ids that the record keeps. @param {import('../play/types.js').Bundle & {reason?: string}} grant */
function describeGrant(grant) {
  const given = bundleText({ cards: [] }, sideOf(grant, 1));
  const taken = bundleText({ cards: [] }, sideOf(grant, -1));
  const sides = [given && t('action.bundle.granted', { bundle: given }), taken && t('action.bundle.taken', { bundle: taken })];
  return [sides.filter(Boolean).join('. '), grant.reason && [' ', h('span', { class: 'chip' }, grant.reason)]];
}

/** @param {AdminChange} change @param {number} [shownPlayer] */
function subject({ action, detail, user_id }, shownPlayer) {
  if (action === 'PUBLISH_CATALOG') return h('a', { href: `#${versionPath(detail)}` }, versionTag(detail));
  return user_id && user_id !== shownPlayer ? playerLink(user_id) : null;
}
