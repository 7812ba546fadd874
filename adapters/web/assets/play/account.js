import {
  actionButton, api, ApiError, dialog, download, emptyState, explain, field, form, formatDate, gate, h, icon, inDoubt, isAbort,
  isUndecided, navigate, newPasswordField, nicknameField, pageHead, redrawHeader, refresh, request, session, supportLink, t, toast,
} from '../shell/index.js';
import { orders } from './orders.js';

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
        privacySwitch(profile.is_collection_public, page.signal)),
      section('account.password',
        form({ submit: t('account.password.change'), quiet: true, action: changePassword },
          h('input', { hidden: true, name: 'email', autocomplete: 'username', value: profile.email }),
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

/** @param {Record<string, string>} body @param {HTMLFormElement} element */
async function rename(body, element) {
  const shown = { kind: 'nickname', nickname: body.nickname };
  const order = { method: 'PATCH', path: '/me/profile', body, shown, subject: 'nickname' };
  const profile = await orders.place(order, { watching: () => element.isConnected });
  session.rename(profile.nickname);
  redrawHeader();
  toast(t('account.renamed'), 'good');
}

/**
 * The switch gives way to a note while a change is undecided, since either position might be false.
 * @param {boolean} isPublic @param {AbortSignal} signal
 */
function privacySwitch(isPublic, signal) {
  const input = h('input', { type: 'checkbox', role: 'switch', checked: isPublic, onchange: send });
  const note = h('span', { class: 'chip warn', hidden: true }, t('account.public.undecided'));
  const changes = () => orders.list().filter((order) => order.subject === 'privacy');
  const isInDoubt = () => changes().some(isUndecided);
  let sending = false;

  function showDoubt() {
    input.hidden = isInDoubt();
    note.hidden = !input.hidden;
  }

  async function send() {
    const shown = { kind: 'privacy', isPublic: input.checked };
    const order = { method: 'PATCH', path: '/me/profile', body: { is_collection_public: input.checked }, shown, subject: 'privacy' };
    sending = true;
    try {
      const profile = await orders.place(order, { watching: () => input.isConnected });
      isPublic = profile.is_collection_public;
      toast(t(isPublic ? 'account.public.on' : 'account.public.off'), 'good');
    } catch (error) {
      if (!isAbort(error)) toast(explain(error), 'bad');
    }
    sending = false;
    input.checked = isPublic;
    showDoubt();
  }

  /** It reads the profile, since the order's result may be older than a change made on another device. */
  async function endDoubt() {
    /** @type {Profile | null} */
    const profile = await api('GET', '/me/profile', { signal }).catch(() => null);
    if (signal.aborted || sending) return;
    if (!profile) return refresh();
    isPublic = profile.is_collection_public;
    input.checked = isPublic;
    showDoubt();
  }

  function follow() {
    if (sending) return;
    if (isInDoubt()) showDoubt();
    else if (input.hidden || changes().length > 0) endDoubt();
  }

  follow();
  input.addEventListener('click', (event) => sending && event.preventDefault());
  orders.onChange(follow, signal);
  return h('label', { class: 'switch' },
    h('span', null, h('b', null, t('account.public')), h('small', { class: 'muted' }, t('account.public.text'))),
    input,
    note);
}

/** @param {Record<string, string>} body @param {HTMLFormElement} element */
async function changePassword(body, element) {
  const order = { method: 'POST', path: '/me/password', body, secret: true, shown: { kind: 'password' } };
  try {
    await orders.place(order, { watching: () => element.isConnected });
  } catch (error) {
    if (isAbort(error)) element.reset();
    throw error;
  }
  element.reset();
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
  try {
    await api('DELETE', '/me', { body });
  } catch (error) {
    if (!inDoubt(error)) throw error;
    // A deletion erases the player's keys, so there is none to look up. It also ends the session, which can be seen.
    await api('GET', '/me/profile').catch(() => {});
    if (session.user()) throw new ApiError(0, 'DELETION_IN_DOUBT', '');
  }
  session.forget();
  navigate('/', { replace: true });
  toast(t('account.deleted'));
}

/** The support desk's link holds the token after a "#", which no server or log sees. */
export function resetPage() {
  const token = location.hash.slice(1);
  if (!token) {
    return emptyState({ title: t('reset'), text: t('error.INVALID_RESET_TOKEN'), icon: 'lock', heading: 'h1', action: supportLink() });
  }
  async function reset(/** @type {Record<string, string>} */ { new_password }) {
    await request('POST', '/auth/reset-password', { body: { reset_token: token, new_password } }).catch((error) => {
      throw inDoubt(error) ? new ApiError(0, 'RESET_IN_DOUBT', '') : error;
    });
    session.forget();
    navigate('/play/sign-in', { replace: true });
    toast(t('reset.done'), 'good');
  }
  return gate(t('reset'), t('reset.lead'),
    form({ submit: t('account.password.change'), action: reset }, newPasswordField(t('account.password.new'), 'new_password')));
}
