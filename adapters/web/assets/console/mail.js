// The mail that the studio has sent: to all players, and to one.
import { actionButton, confirmDialog, emptyState, formatDateTime, h, pagedTable, pageHead, refresh, t, toast } from '../shell/index.js';
import { admin, read } from './admin.js';
import { liveNames } from './catalogs.js';
import { writeButton } from './mail-form.js';
import { bundleText } from './money.js';
import { listRow, moment, symbols, titled } from './parts.js';

/** @import { Child, Page } from '../shell/index.js' */
/** @import { Mail, Names, Player } from './types.js' */

/** @param {Page} page */
export const mailPage = async (page) => [pageHead(t('mail'), t('mail.lead'), writeButton(page)), await mailTable('/mail', page, sentRow)];

/** @param {Player} player @param {Page} page */
export const mailTab = ({ profile }, page) => mailTable(`/players/${profile.user_id}/mail`, page, receivedRow);

/** @param {string} path @param {Page} page @param {(names: Names, mail: Mail) => Child} row */
async function mailTable(path, page, row) {
  const names = await liveNames(page);
  return pagedTable({
    load: (query) => read(`${path}${query}`, page),
    empty: emptyState({ title: t('mail.none'), icon: symbols.mail }),
    columns: [{ label: t('changes.newestFirst'), cell: (/** @type {Mail} */ mail) => row(names, mail) }],
  });
}

/** @param {Mail} mail */
const hasExpired = (mail) => Date.parse(mail.expires_at) <= Date.now();

/** @param {Names} names @param {Mail} mail */
function sentRow(names, mail) {
  const to = mail.recipients ? t('mail.toSome', { count: mail.recipients }) : t('mail.toAll');
  const isLive = !mail.withdrawn_at && !hasExpired(mail);
  return listRow(
    heading(mail, h('span', null, to)),
    [content(names, mail), lifetimeChip(mail)],
    isLive && actionButton(t('mail.withdraw'), () => withdraw(mail), { class: 'button small bad' }));
}

/** Mail without a gift is claimed by reading it. @param {Names} names @param {Mail} mail */
function receivedRow(names, mail) {
  const verb = mail.gives ? 'claimed' : 'read';
  const status = mail.claimed_at
    ? h('span', { class: 'chip good' }, t(`mail.${verb}`, { time: formatDateTime(mail.claimed_at) }))
    : [h('span', { class: 'chip warn' }, t(`mail.${verb}.not`)), ' ', lifetimeChip(mail)];
  return listRow(heading(mail), [content(names, mail), status]);
}

/** Mail to one player loses its words with their account. @param {Mail} mail */
const titleOf = (mail) => mail.title || t('mail.erased');

/** @param {Mail} mail @param {Child} [to] */
const heading = (mail, to) => titled(h('b', null, h('bdi', null, titleOf(mail))), h('code', null, `#${mail.id}`), to, moment(mail.created_at));

/** @param {Names} names @param {Mail} mail */
function content(names, { text, gives }) {
  const letter = h('p', { class: 'letter', dir: 'auto' }, text);
  const isLong = text.length > 240 || text.split('\n').length > 4;
  return [
    isLong ? h('details', null, h('summary', null, t('mail.unfold')), letter) : letter,
    gives && h('p', null, h('b', null, t('mail.gives', { bundle: bundleText(names, gives) }))),
  ];
}

/** @param {Mail} mail */
function lifetimeChip(mail) {
  if (mail.withdrawn_at) return h('span', { class: 'chip bad' }, t('mail.withdrawn', { time: formatDateTime(mail.withdrawn_at) }));
  return h('span', { class: ['chip', !hasExpired(mail) && 'info'] }, t(hasExpired(mail) ? 'expired' : 'expires', { time: formatDateTime(mail.expires_at) }));
}

/** @param {Mail} mail */
async function withdraw(mail) {
  const title = titleOf(mail);
  const question = { title: t('mail.withdraw.title', { title }), text: t('mail.withdraw.text'), confirm: t('mail.withdraw.submit'), danger: true };
  if (!await confirmDialog(question)) return;
  await admin('DELETE', `/mail/${mail.id}`);
  toast(t('mail.withdraw.done'), 'good');
  refresh();
}
