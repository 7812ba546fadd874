// The three ways in which an order goes unanswered.
import { browserTest } from './browser.js';

export const ways = ['request lost', 'answer lost', 'request delayed'];

/** The card of an order in the tray, in one of the module's states. */
export const orderCard = (page, state) => page.locator(state ? `.order[data-state="${state}"]` : '.order');

/** Presses Send, Cancel or OK in the tray. */
export const pressInTray = (page, name) => orderCard(page).getByRole('button', { name, exact: true }).click();

/** Makes the page ask about its orders at once, as it does when the network comes back. */
export const reconnect = (page) => page.evaluate(() => dispatchEvent(new Event('online')));

/**
 * Runs `press`, and makes the first request to `url` (a glob or a RegExp) that is not a GET go wrong.
 * - 'request lost': the server never sees it.
 * - 'answer lost': the server carries it out, and the page sees a network error.
 * - 'request delayed': it is held, and the page is reloaded.
 *
 * With `offline`, the lookups fail too, until `reconnect()`. Gives `{key, deliver, reconnect}`:
 * `deliver()` hands the very same request to the server, and gives `{status, body}`.
 */
export async function spoil(page, way, url, press, { offline = false } = {}) {
  const lookups = /\/order(\/cancel)?$/;
  const cutOff = (route) => route.abort();
  let caught;
  const spoiled = new Promise((resolve) => (caught = resolve));
  let armed = true;

  if (offline) await page.context().route(lookups, cutOff);
  await page.route(url, async (route) => {
    const request = route.request();
    if (!armed || request.method() === 'GET') return route.fallback();
    armed = false;
    const deliver = () => forward(request);
    if (way === 'answer lost') await deliver();
    if (way !== 'request delayed') await route.abort();
    caught({ key: request.headers()['idempotency-key'], deliver });
  });
  await Promise.all([page.waitForRequest(url), press()]);
  const mishap = await spoiled;
  if (way === 'request delayed') await page.reload();

  return {
    ...mishap,
    async reconnect() {
      await page.context().unroute(lookups, cutOff);
      await reconnect(page);
    },
  };
}

async function forward(request) {
  const response = await fetch(request.url().replace('baule.test', '127.0.0.1'), {
    method: request.method(),
    headers: request.headers(),
    body: request.postDataBuffer(),
  });
  const text = await response.text();
  return { status: response.status, body: text ? JSON.parse(text) : null };
}

/** A browserTest for each way. Its body also gets `way`, and `spoil(page, url, press, options)` for that way. */
export function threeWays(name, body) {
  for (const way of ways) {
    browserTest(`${name}: ${way}`, (tools) => {
      tools.allow(/net::ERR_FAILED/);
      return body({ ...tools, way, spoil: (page, ...rest) => spoil(page, way, ...rest) });
    });
  }
}
