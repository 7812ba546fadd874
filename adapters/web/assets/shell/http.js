import { hasMessage, language, t } from './i18n.js';

/** A refusal by any of the three APIs, or with status 0 an answer that never came. */
export class ApiError extends Error {
  /** @param {number} status @param {string} code @param {string} message @param {any} [body] @param {number} [retryAfter] seconds */
  constructor(status, code, message, body = null, retryAfter = 0) {
    super(message);
    this.status = status;
    this.code = code;
    this.body = body;
    this.retryAfter = retryAfter;
  }

  /** Whether the server may have acted all the same. */
  get inDoubt() {
    return this.status === 0 || this.status >= 500;
  }
}

/** `ApiError.inDoubt` for anything that was thrown. @param {unknown} error */
export const inDoubt = (error) => error instanceof ApiError && error.inDoubt;

/**
 * @typedef {object} RequestOptions
 * @property {unknown} [body] Sent as JSON, unless it is a Blob or FormData.
 * @property {Record<string, string>} [headers]
 * @property {string} [token] A bearer token.
 * @property {string} [key] An Idempotency-Key.
 * @property {AbortSignal} [signal]
 * @property {number} [timeout] Milliseconds for each try; 20 seconds by default.
 * @property {RequestCredentials} [credentials]
 */

/**
 * Calls the server once, and gives its JSON or null. Throws an ApiError, or the signal's reason.
 * @param {string} method @param {string} path @param {RequestOptions} [options] @returns {Promise<any>}
 */
export async function request(method, path, { body, headers, token, key, signal, timeout = 20_000, credentials } = {}) {
  const raw = body === undefined || body instanceof Blob || body instanceof FormData;
  let response, text;
  try {
    response = await fetch(path, {
      method,
      credentials,
      // Lookups share one address, and a cache would make each wait for the one before.
      cache: key ? 'no-store' : 'default',
      body: raw ? body : JSON.stringify(body),
      headers: {
        'Accept-Language': language(),
        ...(!raw && { 'Content-Type': 'application/json' }),
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(key && { 'Idempotency-Key': key }),
        ...headers,
      },
      signal: AbortSignal.any([AbortSignal.timeout(timeout), ...(signal ? [signal] : [])]),
    });
    text = await response.text();
  } catch (error) {
    signal?.throwIfAborted();
    throw new ApiError(0, 'NETWORK', String(error));
  }

  let answer = null;
  try {
    if (text) answer = JSON.parse(text);
  } catch {
    // A proxy or a captive portal answered in the server's place.
    if (response.ok) throw new ApiError(0, 'NETWORK', 'the answer is not JSON');
  }
  if (response.ok) return answer;
  const detail = typeof answer?.error === 'string' ? { message: answer.error } : (answer?.error ?? answer);
  const wait = Number(response.headers.get('Retry-After')) || 0;
  throw new ApiError(response.status, detail?.code ?? '', detail?.message ?? '', answer, wait);
}

/**
 * A failure in the user's language: the message `error.<CODE>` or `error.INVALID_FIELD.<field>`,
 * else one for the status, else the server's own words.
 * @param {unknown} error
 */
export function errorText(error) {
  if (!(error instanceof ApiError)) {
    console.error(error);
    return t('error.unexpected');
  }
  const key = [`${error.code}.${error.message.split(' ')[0]}`, error.code, error.status]
    .map((name) => `error.${name}`)
    .find(hasMessage);
  if (key) return t(key, { count: Math.max(1, error.retryAfter) });
  if (error.status >= 500 || !error.message) return t('error.unexpected');
  return error.message[0].toUpperCase() + error.message.slice(1);
}
