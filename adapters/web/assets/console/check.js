// Has the server replay an open, which it can do while the seed is still secret.
import { actionButton, errorText, fill, h, icon, t } from '../shell/index.js';
import { admin, longWait } from './admin.js';
import { named } from './parts.js';

/** @param {number} userId @param {string} openId @param {import('../shell/index.js').Page} page */
export function checkPanel(userId, openId, { signal }) {
  const opens = `/players/${userId}/opens`;
  const result = h('div', { class: 'stack outcome', role: 'status' });

  /** @param {import('./types.js').OpenCheck} verdict */
  function describe({ verified, difference, moves }) {
    if (!difference) {
      return h('p', { class: 'notice good' }, h('b', null, t('check.passed')), ' ', t('check.passed.text', { count: verified }),
        moves ? ` ${t('replay.moves', { count: moves })}` : null);
    }
    const { open_id: wrongId, kind } = difference;
    if (kind === 'MOVE') return h('p', { class: 'notice bad' }, h('b', null, t('check.MOVE')), ' ', t('check.advice'));
    const isThisOne = wrongId === openId;
    return h('p', { class: 'notice bad' },
      h('b', null, t(isThisOne ? 'check.failed' : 'check.earlier')), ' ', named('check', kind), ' ', t('check.advice'), ' ',
      !isThisOne && wrongId !== '' && h('a', { href: `#${opens}/${encodeURIComponent(wrongId)}` }, h('code', null, wrongId)));
  }

  async function check() {
    fill(result);
    try {
      fill(result, describe(await admin('GET', `${opens}/${encodeURIComponent(openId)}/check`, { signal, timeout: longWait })));
    } catch (error) {
      if (!signal.aborted) fill(result, h('p', { class: 'notice warn' }, t('check.unfinished'), ' ', errorText(error)));
    }
  }
  return h('div', { class: 'replay' },
    h('div', { class: 'row spread' },
      h('p', { class: 'muted' }, t('check.text')),
      actionButton([icon('shield'), t('check')], check, { class: 'button small primary', id: 'check' })),
    result);
}
