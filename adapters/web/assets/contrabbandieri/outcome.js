// How a claimed mission went: the pay and the loot, or the fine.
import { dialog, formatNumber, h, icon, t } from '../shell/index.js';
import { fact, lotChips, money, signed } from './widgets.js';

/** @typedef {import('./types.js').Claim} Claim */

/** @param {Claim} claim */
export const claimTitle = (claim) => t(claim.success ? 'outcome.success' : 'outcome.failure');

/** @param {Claim} claim */
export const claimFacts = (claim) =>
  h('dl', { class: 'receipt' },
    h('div', { class: 'receipt-total' },
      h('dt', null, t(claim.success ? 'outcome.pay' : 'outcome.fine')),
      h('dd', null, money(claim.money - claim.fine, signed))),
    claim.xp > 0 && fact(t('outcome.xp'), formatNumber(claim.xp, signed)),
    fact(t('reputation'), formatNumber(claim.reputation, signed)),
    claim.loot.length > 0 && fact(t('missions.loot'), h('span', { class: 'chips' }, lotChips(claim.loot))));

/**
 * Resolves when the player has closed it.
 * @param {import('./types.js').Mission} mission @param {Claim} claim @param {number} levelBefore
 */
export const showOutcome = (mission, claim, levelBefore) =>
  dialog({
    title: claimTitle(claim),
    class: `outcome ${claim.success ? 'won' : 'lost'}`,
    body: (close) => [
      h('span', { class: 'seal' }, icon(claim.success ? 'check' : 'lock')),
      h('p', { class: 'muted center' }, mission.title),
      claimFacts(claim),
      claim.player.level > levelBefore && h('p', { class: 'notice good' }, t('news.level', { level: claim.player.level })),
      h('button', { class: 'button primary', type: 'button', autofocus: true, onclick: () => close() }, t('outcome.close')),
    ],
  });
