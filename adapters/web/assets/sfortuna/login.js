import { field, form, gate, h, navigate, newPasswordField, nextPath, nicknameField, request, t } from '../shell/index.js';
import { auth, base } from './server.js';

/** The login, which with `?new` first creates the account. @param {import('../shell/index.js').Page} page */
export function loginPage(page) {
  const moveOn = () => navigate(nextPath(page, `${base}/user`), { replace: true });
  if (auth.user()) return void moveOn();

  const isNew = page.query.has('new');
  const title = isNew ? 'shell.signUp' : 'shell.signIn';
  const other = new URLSearchParams(page.query);
  if (isNew) other.delete('new');
  else other.set('new', '1');
  page.setTitle(t(title));

  async function action(/** @type {Record<string, string>} */ values) {
    if (isNew) await request('POST', '/auth/register', { body: values });
    await auth.signIn(values.email, values.password);
    moveOn();
  }
  return gate(t(title), t('shell.signUp.lead'),
    form({ submit: t(title), action },
      isNew && nicknameField(),
      field(t('shell.email'), { name: 'email', inputmode: 'email', autocomplete: 'username', autocapitalize: 'none', spellcheck: 'false' }),
      isNew
        ? newPasswordField(t('shell.password'), 'password')
        : field(t('shell.password'), { name: 'password', type: 'password', autocomplete: 'current-password' })),
    h('p', { class: 'center' }, h('a', { href: `${auth.signInPath}?${other}` }, t(`${title}.other`))));
}
