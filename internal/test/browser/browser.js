// Tests in real Chromium. Any console error fails the test that caused it.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after, test } from 'node:test';
import { chromium } from 'playwright-core';

export { inspect } from './inspect.js';
export { startServer } from './server.js';

let launched;

const browser = () => (launched ??= chromium.launch({
  executablePath: process.env.CHROMIUM || process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium')).find(existsSync),
  args: [
    '--disable-gpu',
    // Messages between processes are much of the cost of loading a page's modules.
    '--in-process-gpu',
    // This replaces Playwright's own list, so it repeats the first feature.
    '--enable-features=CDPScreenshotNewSurface,NetworkServiceInProcess2',
    // baule.test is loopback under a name that Chromium does not trust, like an address on a LAN.
    '--host-resolver-rules=MAP baule.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  ],
}));

after(async () => (await launched)?.close());

/**
 * A test whose body gets:
 * - `open(server, path, options)`: a page in a fresh profile. `player` signs it in, `insecure`
 *   uses a plain-HTTP origin that is not localhost, and the rest are Playwright's context options.
 * - `allow(...patterns)`: console errors that the test provokes. Chromium logs each refused
 *   request, so a number stands for that status.
 */
export function browserTest(name, body) {
  // Without a timeout, a wait that Playwright does not bound would hold up the whole suite.
  test(name, { timeout: 4 * 60_000 }, async () => {
    const contexts = [];
    const errors = [];
    const allowed = [];
    const allow = (...patterns) =>
      allowed.push(...patterns.map((p) => (typeof p === 'number' ? new RegExp(`status of ${p}`) : p)));

    async function open(server, path, { player, insecure, ...options } = {}) {
      const baseURL = insecure ? server.url.replace('127.0.0.1', 'baule.test') : server.url;
      const stored = { origin: baseURL, localStorage: player ? [{ name: 'baule.session', value: sessionOf(player) }] : [] };
      // storageState starts a second page, and so a second process. A page of the server can do without.
      const byScript = new URL(path, baseURL).origin === baseURL;
      const context = await (await browser()).newContext({
        baseURL,
        locale: 'en-GB',
        reducedMotion: 'reduce',
        viewport: { width: 1280, height: 800 },
        storageState: { cookies: [], origins: byScript ? [] : [stored] },
        ...options,
      });
      contexts.push(context);
      context.setDefaultTimeout(Number(process.env.BROWSER_TIMEOUT_MS) || 30_000);
      context.on('console', (m) => m.type() === 'error' && errors.push(`${m.text()} (${m.location().url})`));
      context.on('weberror', (e) => errors.push(e.error().stack));
      const page = await context.newPage();
      const signIn = player && byScript ? await page.addInitScript(store, stored) : null;
      await page.goto(path);
      // A reload must find what the page has stored since.
      await signIn?.dispose();
      return page;
    }

    const unexpected = () => errors.filter((error) => !allowed.some((pattern) => pattern.test(error)));
    try {
      await body({ open, allow });
    } catch (failure) {
      const page = contexts.at(-1)?.pages().at(-1);
      const text = await page?.locator('body').innerText({ timeout: 2000 }).catch(() => '');
      console.log(`${name}\nat ${page?.url()}: ${text?.replace(/\s+/g, ' ').slice(0, 1000)}\n${unexpected().join('\n')}`);
      throw failure;
    } finally {
      await Promise.all(contexts.map((context) => context.close()));
    }
    assert.deepEqual(unexpected(), [], 'console errors');
  });
}

/** @param {{ origin: string, localStorage: { name: string, value: string }[] }} stored */
function store(stored) {
  if (location.origin !== stored.origin) return;
  for (const { name, value } of stored.localStorage) localStorage.setItem(name, value);
}

const sessionOf = (player) => JSON.stringify({
  id: player.user_id,
  name: player.nickname,
  access: player.access_token,
  refresh: player.refresh_token,
  renewAt: Date.now() + player.expires_in * 500,
});
