// The daily gold.
import { actionButton, api, formatDateTime, h, icon, inDoubt, redraw, refresh, supportLink, t, toast } from '../shell/index.js';
import { gold } from './purse.js';

/** @typedef {{gold: number, available: boolean, next_at: string | null}} Daily */

// The device's clock may be wrong either way, so it only says when to ask the server.
const LONGEST_WAIT_MS = 5 * 60_000;
const WAIT_WHEN_OVERDUE_MS = 30_000;

/** The button that claims it, or when the next is due. @param {Daily} daily @param {AbortSignal} signal */
export function dailyGold(daily, signal) {
  if (daily.gold === 0) return null;
  if (daily.available) return actionButton([icon('gift'), t('daily.claim'), gold(daily.gold)], claim, { class: 'button daily' });
  if (!daily.next_at) return null;
  refreshWhenDue(Date.parse(daily.next_at), signal);
  return h('p', { class: 'daily muted' }, icon('gift'), t('daily.next', { time: formatDateTime(daily.next_at) }));
}

/** What a player who is short of gold can do. @param {Daily} daily */
export function howToGetGold(daily) {
  if (daily.gold > 0 && daily.available) return t('daily.how.now', { gold: daily.gold });
  if (daily.gold > 0 && daily.next_at) return t('daily.how.later', { gold: daily.gold, time: formatDateTime(daily.next_at) });
  return [t('daily.how.none'), ' ', supportLink()];
}

async function claim() {
  try {
    const claimed = await api('POST', '/me/daily');
    toast(t('daily.claimed', { count: claimed.gold }), 'good');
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

/** @param {number} due @param {AbortSignal} signal */
function refreshWhenDue(due, signal) {
  let timer = 0;
  function wait() {
    const left = due - Date.now();
    clearTimeout(timer);
    if (!signal.aborted) timer = setTimeout(ask, left > 0 ? Math.min(left + 500, LONGEST_WAIT_MS) : WAIT_WHEN_OVERDUE_MS);
  }
  async function ask() {
    /** @type {Daily | null} */
    const daily = document.hidden ? null : await api('GET', '/me/daily', { signal }).catch(() => null);
    if (daily && Date.parse(daily.next_at ?? '') !== due) refresh();
    else wait();
  }
  wait();
  // Timers stand still while a device sleeps.
  document.addEventListener('visibilitychange', ask, { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
}
