// What the browser tests of Contrabbandieri share.

const base = '/contrabbandieri';
export const get = (player, path) => player.call('GET', `/api/v1${path}`);
export const buy = (player, itemId, quantity) => player.call('POST', '/api/v1/market/buy', { itemId, quantity });
export const quote = async (player, itemId, quantity) =>
  (await get(player, `/market/quote?itemId=${itemId}&quantity=${quantity}`)).buyTotal;
export const cargo = async (player) =>
  Object.fromEntries((await get(player, '/inventory')).items.map((item) => [item.itemId, item.quantity]));
export const number = (value) => value.toLocaleString('en');

export const button = (scope, name) => scope.getByRole('button', { name, disabled: false });
export const toast = (page, text) => page.waitForFunction((text) => window.toasts.some((shown) => shown.includes(text)), text);
export const goTo = (page, name) => page.locator('.nav').getByRole('link', { name }).click();
export const online = (page) => page.locator('.signal.online').waitFor();
export const confirm = (page, total) => button(page.getByRole('dialog'), total ? `Buy ${number(total)} coins` : /^(Buy|Sell) \d/);
export const offer = (page, title) => page.locator('.mission:not(.run)', { hasText: title });
export const run = (page, title) => page.locator('.run', { hasText: title });
export const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

/** Opens a page that remembers its toasts, which a busy machine could otherwise miss. `prepare` runs before it loads. */
export async function openGame(open, server, path, { prepare, ...options } = {}) {
  const page = await open(server, 'about:blank', options);
  await page.addInitScript(() => {
    window.toasts = [];
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes) if (target.className === 'toasts') window.toasts.push(addedNodes[0]?.textContent ?? '');
    }).observe(document, { childList: true, subtree: true });
  });
  await prepare?.(page);
  await page.goto(base + path);
  return page;
}
