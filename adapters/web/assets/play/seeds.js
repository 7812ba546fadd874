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

/** An open proves nothing while the server has chosen both seeds. */
export async function ensureOwnSeed() {
  /** @type {Fairness} */
  const seen = await api('GET', '/me/fairness');
  if (seen.client_seed.startsWith('server-')) await rotate(seen);
}
