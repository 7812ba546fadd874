// The secret by which this browser signs its guest in. It outlasts a sign-out, since it is the guest's only key.
import { newKey } from '../sdk/orders.js';
import { ApiError, request } from './http.js';
import { load, save } from './storage.js';

/** @import { Tokens } from './session.js' */
/** @typedef {{id: number, name: string, createdAt: number}} GuestAccount */
/** @typedef {{secret: string, account?: GuestAccount}} Device It has no account until the player has been let into one. */
/** @typedef {'gone' | 'hasEmail'} GuestEnd Why the secret no longer leads to its account. */

/** @returns {Device | null} */
const stored = () => load('device');

export const device = {
  /** The guest whom this browser keeps, signed in or not. */
  guest: () => stored()?.account ?? null,

  secret: () => stored()?.secret ?? null,

  /** @returns {GuestEnd | null} */
  guestEnd: () => load('guestEnd'),

  clearGuestEnd() {
    save('guestEnd', null);
  },

  /** @param {string} name */
  rename(name) {
    const now = stored();
    if (now?.account) save('device', { ...now, account: { ...now.account, name } });
  },

  forget() {
    save('device', null);
    device.clearGuestEnd();
  },

  /**
   * Signs the guest in, or makes one. It gives null, and notes `guestEnd`, if the secret no longer leads to its guest.
   * @returns {Promise<{tokens: Tokens, isNew: boolean} | null>}
   */
  async signIn() {
    const { secret, account: known } = stored() ?? drawSecret();
    const tokens = await request('POST', '/auth/guest', { body: { device_secret: secret } });
    const profile = await request('GET', '/me/profile', { token: tokens.access_token });
    const account = { id: tokens.user_id, name: tokens.nickname, createdAt: Date.parse(profile.created_at) };

    // Its owner has a password now, and whoever sits here may be someone else.
    if (profile.email) return end('hasEmail', null);
    // The server makes an account for a secret that it does not know. After a reset, that may even get the old id.
    const isAnother = known && (known.id !== account.id || known.createdAt !== account.createdAt);
    if (isAnother) return end('gone', { secret });

    save('device', { secret, account });
    return { tokens, isNew: !known };
  },
};

/** It is stored before it is sent, so that a lost answer loses no account. @returns {Device} */
function drawSecret() {
  const fresh = { secret: newKey() + newKey() };
  const isKept = save('device', fresh);
  if (isKept) return fresh;
  device.forget();
  throw new ApiError(400, 'GUEST_NOT_KEPT', 'the browser cannot store the secret');
}

/** @param {GuestEnd} why @param {Device | null} remaining */
function end(why, remaining) {
  save('device', remaining);
  save('guestEnd', why);
  return null;
}
