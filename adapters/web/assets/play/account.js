import {
  actionButton, api, dialog, download, emptyState, errorText, field, form, formatDate, gate, h, icon, navigate,
  newPasswordField, nicknameField, pageHead, redrawHeader, request, session, t, toast,
} from '../shell/index.js';

/** @typedef {{email: string, nickname: string, is_collection_public: boolean, created_at: string}} Profile */

/** @param {string} key @param {...import('../shell/index.js').Child} content */
const section = (key, ...content) => h('section', { class: 'panel stack' }, h('h2', null, t(key)), ...content);

/** @param {string} name */
const currentPasswordField = (name) => field(t('account.password.current'), { name, type: 'password', autocomplete: 'current-password' });

/** @param {import('../shell/index.js').Page} page */
export async function accountPage(page) {
  /** @type {Profile} */
  const profile = await api('GET', '/me/profile', page);
  return [
    pageHead(t('account'), `${profile.email} · ${t('players.since', { date: formatDate(profile.created_at) })}`),
    h('div', { class: 'grid halves' },
      section('account.profile',
        form({ submit: t('account.rename'), quiet: true, action: rename }, nicknameField(profile.nickname)),
        privacySwitch(profile.is_collection_public)),
      section('account.password',
        form({ submit: t('account.password.change'), quiet: true, action: (values, element) => changePassword(profile.email, values, element) },
          h('input', { hidden: true, autocomplete: 'username', value: profile.email }),
          currentPasswordField('current_password'),
          newPasswordField(t('account.password.new'), 'new_password'))),
      section('account.export',
        h('p', { class: 'muted' }, t('account.export.text')),
        actionButton([icon('download'), t('account.export.get')], exportData)),
      section('account.delete',
        h('p', { class: 'muted' }, t('account.delete.text')),
        h('button', { class: 'button bad', id: 'delete', type: 'button', onclick: confirmDeletion }, t('account.delete.ask')))),
  ];
}

/** @param {Record<string, string>} body */
async function rename(body) {
  session.rename((await api('PATCH', '/me/profile', { body })).nickname);
  redrawHeader();
  toast(t('account.renamed'), 'good');
}

/** @param {boolean} isPublic */
function privacySwitch(isPublic) {
  // One change at a time, so that the last click is also the last to arrive.
  let saving = Promise.resolve();
  const input = h('input', { type: 'checkbox', role: 'switch', checked: isPublic, onchange: () => (saving = saving.then(send)) });
  async function send() {
    try {
      isPublic = (await api('PATCH', '/me/profile', { body: { is_collection_public: input.checked } })).is_collection_public;
      toast(t(isPublic ? 'account.public.on' : 'account.public.off'), 'good');
    } catch (error) {
      input.checked = isPublic;
      toast(errorText(error), 'bad');
    }
  }
  return h('label', { class: 'switch' }, h('span', null, h('b', null, t('account.public')), h('small', { class: 'muted' }, t('account.public.text'))), input);
}

/** @param {string} email @param {Record<string, string>} body @param {HTMLFormElement} element */
async function changePassword(email, body, element) {
  await api('POST', '/me/password', { body });
  element.reset();
  // The change ended every token, this browser's too.
  await request('POST', '/auth/login', { body: { email, password: body.new_password } }).then(session.begin, session.forget);
  toast(t('account.password.changed'), 'good');
}

async function exportData() {
  const data = await api('GET', '/me/export', { timeout: 120_000 });
  download('baule-export.json', new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' }));
}

const confirmDeletion = () =>
  dialog({
    title: t('account.delete.sure'),
    body: () => [
      h('p', { class: 'muted' }, t('account.delete.text')),
      form({ submit: t('account.delete.confirm'), danger: true, action: deleteAccount }, currentPasswordField('password')),
    ],
  });

/** @param {Record<string, string>} body */
async function deleteAccount(body) {
  await api('DELETE', '/me', { body });
  session.forget();
  navigate('/', { replace: true });
  toast(t('account.deleted'));
}

/** The support desk's link holds the token after a "#", which no server or log sees. */
export function resetPage() {
  const token = location.hash.slice(1);
  if (!token) return emptyState({ title: t('reset'), text: t('error.INVALID_RESET_TOKEN'), icon: 'lock', heading: 'h1' });
  async function reset(/** @type {Record<string, string>} */ { new_password }) {
    await request('POST', '/auth/reset-password', { body: { reset_token: token, new_password } });
    session.forget();
    navigate('/play/sign-in', { replace: true });
    toast(t('reset.done'), 'good');
  }
  return gate(t('reset'), t('reset.lead'),
    form({ submit: t('account.password.change'), action: reset }, newPasswordField(t('account.password.new'), 'new_password')));
}
