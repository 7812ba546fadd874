// The key that is signed in, and what it may do.
import { formatDateTime, h, pageHead, t } from '../shell/index.js';
import { isAdminToken, ownKey } from './access.js';
import { section } from './parts.js';
import { describeScope } from './scopes.js';
import { openSections } from './sections.js';

export function ownKeyPage() {
  const { name, scopes, expires_at: expiresAt } = /** @type {import('./types.js').Key} */ (ownKey());
  const lifetime = expiresAt ? t('access.until', { time: formatDateTime(expiresAt) }) : t('access.forGood');
  return [
    pageHead(name, isAdminToken() ? t('access.token') : lifetime),
    openSections().length === 0 && h('p', { class: 'notice warn' }, h('b', null, t('access.nothing')), ' ', t('access.nothing.text')),
    section(t('keys.scopes'), h('ul', { class: 'panel grid scope-list' }, scopes.map((scope) => h('li', null, describeScope(scope))))),
  ];
}
