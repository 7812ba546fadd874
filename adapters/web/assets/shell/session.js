// The player's tokens, shared by every tab.
//
// Renewal takes no lock, which plain-HTTP origins lack anyway. The server gives two tabs that
// present one refresh token the same successor, so it is enough never to present a stale token
// and never to store over a newer one.
import { device } from './device.js';
import { serves } from './frame.js';
import { ApiError, request } from './http.js';
import { load, save, watch } from './storage.js';

/** @typedef {{id: number, name: string, access: string, refresh: string, renewAt: number}} Stored */
/** @typedef {{user_id: number, nickname: string, access_token: string, refresh_token: string, expires_in: number}} Tokens */

/** @returns {Stored | null} */
const stored = () => load('session');

const signedOut = () => new ApiError(401, 'SIGNED_OUT', 'sign in again');

/** @type {Set<() => void>} */
const listeners = new Set();

/** Whose page this tab shows. */
let shownId = stored()?.id;

function tellListeners() {
  for (const listener of listeners) listener();
}

function announce() {
  if (shownId === stored()?.id) return;
  shownId = stored()?.id;
  tellListeners();
}
watch('session', announce);

/** @param {Tokens} tokens */
function keep(tokens) {
  const life = tokens.expires_in * 1000;
  save('session', {
    id: tokens.user_id,
    name: tokens.nickname,
    access: tokens.access_token,
    refresh: tokens.refresh_token,
    renewAt: Date.now() + life - Math.min(30_000, life / 2),
  });
}

/** @param {Tokens} tokens */
function start(tokens) {
  keep(tokens);
  session.doubtPassword(false);
  device.clearGuestEnd();
  announce();
}

/** @type {Promise<void> | null} */
let renewal = null;

/** Only the server's own refusal ends a session: an outage does not. @param {unknown} error */
function nullIfRefused(error) {
  const isRefusal = error instanceof ApiError && ([400, 401, 403].includes(error.status) || error.code === 'GUESTS_OFF');
  if (!isRefusal) throw error;
  return null;
}

/** @param {string} refresh */
async function renew(refresh) {
  const isCurrent = () => stored()?.refresh === refresh;
  let tokens = await request('POST', '/auth/refresh', { body: { refresh_token: refresh } }).catch(nullIfRefused);
  if (!tokens && isCurrent() && session.isGuest()) {
    const guest = await device.signIn().catch(nullIfRefused);
    tokens = guest?.tokens;
  }
  if (!isCurrent()) return;
  if (tokens) keep(tokens);
  else session.forget();
}

export const session = {
  /** @returns {{id: number, name: string} | null} */
  user() {
    const now = stored();
    return now && { id: now.id, name: now.name };
  },

  /** Whether the player's only way in here is this browser's secret. */
  isGuest() {
    const guest = device.guest();
    return guest !== null && guest.id === stored()?.id;
  },

  /** Calls back when a player signs in or out, in any tab. @param {() => void} listener */
  onChange(listener) {
    listeners.add(listener);
  },

  /** Takes the answer of a login or a registration. @param {Tokens} tokens */
  begin(tokens) {
    // Whoever has a password needs no secret, which would let the next person in.
    if (device.guest()?.id === tokens.user_id) device.forget();
    start(tokens);
  },

  /** Signs in this browser's guest, or makes one. It gives null if it did neither: see `device.guestEnd`. */
  async beginAsGuest() {
    const guest = await device.signIn();
    // Another tab has signed in meanwhile.
    if (stored()) return null;
    if (guest) start(guest.tokens);
    else tellListeners();
    return guest && { isNew: guest.isNew };
  },

  /** Notes that a password change was sent, so that the sign-in can say why the session ended. @param {boolean} sent */
  doubtPassword(sent) {
    save('passwordInDoubt', sent || null);
  },

  passwordInDoubt: () => load('passwordInDoubt') === true,

  /** @param {string} name */
  rename(name) {
    const now = stored();
    if (now) save('session', { ...now, name });
    if (session.isGuest()) device.rename(name);
  },

  /** Drops the tokens without telling the server. */
  forget() {
    save('session', null);
    announce();
  },

  async signOut() {
    const refresh = stored()?.refresh;
    session.forget();
    // This browser has dropped the token, whether or not the server hears of it.
    await Promise.allSettled([
      refresh && request('POST', '/auth/logout', { body: { refresh_token: refresh } }),
      // Sfortuna's API also takes a cookie, which the pages of version 1.0.0 left behind.
      serves('sfortuna') && request('DELETE', '/api/sessions/current'),
    ]);
  },

  /** An access token that is good now. @param {string} [refused] one that the server turned down */
  async token(refused) {
    const owner = shownId;
    const before = stored();
    if (before && (before.access === refused || Date.now() >= before.renewAt)) {
      renewal ??= renew(before.refresh).finally(() => (renewal = null));
      await renewal;
    }
    const after = stored();
    // Never spend one player's gold on a click made as another.
    if (!after || after.id !== owner) throw signedOut();
    return after.access;
  },
};

/**
 * `request` as the signed-in player. With `as`, only if that is still the player with this id.
 * @param {string} method @param {string} path @param {import('./http.js').RequestOptions & {as?: number}} [options]
 * @returns {Promise<any>}
 */
export async function api(method, path, { as: owner = shownId, ...options } = {}) {
  if (owner !== shownId) throw signedOut();
  const token = await session.token();
  try {
    return await request(method, path, { ...options, token });
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    if (owner !== shownId) throw signedOut();
    return request(method, path, { ...options, token: await session.token(token) });
  }
}
