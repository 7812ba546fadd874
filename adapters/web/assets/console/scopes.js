// Scopes in words, and the part of a form that picks them.
import { fill, h, hasMessage, t } from '../shell/index.js';

const readySets = {
  support: ['players:read', 'players:moderate', 'grants', 'purchases', 'mail', 'catalog:read'],
  designers: ['catalog:read', 'catalog:publish', 'reports'],
  servers: ['sessions', 'grants', 'purchases', 'mail'],
};

/** @param {string} scope */
export const describeScope = (scope) =>
  h('span', { class: 'scope' }, h('code', null, scope), hasMessage(`scope.${scope}`) && h('small', { class: 'muted' }, t(`scope.${scope}`)));

/** @param {string[]} offered no key can make a stronger one */
export function scopePicker(offered) {
  const boxes = offered.map((scope) => h('input', { type: 'checkbox', value: scope }));
  const leftOut = h('p', { class: 'notice warn', role: 'status' });

  /** @param {string[]} scopes */
  function pick(scopes) {
    for (const box of boxes) box.checked = scopes.includes(box.value);
    const missing = scopes.filter((scope) => !offered.includes(scope));
    fill(leftOut, missing.length > 0 && t('keys.leftOut', { scopes: missing.join(', ') }));
  }
  const sets = Object.entries(readySets)
    .filter(([, scopes]) => scopes.some((scope) => offered.includes(scope)))
    .map(([name, scopes]) => h('button', { class: 'button small', type: 'button', onclick: () => pick(scopes) }, t(`keys.set.${name}`)));

  return {
    element: h('fieldset', { class: 'stack' },
      h('legend', null, t('keys.scopes')),
      sets.length > 0 && h('div', { class: 'row' }, h('small', { class: 'muted' }, t('keys.sets')), sets),
      leftOut,
      h('div', { class: 'grid scope-list' }, boxes.map((box) => h('label', { class: 'choice' }, box, describeScope(box.value))))),
    read: () => boxes.filter((box) => box.checked).map((box) => box.value),
  };
}
