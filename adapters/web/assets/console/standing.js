// What real money adds to a player's page: debts, the region with its limits, and the tester mark.
import { isNothing } from '../play/amounts.js';
import { field, formatDateTime, h, language, t, toast } from '../shell/index.js';
import { can } from './access.js';
import { currencyName, sumText } from './money.js';
import { askToChange } from './noted-change.js';
import { nameOf, smallButton, titled } from './parts.js';

/** @import { Outline, Player, SpendingLimit } from './types.js' */

/** @param {Player} player @param {Outline} catalog */
export function debtNotice({ profile, wallet: { debts = {} } }, catalog) {
  if (isNothing(debts)) return null;
  const words = { name: nameOf(profile), bundle: sumText(catalog, debts) };
  const forgive = () => askToChange({
    title: t('debts.forgive.title', words),
    text: t('debts.forgive.text', words),
    submit: t('debts.forgive.submit'),
    method: 'DELETE',
    path: `/players/${profile.user_id}/debts`,
    done: () => toast(t('debts.forgive.done', words), 'good'),
  });
  return h('div', { class: 'notice warn row spread aside' },
    h('p', null, h('b', null, t('debts', words)), ' ', t('debts.text')),
    can('grants') && !profile.is_deleted && smallButton(t('debts.forgive'), forgive));
}

/** @param {Player} player @param {Outline} catalog */
export function regionPanel(player, catalog) {
  const { profile, region } = player;
  if (profile.is_deleted || !(region?.has_restrictions || region?.country)) return null;
  const stated = region.country
    ? t('region.stated', { country: countryName(region.country), year: String(region.birth_year) })
    : t('region.unstated');
  const limits = region.limits.map((limit) => h('span', null, describeLimit(catalog, limit)));
  return h('div', { class: 'panel row spread aside', id: 'region' },
    h('div', null, titled([h('b', null, t('region'), ': '), stated], limits.length ? limits : t('region.unlimited'))),
    can('players:moderate') && smallButton(t('region.correct'), () => correctRegion(player)));
}

/** @param {string} code */
const countryName = (code) => `${new Intl.DisplayNames(language(), { type: 'region' }).of(code)} (${code})`;

/** @param {Outline} catalog @param {SpendingLimit} limit */
function describeLimit(catalog, { currency, paid_per_month: total, left, renews_at: renewsAt }) {
  const name = currencyName(catalog, currency);
  return total ? t('region.limit', { name, left, total, time: formatDateTime(renewsAt) }) : t('region.limit.zero', { name });
}

/** @param {Player} player */
const correctRegion = ({ profile, region }) => askToChange({
  title: t('region.correct.title', { name: nameOf(profile) }),
  text: t('region.correct.text'),
  submit: t('region.correct.submit'),
  fields: h('div', { class: 'currency-fields' },
    field(t('region.country'), {
      name: 'country', value: region?.country, pattern: '[A-Za-z]{2}', autocomplete: 'off', autocapitalize: 'characters', hint: t('region.country.hint'),
    }),
    field(t('region.year'), { name: 'year', value: region?.birth_year, inputmode: 'numeric', pattern: '[0-9]{4}', autocomplete: 'off' })),
  method: 'PUT',
  path: `/players/${profile.user_id}/region`,
  body: ({ country, year }) => ({ country, birth_year: Number(year) }),
  done: () => toast(t('region.correct.done', { name: nameOf(profile) }), 'good'),
});

/** @param {Player} player */
export function testerRow({ profile, is_tester: isTester }) {
  if (profile.is_deleted) return null;
  const action = isTester ? 'tester.unmark' : 'tester.mark';
  const name = nameOf(profile);
  const toggle = () => askToChange({
    title: t(`${action}.title`, { name }),
    text: t(`${action}.text`),
    submit: t(action),
    method: isTester ? 'DELETE' : 'PUT',
    path: `/players/${profile.user_id}/tester`,
    done: () => toast(t(`${action}.done`, { name }), 'good'),
  });
  return h('div', { class: 'row spread aside' },
    h('p', { class: 'muted' }, t(isTester ? 'tester.is' : 'tester.isNot')),
    can('purchases') && smallButton(t(action), toggle));
}
