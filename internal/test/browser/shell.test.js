// What every app gets from the shell: sign-in, renewal, language, and the page states.
import assert from 'node:assert/strict';
import { browserTest, inspect, startServer } from './browser.js';
import { button, signIn } from './play-helpers.js';

const supportURL = 'https://help.example.com/?game=baule&from=<pages>';
const server = await startServer({ SUPPORT_URL: supportURL });

const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();
const stored = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('baule.session')));
const alter = (page, change) => page.evaluate((change) =>
  localStorage.setItem('baule.session', JSON.stringify({ ...JSON.parse(localStorage.getItem('baule.session')), ...change })), change);
const visit = (page, name) => page.locator('.nav').getByRole('link', { name }).click();

browserTest('sign-in leads to the page asked for, and never off the site', async ({ open, allow }) => {
  const player = await server.register();
  allow(401);
  const page = await open(server, '/play/album?show=owned');
  const tryPassword = async (password) => {
    await page.getByLabel('Email').fill(player.email);
    await page.getByLabel('Password').fill(password);
    await page.keyboard.press('Enter');
  };
  await tryPassword('not the password');
  await page.getByText('The email or the password is wrong.').waitFor();
  await inspect(page, 'sign-in', { translate: false });
  await tryPassword(player.password);
  await page.waitForURL('/play/album?show=owned');

  for (const next of ['//example.com', '/\\example.com', '/\t/example.com', 'https://example.com']) {
    await page.goto(`/play/sign-in?next=${encodeURIComponent(next)}`);
    await page.waitForURL('/play');
  }
  const { refresh } = await stored(page);
  await Promise.all([page.waitForResponse('/auth/logout'), page.getByRole('button', { name: 'Sign out' }).click()]);
  await assert.rejects(server.call('POST', '/auth/refresh', { refresh_token: refresh }), /401/);
});

browserTest('two tabs on plain HTTP renew an expired token unseen, and sign out together', async ({ open, allow }) => {
  const one = await open(server, '/play/players', { player: await server.register(), insecure: true });
  assert.deepEqual(await one.evaluate(() => [typeof navigator.locks, typeof crypto.subtle]), ['undefined', 'undefined']);
  const two = await one.context().newPage();
  await Promise.all([two.waitForResponse('/me/wallet'), two.goto('/play/players')]);

  // Both present the same refresh token, and the second tab's answer comes two renewals late.
  let release;
  const late = new Promise((resolve) => (release = resolve));
  const answered = new Promise((resolve) => two.route('/auth/refresh', async (route) => {
    const json = await server.call('POST', '/auth/refresh', route.request().postDataJSON());
    resolve();
    await late;
    await route.fulfill({ json });
  }, { times: 1 }));
  await alter(two, { renewAt: 0 });
  await visit(two, 'History');
  await answered;
  for (const name of ['Album', 'History', 'Fairness']) {
    const { refresh } = await stored(one);
    await alter(one, { renewAt: 0 });
    await visit(one, name);
    await heading(one, name);
    assert.notEqual((await stored(one)).refresh, refresh);
  }
  const newest = (await stored(one)).refresh;
  release();
  await two.getByText('Welcome gift').waitFor();
  assert.equal((await stored(two)).refresh, newest);

  // A token that the server refuses before its time, as after a change of the clock.
  allow(401);
  await alter(two, { access: 'expired' });
  await visit(two, 'Album');
  await heading(two, 'Album');

  await two.getByRole('button', { name: 'Sign out' }).click();
  await heading(one, 'Sign in');
});

browserTest('an outage keeps the session, and a dead refresh token ends it', async ({ open, allow }) => {
  allow(401, 503);
  const page = await open(server, '/play/players', { player: await server.register() });
  await page.locator('.purse').waitFor();
  await page.route('/auth/refresh', (route) => route.fulfill({ status: 503, json: { code: 'SERVER_BUSY', message: 'busy' } }));
  await alter(page, { renewAt: 0 });
  await visit(page, 'Album');
  await page.getByText('The server is busy.').waitFor();
  await inspect(page, 'error');
  await page.unroute('/auth/refresh');
  await page.getByRole('button', { name: 'Try again' }).click();
  await heading(page, 'Album');

  await alter(page, { renewAt: 0, refresh: 'dead' });
  await visit(page, 'History');
  await heading(page, 'Sign in');
});

browserTest('a slow page shows that it is loading, and cannot replace the next one', async ({ open }) => {
  const page = await open(server, '/play/players', { player: await server.register() });
  const held = [];
  await page.route('/me/collection', (route) => held.push(route));
  await visit(page, 'Album');
  await page.getByText('Loading…').waitFor();
  await inspect(page, 'loading');
  await visit(page, 'History');
  await Promise.all(held.map((route) => route.continue().catch(() => {})));
  await page.getByText('Welcome gift').waitFor();
  assert.equal(await page.title(), 'History · Baule');
});

browserTest('the language follows the browser, and a choice of it or of the theme lasts', async ({ open, allow }) => {
  allow(409);
  await server.register('taken');
  const page = await open(server, '/play/sign-up', { locale: 'it-IT' });
  await page.getByLabel('Nickname').fill('TAKEN');
  await page.getByLabel('Email').fill('other@example.com');
  await page.getByLabel('Password').fill('a good password');
  await page.keyboard.press('Enter');
  await page.getByText('Questo nickname è già in uso.').waitFor();
  await page.getByRole('button', { name: 'Chiaro o scuro' }).click();
  await page.getByRole('button', { name: 'English' }).click();
  await page.goto('/play/no/such/%C3%A8');
  await heading(page, 'Page not found');
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).colorScheme), 'dark');
  await page.getByRole('button', { name: 'Light or dark' }).click();
  await inspect(page, 'not-found');
});

browserTest('no page leads to a game that is left out', async ({ open }) => {
  const { user_id: id } = await server.register();
  const page = await open(server, '/');
  const games = () => page.locator('a[href*="contrabbandieri"], a[href*="smuggling"], a[href*="sfortuna"]')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')));
  let served;
  // No setting leaves a game out, so the page is changed as an embedder's server writes it.
  await page.route(/\/(admin)?$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace(/data-served="[^"]*"/, `data-served="play console ${served}"`) });
  });
  for (const [game, links] of [['sfortuna', ['/sfortuna', '/sfortuna']], ['', []]]) {
    served = game;
    await page.goto('/');
    await heading(page, 'Never the same card twice.');
    assert.deepEqual(await games(), links);
    if (process.env.SCREENSHOTS) await inspect(page, `front-with-${game || 'chests'}`);
  }
  await page.goto(`/admin#/players/${id}`);
  await page.getByLabel('Admin token').fill(server.adminToken);
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: 'Collection' }).waitFor();
  assert.deepEqual(await games(), []);
});

browserTest('signing in or out of one game does so for all three, and ends a cookie of version 1.0.0', async ({ open, allow }) => {
  // A tab may be in mid-request when another signs out.
  allow(401);
  const player = await server.register();
  const first = await open(server, '/sfortuna/login');
  const tabs = [first, await first.context().newPage(), await first.context().newPage()];
  await tabs[1].goto('/play/sign-in');
  await tabs[2].goto('/contrabbandieri/sign-in');
  await signIn(first, player);
  for (const tab of tabs) await button(tab, 'Sign out').waitFor();

  await first.request.post('/api/sessions', { data: { username: player.email, password: player.password } });
  assert.equal((await first.request.get('/api/sessions/current')).status(), 200);
  await Promise.all([tabs[1].waitForResponse('/api/sessions/current'), button(tabs[1], 'Sign out').click()]);
  for (const tab of tabs) await button(tab, 'Sign out').waitFor({ state: 'detached' });
  assert.equal((await first.request.get('/api/sessions/current')).status(), 401);
});

browserTest('whatever sends a player to support links to it', async ({ open, allow }) => {
  allow(403);
  const player = await server.register();
  await server.admin('PUT', `/admin/players/${player.user_id}/ban`, { note: 'for the test' });
  const page = await open(server, '/play/sign-in');
  await page.getByLabel('Email').fill(player.email);
  await page.getByLabel('Password').fill(player.password);
  await page.keyboard.press('Enter');
  const linkIn = (selector) => page.locator(selector).getByRole('link', { name: 'Contact support' }).getAttribute('href');
  for (const place of ['[role=alert]', '.field', 'footer']) assert.equal(await linkIn(place), supportURL);
  await inspect(page, 'banned', { translate: false });
  await page.goto('/reset-password');
  assert.equal(await linkIn('main'), supportURL);
});
