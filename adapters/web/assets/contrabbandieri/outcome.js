// How a claimed mission went: the pay and the loot, or the fine.
import { dialog, formatNumber, h, icon, t } from '../shell/index.js';
import { fact, goodChip, lotText, money, signed } from './widgets.js';

/** @param {import('./types.js').Mission} mission @param {import('./types.js').Claim} claim @param {number} levelBefore */
export function showOutcome(mission, claim, levelBefore) {
  dialog({
    title: t(claim.success ? 'outcome.success' : 'outcome.failure'),
    class: `outcome ${claim.success ? 'won' : 'lost'}`,
    body: (close) => [
      h('span', { class: 'seal' }, icon(claim.success ? 'check' : 'lock')),
      h('p', { class: 'muted center' }, mission.title),
      h('dl', { class: 'receipt' },
        h('div', { class: 'receipt-total' },
          h('dt', null, t(claim.success ? 'outcome.pay' : 'outcome.fine')),
          h('dd', null, money(claim.money - claim.fine, signed))),
        claim.xp > 0 && fact(t('outcome.xp'), formatNumber(claim.xp, signed)),
        fact(t('reputation'), formatNumber(claim.reputation, signed)),
        claim.loot.length > 0 && fact(t('missions.loot'), h('span', { class: 'chips' }, claim.loot.map((lot) => goodChip(lot.itemId, lotText(lot)))))),
      claim.player.level > levelBefore && h('p', { class: 'notice good' }, t('news.level', { level: claim.player.level })),
      h('button', { class: 'button primary', type: 'button', autofocus: true, onclick: () => close() }, t('outcome.close')),
    ],
  });
}
