// A player's side of Contrabbandieri.
import { deferred, emptyState, formatNumber, formatPercent, h, pagedTable, t, table } from '../shell/index.js';
import { read, readAll } from './admin.js';
import { amountOf, backLink, moment, movement, named, section, tiles, titled } from './parts.js';

/** @import { Page } from '../shell/index.js' */
/** @import { Column } from '../shell/controls.js' */
/** @import { Mission, Player, Smuggler, SmugglerEntry } from './types.js' */

/** @type {Record<string, string>} */
const tones = { ACTIVE: 'info', SUCCEEDED: 'good', FAILED: 'bad' };

/** @param {string} key */
const nothing = (key) => h('p', { class: 'muted' }, t(key));

/** @param {Player} player @param {Page} page */
export async function smugglingTab({ profile }, page) {
  const path = `/players/${profile.user_id}/smuggling`;
  if (page.params.item) return oneMission(path, page.params.item, page);
  /** @type {{player: Smuggler | null}} */
  const { player } = await read(path, page);
  if (!player) return emptyState({ title: t('smuggling.none'), icon: 'map' });
  return [
    tiles([
      [t('smuggling.money'), formatNumber(player.money)],
      [t('smuggling.level'), formatNumber(player.level), t('smuggling.xp', { count: player.xp, total: player.xp_to_next_level })],
      [t('smuggling.reputation'), formatNumber(player.reputation)],
      [t('smuggling.city'), player.city_name],
    ]),
    h('div', { class: 'grid halves' },
      h('div', { class: 'stack loose' },
        section(t('smuggling.cargo'), cargo(player)),
        section(t('smuggling.missions'), deferred(() => pagedTable({
          load: (query) => read(`${path}/missions${query}`, page), empty: nothing('smuggling.missions.none'), columns: missionColumns(),
        })))),
      section(t('tab.ledger'), deferred(() => pagedTable({
        load: (query) => read(`${path}/transactions${query}`, page), empty: nothing('ledger.none'), columns: ledgerColumns(path),
      })))),
  ];
}

/** @param {Smuggler} player */
const cargo = (player) => [
  h('p', { class: 'muted' }, t('smuggling.load', { count: player.cargo_weight, total: player.capacity })),
  player.cargo.length > 0 && table(player.cargo, [
    { label: t('smuggling.good'), cell: (lot) => lot.name },
    { label: t('smuggling.quantity'), class: 'number', cell: (lot) => formatNumber(lot.quantity) },
  ]),
];

/** @returns {Column<Mission>[]} */
const missionColumns = () => [
  {
    label: t('smuggling.mission'),
    cell: (mission) => titled(
      [mission.title, ' ', h('span', { class: ['chip', tones[mission.status]] }, named('mission', mission.status))],
      moment(mission.started_at),
      h('span', null, t('smuggling.terms', { chance: formatPercent(mission.success_chance), reward: mission.reward_money })),
      mission.status === 'ACTIVE' && h('span', null, t('smuggling.ready'), ' ', moment(mission.completes_at))),
  },
  { label: t('smuggling.money'), class: 'number', cell: (mission) => mission.status !== 'ACTIVE' && movement(mission.money) },
];

/** @param {string} path @returns {Column<SmugglerEntry>[]} */
const ledgerColumns = (path) => [
  {
    label: t('ledger.reason'),
    cell({ reason, reference_id: subject, quantity, created_at }) {
      const label = named('reason', reason);
      if (reason.startsWith('MISSION_')) return titled(h('a', { href: `#${path}/${subject}` }, label), moment(created_at));
      return titled([label, subject && [': ', quantity > 0 && `${formatNumber(quantity)} × `, h('code', null, subject)]], moment(created_at));
    },
  },
  { label: t('smuggling.money'), class: 'number', cell: (entry) => movement(amountOf(entry)) },
  { label: t('balance'), class: 'number roomy', cell: (entry) => formatNumber(entry.balance) },
];

/** @param {string} path @param {string} id @param {Page} page */
async function oneMission(path, id, page) {
  const back = backLink(path, t('smuggling.all'));
  for await (const mission of readAll(`${path}/missions`, page)) {
    if (mission.id === id) return [back, table([mission], missionColumns())];
  }
  return emptyState({ title: t('smuggling.mission.unknown'), icon: 'search', action: back });
}
