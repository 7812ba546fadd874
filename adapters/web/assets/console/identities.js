// The ways into a player's account.
import { h, t } from '../shell/index.js';
import { named } from './parts.js';

/** @import { Identity } from './types.js' */

/** @param {Identity[]} identities */
export const guestChip = (identities) =>
  identities.length > 0 && identities.every(({ provider }) => provider === 'device') && h('span', { class: 'chip' }, t('player.guest'));

/** The email stands in the header already, so alone it needs no list. @param {Identity[]} identities */
export function identityList(identities) {
  if (identities.every(({ provider }) => provider === 'email')) return null;
  return h('p', { class: 'muted details identities' },
    h('span', null, t('identities')),
    identities.map(({ provider, subject }) => h('span', null,
      h('b', null, named('provider', provider)),
      subject && provider !== 'email' && [' ', h('code', null, subject)])));
}
