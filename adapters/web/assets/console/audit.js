// The check of every game's books.
import { errorText, fill, form, formatDateTime, h, hasMessage, icon, pageHead, t, table } from '../shell/index.js';
import { admin, longWait } from './admin.js';
import { countField, named, playerLink, titled } from './parts.js';

/** @import { AuditProblem, AuditReport, TruncatedKind } from './types.js' */

/** @param {import('../shell/index.js').Page} page */
export function auditPage({ signal }) {
  const result = h('div', { class: 'stack outcome', role: 'status' });

  /** @param {Record<string, string>} range */
  async function run(range) {
    const query = new URLSearchParams(Object.entries(range).filter(([, id]) => id !== ''));
    fill(result, h('p', { class: 'notice' }, t('audit.running')));
    try {
      const answer = await admin('GET', query.size ? `/audit?${query}` : '/audit', { signal, timeout: longWait });
      fill(result, report(answer, describeRange(range)));
    } catch (error) {
      if (!signal.aborted) fill(result, h('p', { class: 'notice bad' }, t('audit.unfinished'), ' ', errorText(error)));
    }
  }
  return [
    pageHead(t('audit'), t('audit.lead')),
    h('section', { class: 'panel grid halves audit' },
      h('ul', { class: 'checks' }, ['balances', 'cards', 'opens', 'purchases', 'missions'].map((check) => h('li', null, t(`audit.checks.${check}`)))),
      form({ submit: t('audit.run'), action: run },
        h('div', { class: 'range' }, idField('from_user_id', 'audit.from'), idField('to_user_id', 'audit.to')))),
    result,
  ];
}

/** @param {string} name @param {string} label */
const idField = (name, label) => countField(t(label), { name, required: false, placeholder: t(`${label}.empty`) });

/** A verdict on some players must not pass for one on all. @param {Record<string, string>} range */
function describeRange({ from_user_id: from, to_user_id: to }) {
  if (to) return t('audit.range', { from: from || '1', to });
  return from ? t('audit.range.open', { from }) : '';
}

/** @param {AuditReport} answer @param {string} range */
function report({ problems, truncated = [] }, range) {
  const scope = [range, ' ', t('audit.when', { time: formatDateTime(Date.now()) })];
  if (!problems.length) return h('p', { class: 'notice good' }, icon('check'), ' ', h('b', null, t('audit.clean')), ' ', scope);

  const listed = (/** @type {TruncatedKind} */ kind) => problems.filter(({ game, code }) => game === kind.game && code === kind.code).length;
  const count = truncated.reduce((sum, kind) => sum + kind.count - listed(kind), problems.length);
  const headline = t(truncated.some((kind) => kind.at_least) ? 'audit.problems.atLeast' : 'audit.problems', { count });
  return [
    h('p', { class: 'notice bad' }, icon('alert'), ' ', h('b', null, headline), ' ', scope, ' ', t('audit.advice')),
    truncated.length > 0 && h('div', { class: 'notice warn warnings' },
      h('p', null, h('b', null, t('audit.listed', { count: problems.length })), ' ', t('audit.rest')),
      h('ul', null, truncated.map((kind) => h('li', null,
        named('game', kind.game), ', ', h('code', null, kind.code), ': ',
        t(kind.at_least ? 'audit.kind.atLeast' : 'audit.kind', { count: listed(kind), total: kind.count }))))),
    table(problems, [
      { label: t('audit.problem'), cell: describeProblem },
      { label: t('player'), class: 'number', cell: (problem) => playerLink(problem.user_id) },
    ]),
  ];
}

/** The server's message, which names the currency or the card, is always English. @param {AuditProblem} problem */
const describeProblem = ({ game, code, message }) => titled(
  [hasMessage(`problem.${code}`) && h('div', null, h('b', null, t(`problem.${code}`))), h('span', { lang: 'en' }, message)],
  h('span', null, named('game', game)), h('code', null, code));
