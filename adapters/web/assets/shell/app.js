// Starts an app, and draws the page for each address.
import { fill, h } from './dom.js';
import { footer, header } from './frame.js';
import { guardPresses } from './guard.js';
import { guestEndNote, signOutWithWarning } from './guest.js';
import { addMessages, language, t } from './i18n.js';
import { closeDialogs, toasts } from './overlays.js';
import { here, hrefOf, match, navigate, startRouter } from './router.js';
import { session } from './session.js';
import { signInRoutes } from './signin.js';
import { emptyState, errorState, loadingState } from './states.js';

/** @typedef {import('./dom.js').Child} Child */
/** @typedef {{path: string, label: string, icon: string, badge?: {count: number, label: string}}} NavItem */
/**
 * A login other than the shared tokens. Call `redraw()` or `navigate()` when its user changes.
 * @typedef {object} Auth
 * @property {() => {name: string} | null} user
 * @property {() => unknown} signOut
 * @property {string} signInPath Gets `?next=`: see `nextPath`.
 * @property {string} [accountPath] Where the user's name leads.
 * @property {() => Promise<unknown>} [restore] Awaited before the first page; tried again if it fails.
 */
/**
 * @typedef {object} App
 * @property {string} name
 * @property {string} base The path of its home, which all of its paths start with: `/` when routing by hash.
 * @property {import('./i18n.js').Messages} messages
 * @property {import('./router.js').Route[]} routes
 * @property {boolean} [hash] Keeps the path after a `#`.
 * @property {Auth} [auth] By default the shared tokens, with pages at `<base>/sign-in` and `<base>/sign-up`.
 * @property {string} [signInPath] Moves the shared tokens' sign-in page.
 * @property {() => NavItem[]} [nav] At most six fit a phone.
 * @property {() => Child} [status] Shown in the header, such as a balance.
 * @property {() => Child} [strip] A second row of the header.
 * @property {ReturnType<typeof import('./desk.js').orderDesk>} [orders] Its tray is shown on every page.
 * @property {() => Child} [mark] The logo.
 */

const top = h('header', { class: 'top' });
const main = h('main', { tabindex: -1 });
const bottom = h('footer', { class: 'bottom' });
const skip = h('button', { class: 'skip button', type: 'button', onclick: () => main.focus() });

/** @type {App} */
let app;
/** @type {Auth} */
let auth;
/** @type {import('./router.js').Route[]} */
let routes;
let restored = false;
let visit = new AbortController();

/** @param {App} definition */
export function startApp(definition) {
  app = definition;
  const signInPath = app.signInPath ?? `${app.base}/sign-in`;
  const accountPath = '/play/account';
  auth = app.auth ?? { user: session.user, signOut: () => signOutWithWarning(accountPath), signInPath, accountPath };
  routes = app.auth ? app.routes : [...signInRoutes(app.base, signInPath), ...app.routes];
  addMessages(app.messages);
  if (!app.auth) session.onChange(() => show(true));
  startRouter({
    hash: app.hash ?? false,
    owns: (path) => path.startsWith(`${app.base}/`) || match(routes, path) !== null,
    changed: () => show(true),
  });
  guardPresses();
  document.body.append(skip, top, main, app.orders?.tray ?? '', bottom, toasts);
  app.orders?.start();
  show(false);
}

/** Runs the current page's view again, keeping the scroll position. */
export const redraw = () => show(false);

/** `redraw` for news that the user did not ask for: it waits until no dialog is open. */
export function refresh() {
  const open = document.querySelector('dialog[open]');
  if (open) open.addEventListener('close', refresh, { once: true, signal: visit.signal });
  else redraw();
}

/** Runs the app's `nav`, `status` and `strip` again. */
export function redrawHeader() {
  fill(top, header(app, auth), app.strip?.());
}

export const notFound = () =>
  emptyState({
    title: t('shell.notFound'),
    text: t('shell.notFound.text'),
    icon: 'map',
    heading: 'h1',
    action: h('a', { class: 'button primary', href: hrefOf(app.base) }, t('shell.home')),
  });

/** @param {boolean} arriving whether the user moved to another page */
async function show(arriving) {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  closeDialogs();
  app.orders?.check();
  document.documentElement.lang = language();
  skip.textContent = t('shell.skip');
  redrawHeader();
  fill(bottom, footer(redraw));

  // A quick answer replaces the old page with no flash in between.
  main.ariaBusy = 'true';
  const slow = setTimeout(() => signal.aborted || fill(main, loadingState()), arriving || !main.firstChild ? 150 : 1000);
  const content = await draw(signal).catch((error) => signal.aborted || failedPage(error, signal));
  clearTimeout(slow);
  if (signal.aborted) return;
  const hadFocus = main.contains(document.activeElement);
  fill(main, !app.auth && guestEndNote(), content);
  main.ariaBusy = null;
  if (arriving) scrollTo(0, 0);
  /** @type {HTMLElement} */
  const first = main.querySelector('[autofocus]:not(:disabled)') ?? main;
  if (arriving || hadFocus) first.focus({ preventScroll: true });
}

/** It tries again by itself when the network comes back. @param {unknown} error @param {AbortSignal} signal */
function failedPage(error, signal) {
  addEventListener('online', refresh, { signal });
  return errorState(error, redraw, 'h1');
}

/** @param {AbortSignal} signal @returns {Promise<Child>} */
async function draw(signal) {
  if (auth.restore && !restored) {
    await auth.restore();
    restored = true;
    signal.throwIfAborted();
    redrawHeader();
  }
  const { address, path, query } = here();
  const setTitle = (/** @type {string} */ title) => {
    if (!signal.aborted) document.title = title ? `${title} · ${app.name}` : app.name;
  };
  const found = match(routes, path);
  if (!found) {
    setTitle(t('shell.notFound'));
    return notFound();
  }
  const { route, params } = found;
  if (route.signedIn && !auth.user()) {
    return void navigate(`${auth.signInPath}?next=${encodeURIComponent(address)}`, { replace: true });
  }
  setTitle(route.title ? t(route.title) : '');
  return route.view({ params, query, signal, setTitle });
}
