// The daily gold.
import { actionButton, api, formatDateTime, h, icon, inDoubt, redraw, supportLink, t, toast } from '../shell/index.js';
import { refreshWhenDue } from './due.js';
import { gold } from './money.js';
import { regionLink } from './region.js';
import { repaidText } from './standing.js';

/** @typedef {{gold: number, available: boolean, next_at: string | null}} Daily */

/** The button that claims it, or when the next is due. @param {Daily} daily @param {AbortSignal} signal */
export function dailyGold(daily, signal) {
  if (daily.gold === 0) return null;
  if (daily.available) return actionButton([icon('gift'), t('daily.claim'), gold(daily.gold)], claim, { class: 'button daily' });
  if (!daily.next_at) return null;
  const hasCome = async () => (await api('GET', '/me/daily', { signal })).next_at !== daily.next_at;
  refreshWhenDue(Date.parse(daily.next_at), hasCome, signal);
  return h('p', { class: 'daily muted' }, icon('gift'), t('daily.next', { time: formatDateTime(daily.next_at) }));
}

/** Why nothing can be bought. @param {import('./bounds.js').Bound} bound @param {Daily} daily */
export const obstacle = ({ why, lacksGold, lacksRegion }, daily) =>
  h('p', { class: 'muted' }, h('b', null, why), lacksGold && [' ', howToGetGold(daily)], lacksRegion && [' ', regionLink()]);

/** What a player who is short of gold can do. @param {Daily} daily */
function howToGetGold(daily) {
  if (daily.gold > 0 && daily.available) return t('daily.how.now', { gold: daily.gold });
  if (daily.gold > 0 && daily.next_at) return t('daily.how.later', { gold: daily.gold, time: formatDateTime(daily.next_at) });
  return [t('daily.how.none'), ' ', supportLink()];
}

async function claim() {
  try {
    const claimed = await api('POST', '/me/daily');
    toast([t('daily.claimed', { count: claimed.gold }), ' ', repaidText({}, claimed.repaid)], 'good');
  } catch (error) {
    if (!inDoubt(error)) throw error;
    /** @type {Daily} */
    const daily = await api('GET', '/me/daily');
    if (!daily.next_at) throw error;
    toast(t('error.DAILY_ALREADY_CLAIMED'), 'good');
  } finally {
    redraw();
  }
}
