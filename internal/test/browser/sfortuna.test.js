import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { browserTest, inspect, startServer } from './browser.js';
import { reconnect, threeWays, ways } from './mishaps.js';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const deck = readFileSync(`${root}/content/deck.yaml`, 'utf8');
const indexes = new Map([...deck.matchAll(/name: (.+)\s+name_it: (.+)\s+badluck: (.+)/g)].flatMap(([, en, it, n]) => [[en, +n], [it, +n]]));

/** An empty page on an origin of its own, on the server's site. */
async function otherOrigin() {
  const site = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end('<link rel="icon" href="data:,">'));
  await once(site.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://127.0.0.1:${site.address().port}` };
}
const [client, stranger] = [await otherOrigin(), await otherOrigin()];

process.env.BAULE_SERVER = `${root}/node_modules/.cache/baule/clocked.exe`;
execFileSync('go', ['build', '-o', process.env.BAULE_SERVER, './internal/test/browser/clocked'], { cwd: root, stdio: 'inherit' });
const server = await startServer({ CORS_ORIGINS: client.url });

const button = (page, name) => page.getByRole('button', { name });
const heading = (page, name) => page.getByRole('heading', { name }).first().waitFor();
const question = (page) => page.locator('.stage.asking h2').innerText();
const secondsLeft = async (page) => parseInt(await page.getByRole('timer').innerText());
const passOnServer = (seconds) => server.call('POST', `/clock?pass=${seconds}s`);

async function signIn(page, { email, password }) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await button(page, 'Sign in').click();
}

async function start(page, label) {
  await button(page, label).click();
  await button(page, 'Deal the cards').click();
  await heading(page, 'These are your first three cards');
}

async function newGame(open, player) {
  const page = await open(server, '/sfortuna', { player: player ?? (await server.register()) });
  await start(page, 'New game');
  return page;
}

const unfinished = (player) => player.call('GET', '/api/user/games/unfinished');
const stateOf = (player, page) => player.call('GET', `/api/user/game/${page.url().split('/').at(-1)}`);

/** The gap where the open round's card belongs, or another one. */
async function gapFor(page, rightly) {
  const name = await question(page);
  const held = await page.locator('.mishap-name').allInnerTexts();
  const right = held.filter((other) => indexes.get(other) < indexes.get(name)).length;
  return page.locator('.gap button').nth(rightly ? right : (right + 1) % (held.length + 1));
}

/** Answers the open round, and gives its card's name. */
async function answer(page, rightly) {
  const name = await question(page);
  const held = await page.locator('.mishap').count();
  await (await gapFor(page, rightly)).click();
  await heading(page, rightly ? 'Right!' : 'Not there');
  assert.equal(await page.locator('.mishap').count(), held + (rightly ? 1 : 0));
  return name;
}

async function playRound(page, rightly) {
  await page.locator('.stage .button').click();
  return answer(page, rightly);
}

browserTest('a player signs in, wins a game, loses one and reads the history', async ({ open, allow }) => {
  const page = await open(server, '/sfortuna/user/storico');
  await page.waitForURL(/\/sfortuna\/login/);
  allow(401);
  await signIn(page, { email: 'tommaso@example.com', password: 'not the password' });
  await page.getByText('The email or the password is wrong.').waitFor();
  await inspect(page, 'sfortuna-login');
  await signIn(page, { email: 'tommaso@example.com', password: 'password' });
  await heading(page, 'No finished games yet');
  await inspect(page, 'sfortuna-history-empty');

  await start(page, 'New game');
  await inspect(page, 'sfortuna-intro');
  const won = await playRound(page, true);
  await inspect(page, 'sfortuna-right');
  const lost = await playRound(page, false);
  await inspect(page, 'sfortuna-wrong');
  await playRound(page, true);
  await playRound(page, true);
  await button(page, 'See how it ended').click();
  await page.reload();
  await heading(page, 'You won!');
  const held = (await page.locator('.mishap').allInnerTexts()).map((text) => text.split('\n'));
  assert.deepEqual(held.map((lines) => parseFloat(lines.at(-1).replace(/^\D+/, ''))), held.map(([name]) => indexes.get(name)).sort((a, b) => a - b));
  await page.waitForFunction(() => [...document.querySelectorAll('.mishap img')].filter((img) => img.naturalWidth).length === 6);
  await inspect(page, 'sfortuna-summary');

  await start(page, 'New game');
  for (let miss = 0; miss < 3; miss++) await playRound(page, false);
  await button(page, 'See how it ended').click();
  await heading(page, 'You lost');

  await page.goto('/sfortuna');
  await page.waitForURL('/sfortuna/user');
  await heading(page, 'Game lost');
  await inspect(page, 'sfortuna-dashboard');
  await page.getByRole('link', { name: 'Full history' }).click();
  await heading(page, 'History');
  const [last, first] = (await page.locator('.past-game').allInnerTexts()).map((text) => text.replace(/\s+/g, ' '));
  assert.match(last, /Game lost.*(Initial.*){3}Round 1.*lost Round 2.*lost Round 3.*lost 3 cards collected/);
  assert.match(first, /Game won.*6 cards collected/);
  assert.ok(first.includes(`Round 1 ${won} won Round 2 ${lost} lost`), first);
  await inspect(page, 'sfortuna-history');

  await button(page, 'Sign out').click();
  await page.waitForURL(/\/sfortuna\/login/);
  await page.goto('/sfortuna/user');
  await page.waitForURL(/\/sfortuna\/login/);
});

browserTest('a reload keeps the card and the clock, and a round times out', async ({ open }) => {
  const page = await newGame(open);
  await page.clock.install();
  await page.reload();
  await playRound(page, true);
  await playRound(page, true);
  await button(page, 'Next round').click();
  const name = await question(page);
  await passOnServer(10);
  await page.reload();
  assert.equal(await question(page), name);
  assert.ok((await secondsLeft(page)) <= 20);

  await passOnServer(20);
  await page.clock.fastForward(20_000);
  await heading(page, 'Time is up');
  await page.getByRole('img', { name: 'Misses: 1 of 3' }).waitFor();

  // A player who comes back late sees the miss, and no new round starts without them.
  await button(page, 'Next round').click();
  await question(page);
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await heading(page, 'Your latest games');
  await passOnServer(60);
  await page.clock.fastForward(60_000);
  await page.getByRole('link', { name: 'Resume' }).click();
  await heading(page, 'Time is up');
  await page.getByRole('img', { name: 'Misses: 2 of 3' }).waitFor();

  // With the page's clock stopped too, the round outlasts its inspection.
  await button(page, 'Next round').click();
  await question(page);
  await page.addInitScript(() => (performance.now = () => 0));
  await page.reload();
  await question(page);
  await inspect(page, 'sfortuna-round');
});

browserTest('a double tap guesses nothing, and a guess that comes late is called late', async ({ open }) => {
  const page = await newGame(open);
  await button(page, 'Start the clock').click();
  await (await gapFor(page, false)).dispatchEvent('click', { detail: 2 });
  await passOnServer(34);
  await (await gapFor(page, true)).click();
  await heading(page, 'Too late');
  await page.getByRole('img', { name: 'Misses: 1 of 3' }).waitFor();
  await inspect(page, 'sfortuna-late');
});

browserTest('an unfinished game goes on after "New game", and on another device', async ({ open }) => {
  const player = await server.register();
  const phone = await newGame(open, player);
  await playRound(phone, true);
  await button(phone, 'Next round').click();
  const name = await question(phone);
  await phone.getByRole('link', { name: 'Play', exact: true }).click();
  await start(phone, 'New game');

  const laptop = await open(server, '/sfortuna', { player });
  await heading(laptop, 'Unfinished games');
  assert.equal(await laptop.locator('.unfinished').count(), 2);
  await inspect(laptop, 'sfortuna-unfinished');
  await laptop.locator('.unfinished', { has: laptop.getByRole('img', { name: 'Cards: 4 of 6' }) }).getByRole('link').click();
  assert.equal(await answer(laptop, true), name);
});

browserTest('signing in or out of one game does so for all three', async ({ open }) => {
  const player = await server.register();
  const page = await open(server, '/sfortuna/login');
  const [chests, smuggling] = [await page.context().newPage(), await page.context().newPage()];
  await chests.goto('/play');
  await smuggling.goto('/contrabbandieri/sign-in');
  const tabs = [page, chests, smuggling];
  const signedIn = (state) => Promise.all(tabs.map((tab) => button(tab, 'Sign out').first().waitFor({ state })));

  await signIn(page, player);
  await signedIn('visible');
  await button(chests, 'Sign out').first().click();
  await signedIn('hidden');
  await smuggling.goto('/contrabbandieri/sign-in');
  await signIn(smuggling, player);
  await heading(page, `Feeling unlucky, ${player.nickname}?`);
  await button(page, 'Sign out').click();
  await signedIn('hidden');
});

threeWays('a new game is dealt once, and can be found', async ({ open, way, spoil }) => {
  const player = await server.register();
  const page = await newGame(open, player);
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await button(page, 'New game').click();
  const lost = await spoil(page, '**/api/user/game', () => button(page, 'Deal the cards').click());
  if (way === 'request lost') {
    await page.getByText('The server cannot be reached').waitFor();
    return assert.equal((await unfinished(player)).length, 1);
  }
  if (way === 'request delayed') {
    await lost.deliver();
    await page.reload();
    await page.getByRole('link', { name: 'Resume' }).first().click();
  }
  await heading(page, 'These are your first three cards');
  const games = await unfinished(player);
  assert.equal(games.length, 2);
  assert.ok(page.url().endsWith(`/${games[0].gameId}`));
});

threeWays('a guess counts once, and its verdict is shown', async ({ open, way, spoil }) => {
  const page = await newGame(open);
  await button(page, 'Start the clock').click();
  const gap = await gapFor(page, true);
  const lost = await spoil(page, '**/guess', () => gap.click());
  if (way === 'request lost') {
    await page.getByText('Your move has not reached the server').waitFor();
    await gap.click();
  }
  if (way === 'request delayed') {
    await question(page);
    await lost.deliver();
  }
  await heading(page, 'Right!');
  assert.equal(await page.locator('.tally .on').count(), 4);
});

// A deal is a GET, which `spoil` lets through.
for (const way of ways) {
  browserTest(`no clock runs unseen after a deal: ${way}`, async ({ open, allow }) => {
    allow(/ERR_FAILED/);
    const player = await server.register();
    const page = await newGame(open, player);
    let hold;
    const held = new Promise((resolve) => (hold = resolve));
    await page.route('**/next*', hold, { times: 1 });
    await button(page, 'Start the clock').click();
    const route = await held;
    const deliver = () => player.call('GET', route.request().url().slice(server.url.length));

    if (way === 'request lost') {
      await route.abort();
      await page.getByText('Your move has not reached the server').waitFor();
      await inspect(page, 'sfortuna-move-lost', { translate: false });
      assert.equal((await stateOf(player, page)).roundNumber, 1);
      await button(page, 'Start the clock').click();
    } else if (way === 'answer lost') {
      await deliver();
      await route.abort();
    } else {
      await page.reload();
      await button(page, 'Start the clock').waitFor();
      await deliver();
    }
    await answer(page, true);
    await assert.rejects(deliver(), /400/);
    assert.equal((await stateOf(player, page)).roundNumber, 2);
  });
}

browserTest('offline, the page says that it does not know, and then finds out', async ({ open, allow }) => {
  allow(/ERR_FAILED/);
  const page = await newGame(open);
  await button(page, 'Start the clock').click();
  const gap = await gapFor(page, false);
  await page.route('**/api/user/**', (route) => route.fetch().then(() => route.abort()).catch(() => {}));
  await gap.click();
  await page.getByText('it is not known yet').waitFor();
  await page.unroute('**/api/user/**');
  await reconnect(page);
  await heading(page, 'Not there');
  assert.equal(await page.getByText('it is not known yet').count(), 0);
});

browserTest('a long history comes in pages, and a dead session leads to the login', async ({ open, allow }) => {
  const player = await server.register();
  const page = await newGame(open, player);
  const games = [];
  for (let i = 0; i < 21; i++) games.push((await player.call('POST', '/api/user/game')).gameId);
  for (let lapse = 0; lapse < 4; lapse++) {
    await Promise.all(games.map((id) => player.call('GET', `/api/user/game/${id}/next`).catch(() => 'the game is lost')));
    await passOnServer(34);
  }
  await page.getByRole('link', { name: 'History' }).click();
  await button(page, 'Show more').click();
  await button(page, 'Show more').waitFor({ state: 'hidden' });
  const links = await page.locator('.past-game > a').evaluateAll((all) => all.map((a) => Number(a.pathname.split('/')[4])));
  assert.deepEqual(links, games.reverse());

  allow(401);
  await player.call('POST', '/me/password', { current_password: player.password, new_password: 'another good password' });
  await page.locator('.past-game > a').first().click();
  await page.waitForURL(/\/sfortuna\/login\?next=.*summary/);
});

browserTest('a visitor reads the rules, plays the demo and creates an account', async ({ open, allow }) => {
  const page = await open(server, '/sfortuna/regole');
  await heading(page, 'Six cards win');
  await inspect(page, 'sfortuna-rules');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await heading(page, 'How bad could it be?');
  await inspect(page, 'sfortuna-home');
  await button(page, 'Play a demo').click();
  await inspect(page, 'sfortuna-confirm');
  await button(page, 'Cancel').click();

  for (const [rightly, ending] of [[true, 'You won!'], [false, 'You lost']]) {
    await start(page, 'Play a demo');
    await playRound(page, rightly);
    await button(page, 'See how it ended').click();
    await heading(page, ending);
  }
  await inspect(page, 'sfortuna-demo-summary');

  allow(404);
  for (const path of ['/sfortuna/demo/game/12345', '/sfortuna/nowhere']) {
    await page.goto(path);
    await heading(page, 'Page not found');
  }
  await inspect(page, 'sfortuna-not-found');
  await page.getByRole('link', { name: 'Back to the start' }).click();
  await page.getByRole('link', { name: 'Sign in for a full game' }).click();
  await page.getByRole('link', { name: 'Create an account' }).click();
  await page.getByLabel('Nickname').fill('Sventura');
  await page.getByLabel('Email').fill('sventura@example.com');
  await page.getByLabel('Password').fill('a good password');
  await button(page, 'Create account').click();
  await heading(page, 'Feeling unlucky, Sventura?');
});

browserTest('a page on an allowed origin plays, and one on any other cannot', async ({ open, allow }) => {
  const player = await server.register();
  const page = await open(client, '/', { locale: 'it-IT' });
  const call = (method, path, body) => page.evaluate(async ([url, method, body]) => {
    const response = await fetch(url, {
      method,
      credentials: url.includes('/demo/') ? 'omit' : 'include',
      ...(body && { headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) }),
    });
    return { code: response.status, body: await response.json().catch(() => null) };
  }, [server.url + path, method, body]);

  async function win(mode) {
    const { gameId, initialCards: hand } = (await call('POST', `/api/${mode}/game`)).body;
    for (;;) {
      const card = (await call('GET', `/api/${mode}/game/${gameId}/next`)).body;
      assert.ok(deck.includes(`name_it: ${card.name}`), card.name);
      await page.evaluate((src) => Object.assign(new Image(), { src }).decode(), `${server.url}/public/${card.image}`);
      const position = hand.filter((held) => held.badluck < indexes.get(card.name)).length;
      const { body } = await call('POST', `/api/${mode}/game/${gameId}/guess`, { cardId: card.id, position });
      hand.push(body.card);
      if (body.gameStatus !== 'ongoing') return `${body.gameStatus} ${body.numPlayerCards}`;
    }
  }
  assert.equal(await win('demo'), 'won 4');
  assert.equal((await call('POST', '/api/sessions', { username: player.email, password: player.password })).code, 201);
  assert.equal(await win('user'), 'won 6');
  assert.equal((await call('GET', '/api/user/games')).body[0].totalCardsCollected, 6);
  const game = `/api/user/game/${(await call('POST', '/api/user/game')).body.gameId}`;

  allow(/CORS|ERR_FAILED|ERR_BLOCKED/, 401, 403);
  await page.goto(stranger.url);
  await assert.rejects(call('GET', `${game}/next`));
  await assert.rejects(call('DELETE', '/api/sessions/current'));
  await page.evaluate((src) => Object.assign(new Image(), { src }).decode().catch(() => {}), `${server.url}${game}/next`);
  await page.goto(client.url);
  assert.equal((await call('GET', game)).body.roundNumber, 1);

  assert.equal((await call('DELETE', '/api/sessions/current')).code, 200);
  assert.equal((await call('GET', game)).code, 401);
});
