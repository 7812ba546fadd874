// Sign-in and sign-up on the shared accounts.
import { field, form } from './controls.js';
import { h } from './dom.js';
import { waitingGuestNote } from './guest.js';
import { request } from './http.js';
import { t } from './i18n.js';
import { navigate } from './router.js';
import { session } from './session.js';
import { supportLink } from './support.js';

/** @typedef {import('./router.js').Page} Page */

/** Where to go after signing in: `?next=`, if it is a path of this origin. @param {Page} page @param {string} fallback */
export function nextPath(page, fallback) {
  const next = page.query.get('next') ?? '';
  return /^\/(?![/\\])[!-~]*$/.test(next) ? next : fallback;
}

/** The narrow panel that a sign-in stands in. @param {string} title @param {string} lead @param {...import('./dom.js').Child} content */
export const gate = (title, lead, ...content) =>
  h('section', { class: 'gate panel stack' },
    h('img', { class: 'gate-mark', src: '/assets/shell/icon.svg', alt: '' }),
    h('div', { class: 'center' }, h('h1', null, title), h('p', { class: 'muted' }, lead)),
    ...content);

/** @param {string} label @param {string} name */
export const newPasswordField = (label, name) =>
  field(label, { name, type: 'password', autocomplete: 'new-password', minlength: 8, hint: t('shell.password.hint') });

/** @param {string} [value] */
export const nicknameField = (value) =>
  field(t('shell.nickname'), { name: 'nickname', value, autocomplete: 'nickname', autocapitalize: 'none', hint: t('shell.nickname.hint') });

/** Not type=email: browsers refuse or rewrite addresses outside ASCII that the server accepts. */
export const emailField = (label = t('shell.email')) =>
  field(label, { name: 'email', inputmode: 'email', autocomplete: 'username', autocapitalize: 'none', spellcheck: 'false' });

/** @param {string} base @param {string} signInPath @returns {import('./router.js').Route[]} */
export function signInRoutes(base, signInPath) {
  const signUpPath = `${base}/sign-up`;
  /** @param {string} path @param {string} title @param {string} endpoint @param {string} other @param {() => Node[]} fields */
  const route = (path, title, endpoint, other, fields) => ({
    path,
    title,
    view(/** @type {Page} */ page) {
      if (session.user()) return void navigate(nextPath(page, base), { replace: true });
      const action = async (/** @type {object} */ body) => session.begin(await request('POST', endpoint, { body }));
      return gate(t(title), t(`${title}.lead`),
        path === signInPath && session.passwordInDoubt() && h('p', { class: 'notice' }, t('shell.password.inDoubt')),
        waitingGuestNote(),
        form({ submit: t(title), action }, fields()),
        h('p', { class: 'center' }, h('a', { href: other + location.search }, t(`${title}.other`))));
    },
  });
  return [
    route(signInPath, 'shell.signIn', '/auth/login', signUpPath, () => [
      emailField(),
      field(t('shell.password'), {
        name: 'password', type: 'password', autocomplete: 'current-password', hint: [t('shell.password.lost'), ' ', supportLink()],
      }),
    ]),
    route(signUpPath, 'shell.signUp', '/auth/register', signInPath, () => [
      nicknameField(),
      emailField(),
      newPasswordField(t('shell.password'), 'password'),
    ]),
  ];
}
