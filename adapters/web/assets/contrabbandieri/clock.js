// The server's time, which the device's clock may be far from. A reading has aged by the time it
// arrives, so a countdown may end a moment late, but never early.

let offset = 0;

/** @param {Date} serverTime */
export function setClock(serverTime) {
  if (!Number.isNaN(serverTime.getTime())) offset = serverTime.getTime() - Date.now();
}

/** Sets the clock to the second without a socket, from the date on an answer. */
export async function setClockByHttp() {
  const response = await fetch('/healthz', { cache: 'no-store', signal: AbortSignal.timeout(5000) }).catch(() => null);
  setClock(new Date(response?.headers.get('Date') ?? NaN));
}

/** Negative once the time has passed. @param {string} time */
export const secondsUntil = (time) => (Date.parse(time) - Date.now() - offset) / 1000;

/** @param {import('./types.js').Run} run */
export const isDue = (run) => run.claimable || secondsUntil(run.completesAt) <= 0;
