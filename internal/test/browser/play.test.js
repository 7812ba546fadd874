// The player's pages, on the default catalog.
import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import { browserTest, inspect, startServer } from './browser.js';
import { assertOneOpenShown, button, openButton, openSeveralButton, opensOf, textsOf } from './play-helpers.js';

const server = await startServer();

async function playerWithOpens(count) {
  const player = await server.register();
  await server.admin('POST', `/admin/players/${player.user_id}/gold`, { amount: count * 100, note: 'for the test' });
  await player.call('POST', '/me/fairness/rotate', { client_seed: 'mine' });
  for (let i = 0; i < count; i++) await player.call('POST', '/chests/base/open');
  return player;
}

browserTest('a newcomer goes from the front page to a first chest', async ({ open }) => {
  const page = await open(server, '/');
  await page.locator('.hero .card').first().waitFor();
  await inspect(page, 'front');
  await page.getByRole('link', { name: 'See the odds first' }).click();
  await page.getByRole('article', { name: 'Base chest' }).getByText('Legendary 5%').waitFor();
  await page.goBack();
  await page.getByRole('link', { name: 'Or create an account' }).click();
  await page.getByLabel('Nickname').waitFor();
  await inspect(page, 'sign-up');
  await page.getByLabel('Nickname').fill('Niccolò');
  await page.getByLabel('Email').fill('nico@example.com');
  await page.getByLabel('Password').fill('a good password');
  await page.keyboard.press('Enter');
  await openButton(page).waitFor();
  await inspect(page, 'shop');

  await openButton(page).press('Enter');
  await page.getByText('3 new cards for your album.').waitFor();
  await page.locator('dialog button:focus', { hasText: 'Done' }).waitFor();
  await page.keyboard.press('Enter');
  await page.locator('article:first-child .primary:focus').waitFor();
  await page.locator('.purse', { hasText: '900' }).waitFor();
  await button(page, 'Claim today’s gold').click();
  await page.getByText('More gold on').waitFor();
  await page.locator('.purse', { hasText: '1,000' }).waitFor();

  const { access_token } = await server.call('POST', '/auth/login', { email: 'nico@example.com', password: 'a good password' });
  const { items } = await server.call('GET', '/me/opens', undefined, access_token);
  assert.match(items[0].roll.client_seed, /^[0-9a-f]{32}$/, 'the browser chose a seed before its first open');
});

browserTest('the built-in catalog adds only “Open 10” to the pages', async ({ open }) => {
  const player = await server.register();
  const page = await open(server, '/play', { player });
  const extras = page.locator('.pocket, .offer, .term, .token, .card-badge, .card-paid, .counter, .card-details, #currency, [value="several"]');
  await openSeveralButton(page, 'Base chest').waitFor();
  assert.deepEqual(await textsOf(page.locator('.buy-buttons button')).then((all) => all.filter((text) => text.startsWith('Open 10'))),
    ['Open 10,1,000 gold'], 'ten of the dearer chests are out of reach');
  assert.equal(await extras.count(), 0, 'in the shop');
  await openSeveralButton(page, 'Base chest').click();
  await button(page, 'Done').waitFor();
  assert.deepEqual([await page.locator('.hand .turned').count(), await extras.count()], [30, 0]);
  await button(page, 'Done').click();
  await page.getByRole('link', { name: 'History' }).click();
  await page.getByText('Welcome gift').waitFor();
  assert.equal(await extras.count(), 0, 'in the ledger');
  await page.getByRole('link', { name: 'Album' }).click();
  await page.locator('.card-button:not(:has(.missing))').first().click();
  await page.getByText('Found on').waitFor();
  assert.equal(await extras.count(), 0, 'in the album');
});

browserTest('the shop shows own odds and guarantees, and what is too dear', async ({ open }) => {
  const player = await playerWithOpens(1);
  await server.admin('POST', `/admin/players/${player.user_id}/gold`, { amount: -800, note: 'for the test' });
  const page = await open(server, '/play', { player });
  await page.getByText('You need 50 more gold. Claim today’s 100 gold').waitFor();
  assert.ok(await openButton(page, 'Premium chest').isDisabled());
  await page.getByText('Legendary at least once in 4 opens. At most 4 to go.').waitFor();
  const prepare = async () => {
    await page.locator('.chest-odds').nth(1).click();
    await page.locator('dialog summary').first().click();
  };
  await inspect(page, 'odds', { prepare });
  await prepare();
  const commons = (await player.call('GET', '/me/chests/premium/odds')).cards.filter((card) => card.rarity === 'COMMON');
  const row = await page.locator('dialog tr:has(summary)').first().locator('td').allTextContents();
  assert.deepEqual(row.slice(1), [`${commons.length}`, `${Number((commons[0].probability * 100).toPrecision(3))}%`]);
});

browserTest('a double click opens one chest, and so does one on “Open another”', async ({ open }) => {
  const player = await server.register();
  const page = await open(server, '/play', { player });
  await openButton(page).dblclick();
  await assertOneOpenShown(page, player);
  // Slow enough for the first answer to put the same button back under the pointer.
  await button(page, 'Open another').click({ trial: true });
  await Promise.all([page.waitForResponse('/chests/base/open'), page.mouse.down().then(() => page.mouse.up())]);
  await button(page, 'Open another').click({ trial: true });
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await button(page, 'Done').click();
  assert.equal((await opensOf(player)).length, 2);
});

browserTest('the album shows what is owned and missing, and the history every coin', async ({ open }) => {
  const player = await playerWithOpens(14);
  const owned = (await player.call('GET', '/me/collection')).map((card) => card.name);
  const page = await open(server, '/play/album', { player });
  await page.getByText(`${owned.length} of 60`).waitFor();
  await inspect(page, 'album');
  const drawings = await page.locator('.card-art svg').evaluateAll((all) =>
    all.map((art) => [...art.querySelectorAll('path')].slice(-5).map((path) => path.getAttribute('d')).join()));
  assert.equal(new Set(drawings).size, 60, 'each card has a subject of its own');

  await page.getByLabel('Show').selectOption('owned');
  await page.reload();
  await button(page, owned[0]).click();
  await page.getByText('Found on').waitFor();
  await inspect(page, 'card');
  await page.keyboard.press('Escape');
  assert.deepEqual((await page.locator('main .card-name').allTextContents()).sort(), owned.sort());
  await page.getByLabel('Show').selectOption('');
  await page.getByLabel('Set').selectOption('Night sky');
  await page.getByLabel('Rarity').selectOption('Legendary');
  assert.deepEqual(await page.locator('main .card-name').allTextContents(), ['The Great Bear Awake', 'Keeper of the Dawn']);

  await page.getByRole('link', { name: 'History' }).click();
  await page.getByText('Welcome gift').waitFor();
  const amounts = (await page.locator('td.change').allTextContents()).map((cell) => parseInt(cell.replace(',', '')));
  assert.equal(amounts.reduce((sum, amount) => sum + amount), (await player.call('GET', '/me/wallet')).balance);
  await page.getByRole('link', { name: 'Opens' }).click();
  await page.getByText((await opensOf(player))[0].open_id).waitFor();
  await inspect(page, 'opens');
});

browserTest('a new player’s pages say that they are empty', async ({ open }) => {
  const page = await open(server, '/play/album?show=owned', { player: await server.register('a'.repeat(32)) });
  await page.getByText('No cards yet.').waitFor();
  await inspect(page, 'album-empty');
  await page.goto('/play/history/opens');
  await page.getByText('Nothing here yet').waitFor();
  await page.getByRole('link', { name: 'Fairness' }).click();
  await button(page, 'Reveal and verify').click();
  await page.getByText('There is nothing to check yet.').waitFor();
});

browserTest('another player’s album follows their privacy switch', async ({ open, allow }) => {
  const friend = await playerWithOpens(1);
  const page = await open(server, '/play/players', { player: await server.register() });
  await page.getByLabel('Nickname').waitFor();
  await inspect(page, 'players');
  await page.getByLabel('Nickname').fill(` ${friend.nickname.toUpperCase()}`);
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: `${friend.nickname}’s album` }).waitFor();
  await page.getByText('3 of 60').waitFor();

  const theirs = await open(server, '/play/account', { player: friend });
  await theirs.getByRole('switch').uncheck();
  await theirs.getByText('Your album is now private.').waitFor();
  allow(403, 404);
  await page.reload();
  await page.getByText('This album is private').waitFor();
  await inspect(page, 'player-private');
  await page.goto(`/play/players/${encodeURIComponent('<i>no/body')}`);
  await page.getByText('Nobody here is called “<i>no/body”.').waitFor();
});

browserTest('the fairness page verifies on plain HTTP, and names a forged open', async ({ open }) => {
  const player = await playerWithOpens(5);
  const page = await open(server, '/play/fairness', { player, insecure: true });
  await inspect(page, 'fairness', {
    async prepare() {
      await page.locator('#verify').click();
      await page.locator('.verdict .good', { hasText: '5' }).waitFor();
    },
  });
  await page.getByLabel('Choose a seed yourself').fill('<lucky> 7');
  await page.keyboard.press('Enter');
  await page.getByText('<lucky> 7').waitFor();
  for (const [keeps, said, seed] of [[true, 'Your seed is still in use.', /^<lucky> 7$/], [false, 'a new random seed', /^[0-9a-f]{32}$/]]) {
    await player.call('POST', '/chests/base/open');
    if (!keeps) await page.getByLabel('Keep my seed').uncheck();
    await button(page, 'Reveal and verify').click();
    await page.locator('.verdict').getByText(said).waitFor();
    const { client_seed, nonce } = await player.call('GET', '/me/fairness');
    assert.match(client_seed, seed);
    assert.equal(nonce, 0);
  }

  const opens = await opensOf(player);
  opens[2].items[1].card_id = 'forged';
  const items = opens.map((open) => ({ kind: 'open', open }));
  await page.route('/me/timeline?*', (route) => route.fulfill({ json: { items, next_cursor: null } }));
  await button(page, 'Reveal and verify').click();
  await page.locator('.verdict .bad').getByText(opens[2].open_id).waitFor();
  await inspect(page, 'fairness-failed', { translate: false });
});

browserTest('a player renames, changes password, exports and leaves', async ({ open, allow }) => {
  const player = await server.register();
  const page = await open(server, '/play/account', { player });
  await page.getByRole('switch').waitFor();
  await inspect(page, 'account');
  await page.getByLabel('Nickname', { exact: true }).fill('renamed');
  await button(page, 'Save nickname').click();
  await page.getByRole('link', { name: 'renamed' }).waitFor();

  allow(403);
  for (const [current, outcome] of [['not the password', 'The password is wrong.'], [player.password, 'Password changed.']]) {
    await page.getByLabel('Current password').fill(current);
    await page.getByLabel('New password').fill('a better password');
    await button(page, 'Change password').click();
    await page.getByText(outcome).waitFor();
  }
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download my data').click()]);
  assert.ok((await text(await download.createReadStream())).includes(player.email));

  await button(page, 'Delete my account').click();
  await page.getByRole('dialog').waitFor();
  await inspect(page, 'delete');
  await page.getByRole('dialog').getByLabel('Current password').fill('a better password');
  await button(page, 'Delete for good').click();
  await page.getByText('Your account has been deleted.').waitFor();
  await page.waitForURL('/');
  await assert.rejects(server.call('POST', '/auth/login', { email: player.email, password: 'a better password' }), /401/);
});

browserTest('a reset link works once', async ({ open, allow }) => {
  allow(400);
  const player = await server.register();
  const { reset_token } = await server.admin('POST', `/admin/players/${player.user_id}/password-reset`);
  for (const outcome of ['Sign in with the new one.', 'This link is incomplete, used or expired.']) {
    const page = await open(server, `/reset-password#${reset_token}`);
    await page.getByLabel('New password').fill('a better password');
    await page.keyboard.press('Enter');
    await page.getByText(outcome).waitFor();
    if (page.url().includes('#')) await inspect(page, 'reset');
  }
  await server.call('POST', '/auth/login', { email: player.email, password: 'a better password' });
});
