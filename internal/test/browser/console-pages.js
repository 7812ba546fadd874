// What the console's tests do on its pages.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { inspect } from './browser.js';

export const mobileCatalog = readFileSync(new URL('../../../examples/catalogs/mobile.yaml', import.meta.url), 'utf8');

export async function signIn(page, secret) {
  await page.getByLabel('Key or admin token').fill(secret);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Sign out' }).waitFor();
}

/** `secret` is a key's, in place of the admin token. */
export async function enterConsole(open, server, path, { secret = server.adminToken, ...options } = {}) {
  const page = await open(server, `/admin#${path}`, options);
  await signIn(page, secret);
  return page;
}

export const settled = (page) => page.waitForFunction(() => !document.querySelector('main[aria-busy], main .state.loading'));
// Playwright ignores letter case in a string, and would find "Versions" in "conversions".
const withCase = (text) => (typeof text === 'string' ? new RegExp(text.replace(/[^\w\s]/g, '\\$&')) : text);
export const see = (page, text) => page.getByText(withCase(text)).first().waitFor();
export const click = (page, name, role = 'button') => page.getByRole(role, { name, exact: true }).first().click();
export const rows = async (scope) => (await scope.locator('tbody tr').allInnerTexts()).map((row) => row.replace(/\s+/g, ' ').trim());
export const tile = (page, label) => page.locator('.tiles > div', { has: page.getByText(label, { exact: true }) }).locator('b').innerText();
export const file = (name, text) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) });

export async function look(page, name, options) {
  await settled(page);
  assert.equal(await page.locator('main img:not(.gate-mark)').count(), 0, 'markup stays text');
  await inspect(page, `console-${name}`, options);
}

export async function goTo(page, path) {
  await page.goto(`/admin#${path}`);
  await settled(page);
}

export async function fillDialog(page, button, fields) {
  await click(page, button);
  for (const [label, value] of Object.entries(fields)) await page.getByRole('dialog').getByLabel(label).fill(value);
  return page.locator('dialog form > button');
}

/** A closed dialog leaves the page a moment later. */
export async function closeDialog(page) {
  await page.keyboard.press('Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
}

/** Lets a test change what the real server answered. */
export const tamper = (page, pattern, change) => page.route(pattern, async (route) => {
  const json = await (await route.fetch()).json();
  change(json);
  await route.fulfill({ json });
});
