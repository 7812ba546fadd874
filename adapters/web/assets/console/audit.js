// The check of every game's books.
import { actionButton, errorText, fill, formatDateTime, h, icon, pageHead, t, table } from '../shell/index.js';
import { admin, longWait } from './admin.js';
import { named, playerLink, titled } from './parts.js';

/** @import { AuditProblem } from './types.js' */

/** @param {import('../shell/index.js').Page} page */
export function auditPage({ signal }) {
  const result = h('div', { class: 'stack outcome', role: 'status' });
  async function run() {
    fill(result, h('p', { class: 'notice' }, t('audit.running')));
    try {
      fill(result, report((await admin('GET', '/audit', { signal, timeout: longWait })).problems));
    } catch (error) {
      if (!signal.aborted) fill(result, h('p', { class: 'notice bad' }, t('audit.unfinished'), ' ', errorText(error)));
    }
  }
  return [
    pageHead(t('audit'), t('audit.lead')),
    h('section', { class: 'panel row spread' },
      h('ul', { class: 'checks' }, ['balances', 'cards', 'opens', 'missions'].map((check) => h('li', null, t(`audit.checks.${check}`)))),
      actionButton([icon('shield'), t('audit.run')], run, { class: 'button primary large', id: 'audit' })),
    result,
  ];
}

/** @param {AuditProblem[]} problems */
function report(problems) {
  const when = t('audit.when', { time: formatDateTime(Date.now()) });
  if (!problems.length) return h('p', { class: 'notice good' }, icon('check'), ' ', h('b', null, t('audit.clean')), ' ', when);
  return [
    h('p', { class: 'notice bad' }, icon('alert'), ' ', h('b', null, t('audit.problems', { count: problems.length })), ' ', when, ' ', t('audit.advice')),
    table(problems, [
      { label: t('audit.problem'), cell: ({ game, code, message }) => titled(message, h('span', null, named('game', game)), h('code', null, code)) },
      { label: t('player'), class: 'number', cell: (problem) => playerLink(problem.user_id) },
    ]),
  ];
}
