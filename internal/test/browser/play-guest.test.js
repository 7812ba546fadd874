// Guests: "Play now", coming back by the secret, and keeping the account.
import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import { browserTest, inspect, startServer } from './browser.js';
import { spoil } from './mishaps.js';
import { assertOneOpenShown, button, openButton, opensOf, signIn, textsOf } from './play-helpers.js';

const [server, withoutGuests] = await Promise.all([startServer(), startServer({ GUESTS: 'off' })]);

const stored = (page, name) => page.evaluate((name) => JSON.parse(localStorage.getItem(`baule.${name}`)), name);
const change = (page, name, fields) => page.evaluate(([key, fields]) =>
  localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), ...fields })), [`baule.${name}`, fields]);
const endRefreshToken = (page) => change(page, 'session', { renewAt: 0, refresh: 'ended' });
const visit = (page, name) => page.locator('.nav').getByRole('link', { name }).click();
const goToFront = (page) => page.locator('footer').getByRole('link', { name: 'Baule' }).click();

/** The page's guest, signed in by the secret as another client would be. */
async function guestOf(page) {
  const { secret } = await stored(page, 'device');
  const tokens = await server.call('POST', '/auth/guest', { device_secret: secret });
  return { ...tokens, secret, call: (method, path, body) => server.call(method, path, body, tokens.access_token) };
}

async function playNow(page) {
  await button(page, 'Play now').click();
  await button(page, 'Done').click();
  await page.getByText('You are playing as a guest').waitFor();
  return guestOf(page);
}

browserTest('a guest opens a chest in one click, links an email, and finds the same cards in a second browser', async ({ open, allow }) => {
  const other = await server.register();
  const page = await open(server, '/', { insecure: true });
  await button(page, 'Play now').dblclick();
  await button(page, 'Done').waitFor();
  const guest = await guestOf(page);
  await assertOneOpenShown(page, guest);
  const [first] = await opensOf(guest);
  assert.equal(first.chest_id, 'base', 'the cheapest chest');
  assert.equal(await page.locator('.keep').count(), 0, 'nothing stands in the way of the reveal');
  await button(page, 'Done').click();
  await page.locator('.keep').waitFor();
  await inspect(page, 'guest-shop');

  allow(409, /net::ERR_FAILED/);
  await button(page, 'Add an email').click();
  await page.getByLabel('Email').fill(other.email);
  await page.getByLabel('Password').fill('a good password');
  await page.keyboard.press('Enter');
  await page.getByText('Accounts are never merged').waitFor();
  await page.getByLabel('Email').fill('kept@example.com');
  await spoil(page, 'answer lost', '/me/identities', () => page.keyboard.press('Enter'));
  await page.getByText('Your account is safe.').waitFor();
  assert.equal(await stored(page, 'device'), null, 'the secret is gone');
  assert.deepEqual(await guest.call('GET', '/me/identities'), [{ provider: 'email', subject: 'kept@example.com' }]);
  await change(page, 'session', { renewAt: 0 });
  await visit(page, 'History');
  await page.getByText('Welcome gift').waitFor();

  const second = await open(server, '/play/album?show=owned');
  await signIn(second, { email: 'kept@example.com', password: 'a good password' });
  await second.getByText('3 of 60').waitFor();
  assert.deepEqual((await textsOf(second.locator('main .card-name'))).sort(), first.items.map((item) => item.name).sort());

  await button(page, 'Sign out').click();
  await goToFront(page);
  const next = await playNow(page);
  assert.notEqual(next.user_id, guest.user_id, 'the next person gets an account of their own');
});

browserTest('the secret brings a guest back, and never into another account unannounced', async ({ open, allow }) => {
  allow(401, /net::ERR_FAILED/);
  const page = await open(server, '/');
  await spoil(page, 'answer lost', '/auth/guest', () => button(page, 'Play now').click());
  await page.getByText('The server cannot be reached.').waitFor();
  const made = await guestOf(page);
  const guest = await playNow(page);
  assert.equal(guest.user_id, made.user_id, 'a lost answer loses no account');
  await button(page, 'Not now').click();

  await endRefreshToken(page);
  await visit(page, 'History');
  await page.getByText('Chest opened').waitFor();

  await button(page, 'Sign out').click();
  await page.getByText('only this browser can open it').waitFor();
  await inspect(page, 'guest-sign-out');
  await button(page, 'Sign out anyway').click();
  await button(page, `Continue as ${guest.nickname}`).waitFor();
  await inspect(page, 'guest-sign-in');
  await signIn(page, await server.register());
  await button(page, 'Sign out').click();
  await goToFront(page);
  await button(page, 'Play now').click();
  await openButton(page).waitFor();
  assert.equal((await stored(page, 'session')).id, guest.user_id);
  assert.equal(await page.locator('dialog, .keep').count(), 0, 'no chest opens, and the reminder stays dismissed');

  await guest.call('DELETE', '/me', { current_device_secret: guest.secret });
  await visit(page, 'Album');
  await page.getByText('can no longer be reached from here').waitFor();
  assert.equal(await stored(page, 'session'), null);

  // An email that was linked from elsewhere also ends the secret.
  await goToFront(page);
  await button(page, 'Play now').click();
  await button(page, 'Done').click();
  const linked = await guestOf(page);
  const identity = { provider: 'email', email: 'elsewhere@example.com', password: 'a good password' };
  await linked.call('POST', '/me/identities', { ...identity, current_device_secret: linked.secret });
  await endRefreshToken(page);
  await visit(page, 'Album');
  await page.getByText('has an email now').waitFor();
  assert.deepEqual([await stored(page, 'session'), await stored(page, 'device')], [null, null]);
});

browserTest('a guest plays the other games, renames, exports and leaves, all without a password', async ({ open }) => {
  const page = await open(server, '/');
  const guest = await playNow(page);
  await page.goto('/contrabbandieri');
  await page.locator('.standing .money').waitFor();
  await page.goto('/sfortuna/user');
  await page.locator('.hero button').click();
  await page.locator('dialog .primary').click();
  await page.waitForURL('/sfortuna/user/game/*');

  await page.goto('/play/account');
  await button(page, 'Keep my account').waitFor();
  assert.deepEqual(await textsOf(page.locator('main h2')), ['Keep your account', 'Profile', 'Your data', 'Leave for good']);
  await inspect(page, 'guest-account');
  await page.getByLabel('Nickname', { exact: true }).fill('wanderer');
  await button(page, 'Save nickname').click();
  await page.getByRole('link', { name: 'wanderer' }).waitFor();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download my data').click()]);
  assert.match(await text(await download.createReadStream()), /wanderer/);
  await button(page, 'Delete my account').click();
  await button(page, 'Delete for good').click();
  await page.getByText('Your account has been deleted.').waitFor();
  assert.equal(await stored(page, 'device'), null);
  await assert.rejects(guest.call('GET', '/me/profile'), /401/);
});

browserTest('a player changes their email, and removes a device without being signed out', async ({ open, allow }) => {
  allow(403);
  const player = await server.register();
  await player.call('POST', '/me/identities', { provider: 'device', device_secret: 'p'.repeat(32), current_password: player.password });
  const page = await open(server, '/play/account', { player });
  const inDialog = page.getByRole('dialog');
  await button(page, 'Change your email').click();
  await inDialog.getByLabel('New email').fill('moved@example.com');
  await inDialog.getByLabel('Current password').fill(player.password);
  await page.keyboard.press('Enter');
  await page.locator('.lines').getByText('moved@example.com').waitFor();

  await button(page, 'Remove: Guest device').click();
  for (const [password, outcome] of [['not the password', 'The password is wrong.'], [player.password, '“Guest device” was removed.']]) {
    await inDialog.getByLabel('Current password').fill(password);
    await page.keyboard.press('Enter');
    await page.getByText(outcome).waitFor();
  }
  await button(page, 'Remove: Email').waitFor({ state: 'detached' });
  await server.call('POST', '/auth/refresh', { refresh_token: (await stored(page, 'session')).refresh });
});

browserTest('without guests, the front page leads to the sign-up', async ({ open }) => {
  const page = await open(withoutGuests, '/');
  assert.equal(await page.getByRole('link', { name: 'Open a chest' }).getAttribute('href'), '/play/sign-up');
  assert.equal(await button(page, 'Play now').count(), 0);
});
