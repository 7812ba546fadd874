import { api, ApiError, newKey } from '../shell/index.js';

/** @import { Fairness } from './types.js' */

/**
 * Reveals the seed in use, and holds the server to the next one that it promised.
 * @param {Fairness} seen read before the client seed was chosen @param {string} [clientSeed]
 */
export async function rotate(seen, clientSeed = newKey()) {
  const now = await api('POST', '/me/fairness/rotate', { body: { client_seed: clientSeed } });
  if (now.revealed.commitment === seen.commitment && now.commitment !== seen.next_commitment) {
    throw new ApiError(409, 'COMMITMENT_BROKEN', 'the server did not use the seed that it had committed to');
  }
}

/** @param {string} seed */
export const isServers = (seed) => seed.startsWith('server-');

/** Whether the player typed this seed, as far as one can tell. @param {string} seed */
export const isChosen = (seed) => !isServers(seed) && !/^[0-9a-f]{32}$/.test(seed);

/** An open proves nothing while the server has chosen both seeds. */
export async function ensureOwnSeed() {
  /** @type {Fairness} */
  const seen = await api('GET', '/me/fairness');
  if (isServers(seen.client_seed)) await rotate(seen);
}
