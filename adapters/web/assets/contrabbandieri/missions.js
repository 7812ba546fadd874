// The missions under way, and the board of the player's city.
import { confirmDialog, emptyState, formatDuration, formatNumber, h, hasMessage, icon, meter, pageHead, t, toast } from '../shell/index.js';
import { missionGlyph } from './art.js';
import { isDue, secondsUntil } from './clock.js';
import { act, doneText } from './orders.js';
import { showOutcome } from './outcome.js';
import { paths } from './paths.js';
import { region } from './region.js';
import { cityOf, game, held } from './state.js';
import { openTrade } from './trade.js';
import { chip, fact, goodChip, lotChips, lotText, money, offer, signed } from './widgets.js';

/** @typedef {import('./types.js').Mission} Mission */
/** @typedef {import('./types.js').Run} Run */
/** @typedef {import('./orders.js').Shown} Shown */

/** @param {import('../shell/index.js').Page} page */
export function missionsPage({ signal }) {
  const underWay = region(signal, { class: 'stack' }, () => [
    h('h2', null, t('missions.active'), ' ',
      h('small', { class: 'muted' }, t('missions.slots', { count: game.runs.length, max: game.player.maxActiveMissions }))),
    game.runs.length > 0
      ? h('ul', { class: 'missions' }, game.runs.map((run) => runCard(run, signal)))
      : h('p', { class: 'vacant muted' }, t('missions.none')),
  ]);

  /** @param {Mission} mission */
  async function start(mission) {
    /** @type {Shown} */
    const shown = { kind: 'start', name: mission.title, goods: goodsOf(mission) };
    await act({ path: `/missions/${mission.id}/start`, shown, subject: mission.id }, signal, (run) => toast(doneText(shown, run), 'good'));
    underWay.focus();
  }

  const board = region(signal, { class: 'stack' }, () => {
    const locked = (/** @type {Mission} */ mission) => Math.max(0, mission.minLevel - game.player.level);
    const offers = game.offers.filter((mission) => secondsUntil(mission.expiresAt) > 0).sort((a, b) => locked(a) - locked(b));
    return [
      h('h2', null, t('missions.board', { city: game.player.currentCity.name })),
      offers.length > 0
        ? h('ul', { class: 'missions' }, offers.map((mission) => offerCard(mission, start)))
        : emptyState({
          title: t('missions.empty'),
          text: t('missions.empty.text'),
          icon: 'flag',
          heading: 'h3',
          action: h('a', { class: 'button', href: paths.map }, t('guide.toMap')),
        }),
    ];
  });
  return [pageHead(t('nav.missions'), t('missions.lead')), underWay, board];
}

/** What a mission uses up, or ''. @param {Mission} mission */
const goodsOf = (mission) => mission.requiredItems.map(lotText).join(', ');

/** @param {number} change */
const reputation = (change) => h('span', null, t('missions.reputation', { change: formatNumber(change, signed) }));

/** @param {Mission} mission */
const typeChip = ({ type }) =>
  hasMessage(`type.${type}`) ? chip(`type ${type.toLowerCase()}`, missionGlyph(type), t(`type.${type}`)) : chip('type', missionGlyph(type), type);

/** The chance, and what success and failure bring. @param {Mission} mission */
function stakes({ successChance, rewardMoney, rewardXp, rewardReputation, loot, fine, failureReputation }) {
  const percent = formatNumber(successChance, { style: 'percent', maximumFractionDigits: 1 });
  return [
    h('div', { class: ['chance', successChance >= 0.75 ? 'good' : successChance >= 0.5 ? 'warn' : 'bad'] },
      h('p', { class: 'row spread', 'aria-hidden': true }, h('span', { class: 'muted' }, t('missions.chance')), h('strong', null, percent)),
      meter(successChance, `${t('missions.chance')} ${percent}`)),
    h('dl', { class: 'stakes' },
      fact(t('missions.reward'), money(rewardMoney), h('span', null, t('missions.xp', { xp: rewardXp })), reputation(rewardReputation)),
      loot.length > 0 && fact(t('missions.loot'), lotChips(loot)),
      fact(t('missions.fine'), money(fine), failureReputation > 0 && reputation(-failureReputation))),
  ];
}

/** @param {Mission} mission @param {(mission: Mission) => Promise<void>} start */
function offerCard(mission, start) {
  const { player } = game;
  const tooLow = player.level < mission.minLevel;
  const full = game.runs.length >= player.maxActiveMissions;
  const lacking = mission.requiredItems.find((lot) => held(lot.itemId) < lot.quantity);
  const described = { 'aria-describedby': `mission-${mission.id}` };

  function action() {
    if (!lacking || tooLow || full) {
      const label = tooLow ? t('missions.needsLevel', { level: mission.minLevel }) : t(full ? 'missions.full' : 'missions.start');
      return offer(label, !tooLow && !full, () => start(mission), { class: 'button primary', 'data-key': 'start', ...described });
    }
    const missing = () => lacking.quantity - held(lacking.itemId);
    return offer(t('missions.buy', { lot: lotText({ ...lacking, quantity: missing() }) }), true,
      () => openTrade('buy', lacking.itemId, missing()), { 'data-key': `buy ${lacking.itemId}`, ...described });
  }

  return h('li', { class: ['mission', 'panel', tooLow && 'locked'], 'data-key': mission.id },
    h('p', { class: 'chips' },
      typeChip(mission),
      chip('', 'clock', t('missions.takes', { time: formatDuration(mission.durationSeconds) })),
      mission.minLevel > 1 && chip(tooLow ? 'bad' : 'good', tooLow ? 'lock' : 'check', t('missions.level', { level: mission.minLevel }))),
    h('h3', { id: `mission-${mission.id}` }, mission.title),
    h('p', { class: 'chips small-print' },
      h('span', { class: 'muted' }, t(mission.requiredItems.length > 0 ? 'missions.needs' : 'missions.needsNothing')),
      mission.requiredItems.map((lot) => {
        const aboard = held(lot.itemId);
        return aboard >= lot.quantity
          ? goodChip(lot.itemId, [lotText(lot), icon('check')], 'good')
          : goodChip(lot.itemId, `${lotText(lot)} · ${t('good.aboard', { count: aboard })}`, 'warn');
      })),
    h('div', { class: 'mission-foot' },
      stakes(mission),
      action(),
      h('p', { class: 'muted small-print center' }, t('missions.expires', { time: formatDuration(secondsUntil(mission.expiresAt)) }))));
}

/** @param {Run} run @param {AbortSignal} signal */
function runCard(run, signal) {
  const { mission } = run;
  const due = isDue(run);
  const left = due ? 0 : Math.min(secondsUntil(run.completesAt), mission.durationSeconds);
  const described = { 'aria-describedby': `run-${run.id}` };
  return h('li', { class: ['mission', 'run', 'panel', due && 'due'], 'data-key': run.id },
    h('p', { class: 'chips' }, typeChip(mission), h('span', { class: 'chip' }, cityOf(mission.cityId)?.name ?? mission.cityId)),
    h('div', { class: 'run-head' },
      h('h3', { id: `run-${run.id}` }, mission.title),
      h('p', { class: 'dial', role: 'timer', style: { '--done': `${(1 - left / mission.durationSeconds) * 100}%` } },
        due ? [icon('check'), h('span', { class: 'visually-hidden' }, t('missions.due'))] : formatDuration(left))),
    h('div', { class: 'mission-foot' },
      stakes(mission),
      h('div', { class: 'pair' },
        offer(t('missions.abandon'), true, () => abandon(run, signal), described),
        offer(t('missions.claim'), due, () => claim(run, signal), { class: 'button primary', ...described }))));
}

/** @param {Run} run @param {AbortSignal} signal */
function claim({ id, mission }, signal) {
  const { level } = game.player;
  /** @type {Shown} */
  const shown = { kind: 'claim', name: mission.title };
  return act({ path: `/missions/${id}/claim`, shown, subject: id }, signal, (result) => showOutcome(mission, result, level));
}

/** @param {Run} run @param {AbortSignal} signal */
async function abandon({ id, mission }, signal) {
  const terms = { name: mission.title, count: mission.abandonReputation };
  const goods = goodsOf(mission);
  const sure = await confirmDialog({
    title: t('abandon.title'),
    text: t(goods ? 'abandon.text.goods' : 'abandon.text', { ...terms, goods }),
    confirm: t('missions.abandon'),
    danger: true,
  });
  if (!sure) return;
  /** @type {Shown} */
  const shown = { kind: 'abandon', ...terms };
  await act({ path: `/missions/${id}/abandon`, shown, subject: id }, signal, (result) => toast(doneText(shown, result)));
}
