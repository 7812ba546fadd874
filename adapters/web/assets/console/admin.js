// The admin token, its sign-in, and calls made with it.
import { ApiError, field, form, gate, navigate, nextPath, redraw, request, t, toast } from '../shell/index.js';
import { recall, remember } from './tab.js';

/** @import { Auth, Page } from '../shell/index.js' */
/** @import { RequestOptions } from '../shell/http.js' */

/** For the routes that read a whole catalog or every ledger. */
export const longWait = 10 * 60_000;

/** @type {Auth} */
export const auth = {
  user: () => (recall('token') ? { name: t('admin') } : null),
  signInPath: '/sign-in',
  signOut() {
    remember('token', null);
    navigate('/sign-in');
  },
};

/** @param {string} method @param {string} path under `/admin` @param {RequestOptions} [options] @returns {Promise<any>} */
export async function admin(method, path, options) {
  const token = recall('token');
  try {
    return await request(method, `/admin${path}`, { ...options, token });
  } catch (error) {
    if (error instanceof ApiError && error.status === 401 && token && token === recall('token')) {
      remember('token', null);
      toast(t('signIn.expired'), 'bad');
      redraw();
    }
    throw error;
  }
}

/** A GET that ends when the page is left. @param {string} path @param {{signal: AbortSignal}} page */
export const read = (path, { signal }) => admin('GET', path, { signal });

/** Every item of a paged route, newest first. @param {string} path @param {{signal: AbortSignal}} page @returns {AsyncGenerator<any>} */
export async function* readAll(path, page) {
  let cursor = '';
  do {
    const answer = await read(`${path}?limit=200${cursor && `&cursor=${encodeURIComponent(cursor)}`}`, page);
    yield* answer.items;
    cursor = answer.next_cursor ?? '';
  } while (cursor);
}

/** @param {Page} page */
export function signInPage(page) {
  const enter = () => navigate(nextPath(page, '/players'), { replace: true });
  if (auth.user()) return void enter();

  async function signIn(/** @type {Record<string, string>} */ values) {
    // A header holds bytes, and fetch refuses any character beyond one.
    const token = String.fromCharCode(...new TextEncoder().encode(values.token.trim()));
    await request('GET', '/admin/changes?limit=1', { token }).catch((error) => {
      throw error.status === 404 ? new ApiError(404, 'ADMIN_OFF', '') : error;
    });
    remember('token', token);
    enter();
  }
  return gate(t('signIn'), t('signIn.lead'),
    form({ submit: t('shell.signIn'), action: signIn },
      field(t('signIn.token'), { name: 'token', type: 'password', autocomplete: 'off', maxlength: 4096, autofocus: true, hint: t('signIn.hint') })));
}
