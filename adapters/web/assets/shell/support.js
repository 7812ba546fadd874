import { h } from './dom.js';
import { t } from './i18n.js';

/** A link to the studio's support, or null on a server that names none. */
export function supportLink() {
  const href = document.documentElement.dataset.support;
  return href ? h('a', { href, target: '_blank', rel: 'noopener noreferrer' }, t('shell.support')) : null;
}
