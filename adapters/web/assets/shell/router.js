// Maps the address to a route. In an app that routes by hash, the path is what follows the "#".

/**
 * What a view is given.
 * @typedef {object} Page
 * @property {Record<string, string>} params The `:name` segments of the route's path, decoded.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted when the page is left or drawn again: stop timers with it.
 * @property {(title: string) => void} setTitle
 */
/**
 * @typedef {object} Route
 * @property {string} path Such as `/play/players/:nickname`. The first match wins.
 * @property {string} [title] A message key.
 * @property {boolean} [signedIn] Sends a visitor to the sign-in first.
 * @property {(page: Page) => import('./dom.js').Child | Promise<import('./dom.js').Child>} view
 */

let byHash = false;
let onChange = () => {};

/** @param {{hash: boolean, owns: (path: string) => boolean, changed: () => void}} options */
export function startRouter({ hash, owns, changed }) {
  byHash = hash;
  onChange = changed;
  addEventListener('popstate', changed);
  document.addEventListener('click', (event) => {
    const link = event.target instanceof Element && event.target.closest('a[href]');
    if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || event.button !== 0) return;
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey || link.target || link.download) return;
    if (link.origin !== location.origin) return;
    const inside = hash ? link.pathname === location.pathname && link.hash.startsWith('#/') : owns(link.pathname);
    if (!inside) return;
    event.preventDefault();
    navigate(hash ? link.hash.slice(1) : link.pathname + link.search + link.hash, { replace: link.href === location.href });
  });
}

/** The app's current path and query. */
export function here() {
  const address = byHash ? location.hash.slice(1) || '/' : location.pathname + location.search;
  const [path, search = ''] = address.split(/\?(.*)/s);
  return { address, path: path.replace(/(.)\/$/, '$1'), query: new URLSearchParams(search) };
}

/** The href of a path of this app. @param {string} path */
export const hrefOf = (path) => (byHash && !path.startsWith('#') ? `#${path}` : path);

/** Goes to a path of this app. @param {string} path @param {{replace?: boolean}} [options] */
export function navigate(path, { replace = false } = {}) {
  history[replace ? 'replaceState' : 'pushState'](null, '', hrefOf(path));
  onChange();
}

/** @param {Route[]} routes @param {string} path */
export function match(routes, path) {
  let segments;
  try {
    segments = path.split('/').map(decodeURIComponent);
  } catch {
    return null;
  }
  for (const route of routes) {
    const pattern = route.path.split('/');
    /** @type {Record<string, string>} */
    const params = {};
    const fits = (/** @type {string} */ part, /** @type {number} */ i) =>
      part.startsWith(':') ? (params[part.slice(1)] = segments[i]) : part === segments[i];
    if (pattern.length === segments.length && pattern.every(fits)) return { route, params };
  }
  return null;
}
