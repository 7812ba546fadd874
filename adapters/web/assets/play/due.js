// Draws a page again when a time that the server named has come.
import { refresh } from '../shell/index.js';

// The device's clock may be wrong either way, so it only says when to ask the server.
const LONGEST_WAIT_MS = 5 * 60_000;
const WAIT_WHEN_OVERDUE_MS = 30_000;

/** @param {number} due @param {() => Promise<boolean>} hasCome asks the server @param {AbortSignal} signal */
export function refreshWhenDue(due, hasCome, signal) {
  let timer = 0;
  function wait() {
    const left = due - Date.now();
    clearTimeout(timer);
    if (!signal.aborted) timer = setTimeout(ask, left > 0 ? Math.min(left + 500, LONGEST_WAIT_MS) : WAIT_WHEN_OVERDUE_MS);
  }
  async function ask() {
    const isDue = !document.hidden && (await hasCome().catch(() => false));
    if (isDue) refresh();
    else wait();
  }
  wait();
  // Timers stand still while a device sleeps.
  document.addEventListener('visibilitychange', ask, { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
}
