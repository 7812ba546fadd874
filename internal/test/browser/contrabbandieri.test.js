import assert from 'node:assert/strict';
import { browserTest, inspect, startServer } from './browser.js';
import {
  button, buy, cargo, confirm, get, goTo, hasFocus, number, offer, online, openGame, quote, run, toast,
} from './contrabbandieri-steps.js';
import { calm, foreign } from './contrabbandieri-worlds.js';

const serve = (world) => startServer({ SMUGGLING_BALANCE: 'world.yaml' }, { 'world.yaml': world });
const server = await serve(calm);

const play = (open, path, { on = server, ...options } = {}) => openGame(open, on, path, options);

browserTest('a newcomer follows the guide to a profit', async ({ open }) => {
  const page = await play(open, '');
  await page.getByRole('link', { name: 'Start playing' }).waitFor();
  await inspect(page, 'smuggling-welcome');
  await page.getByRole('link', { name: 'Start playing' }).click();
  await page.getByLabel('Nickname').fill('newcomer');
  await page.getByLabel('Email').fill('newcomer@example.com');
  await page.getByLabel('Password').fill('a good password');
  await button(page, 'Create account').click();

  const guide = page.locator('.guide');
  const [, good, city] = /Try (.+): cheap here, and sought after in (.+?)\./.exec(await guide.innerText());
  await inspect(page, 'smuggling-map');
  await guide.getByRole('link').click();
  await button(page, `Buy ${good}`).click();
  await button(page, 'Max').click();
  await page.waitForFunction(() => document.querySelector('dialog input').value !== '1');
  await confirm(page).click();
  await guide.getByText('Step 2').waitFor();
  await inspect(page, 'smuggling-market');

  await guide.getByRole('link').click();
  await button(page, `Travel to ${city}`).waitFor();
  await inspect(page, 'smuggling-destination');
  await button(page, `Travel to ${city}`).click();
  await guide.getByText('Step 3').waitFor();
  await button(page, new RegExp(`^${city} You are here`)).waitFor();

  await guide.getByRole('link').click();
  await button(page, `Sell here ${good}`).waitFor();
  await inspect(page, 'smuggling-cargo');
  await button(page, `Sell here ${good}`).click();
  await confirm(page).click();
  await page.getByText('The hold is empty').waitFor();
  await guide.getByText('Step 4').waitFor();
  assert.ok(Number((await page.locator('.standing .money').innerText()).replace(/\D/g, '')) > 1000);
  await button(page, 'Hide the guide').click();
  await guide.waitFor({ state: 'hidden' });
  await inspect(page, 'smuggling-cargo-empty');
});

browserTest('another player’s trade arrives live, and disturbs neither the focus nor the typing', async ({ open }) => {
  const [ada, rival] = [await server.register('ada'), await server.register('rival')];
  // With no poll, only the socket can bring the news.
  const prepare = (page) => page.addInitScript(() => {
    const every = setInterval;
    window.setInterval = (action, ms) => ms < 10_000 && every(action, ms);
  });
  const page = await play(open, '/market', { player: ada, prepare });
  await online(page);
  const wine = button(page, 'Buy Wine');
  await wine.focus();
  await buy(rival, 'wine', 8);
  await button(page, `Buy Wine ${await quote(ada, 'wine', 1)} coins`).waitFor();
  await page.locator('[data-key=wine] .trend', { hasText: 'Up' }).waitFor();
  assert.ok(await hasFocus(wine));

  await page.keyboard.press('Enter');
  await page.keyboard.type('1');
  await buy(rival, 'wine', 3);
  await confirm(page, await quote(ada, 'wine', 1)).waitFor();
  await page.keyboard.type('2');
  const total = await quote(ada, 'wine', 12);
  await confirm(page, total).waitFor();
  await page.keyboard.press('Enter');
  await toast(page, `Bought 12 × Wine for ${number(total)}.`);
  assert.ok(await hasFocus(wine));

  await goTo(page, 'Rankings');
  const row = (money) => page.getByRole('row', { name: `rival ${number(money)} coins` });
  await row((await get(rival, '/player/me')).money).waitFor();
  await row((await buy(rival, 'salt', 1)).player.money).waitFor();
  await page.getByRole('row', { name: `ada You ${number(1000 - total)} coins` }).waitFor();
  await inspect(page, 'smuggling-leaderboards');
});

browserTest('a trade is made once, and never at a worse price than its quote', async ({ open, allow }) => {
  allow(409);
  const [player, rival] = [await server.register(), await server.register()];
  const page = await play(open, '/market', { player });
  const order = async (good, quantity) => {
    await button(page, `Buy ${good}`).click();
    await page.getByLabel('Quantity').fill(quantity);
  };

  await inspect(page, 'smuggling-trade', {
    async prepare() {
      await page.locator('[data-key=antiques] .buy').click();
      await page.locator('dialog .receipt-total .money').waitFor();
    },
  });

  await order('Salt', '');
  for (const [typed, problem] of [['1.5', 'whole number'], ['0', 'whole number'], ['61', 'room for only 60'], ['60', 'coins short']]) {
    await page.getByLabel('Quantity').fill(typed);
    await page.getByRole('alert').getByText(problem).waitFor();
    await page.keyboard.press('Enter');
  }
  await page.getByLabel('Quantity').fill('2');
  await confirm(page).dblclick();
  await toast(page, 'Bought 2 × Salt');
  assert.deepEqual(await cargo(player), { salt: 2 });

  await page.route('**/market/buy', (route) => buy(rival, 'lemons', 10).then(() => route.continue()), { times: 1 });
  await order('Lemons', '5');
  await confirm(page).click();
  await page.getByText('The price moved').waitFor();
  assert.deepEqual(await cargo(player), { salt: 2 });

  const total = await quote(player, 'lemons', 5);
  await confirm(page, total).click();
  await toast(page, `Bought 5 × Lemons for ${total}.`);
  assert.deepEqual(await cargo(player), { salt: 2, lemons: 5 });

  await order('Lemons', '5');
  await confirm(page).click();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  assert.deepEqual(await cargo(player), { salt: 2, lemons: 10 });
});

browserTest('missions are started, claimed and abandoned, on a device whose clock is a day fast', async ({ open }) => {
  const player = await server.register();
  const page = await play(open, '/missions', { player, prepare: (page) => page.clock.setSystemTime(Date.now() + 86_400_000) });
  await offer(page, 'dowry').getByRole('button', { name: 'Needs level 9', disabled: true }).waitFor();

  assert.match(await offer(page, 'patrols').innerText(), /Reward.*\+2 reputation.*Fine if caught.*-3 reputation/s);

  await button(offer(page, 'saint'), 'Buy 8 × Salt').click();
  await confirm(page).click();
  await button(offer(page, 'saint'), 'Start').click();
  assert.match(await run(page, 'saint').getByRole('timer').innerText(), /^(10:00|9:\d\d)$/);
  await run(page, 'saint').getByRole('button', { name: 'Claim', disabled: true }).waitFor();

  // The second half of a double click may land on the next card's button.
  await button(offer(page, 'lemon trees'), 'Start').click();
  await run(page, 'lemon trees').waitFor();
  await button(offer(page, 'patrols'), 'Start').dispatchEvent('click', { detail: 2 });
  await toast(page, 'Ready to claim: Prune the lemon trees');
  assert.equal((await get(player, '/missions/active')).length, 2);
  await inspect(page, 'smuggling-missions');

  await button(run(page, 'lemon trees'), 'Claim').click();
  assert.match(await page.getByRole('dialog', { name: 'A clean job' }).innerText(), /\+400.*\+150.*\+2.*6 × Lemons.*level 2/s);
  await toast(page, 'You have reached level 2');
  await inspect(page, 'smuggling-success');
  await button(page, 'Carry on').click();

  await button(run(page, 'saint'), 'Abandon').click();
  await page.getByText('you lose 1 reputation. You do not get back 8 × Salt').waitFor();
  await button(page.getByRole('dialog'), 'Abandon').click();
  await page.getByText('Nothing under way').waitFor();
  assert.deepEqual(await cargo(player), { lemons: 6 });
  assert.equal((await get(player, '/player/me')).reputation, 1);
});

browserTest('without a socket, a keyboard travels and a failed mission shows its fine', async ({ open }) => {
  const prepare = (page) => page.routeWebSocket(/\/ws/, (socket) => socket.close());
  const page = await play(open, '', { player: await server.register(), prepare, locale: 'it-IT' });
  await page.getByText('Mi ricollego').waitFor();
  await button(page, /^Cagliari/).press('Enter');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await toast(page, 'Cagliari, eccoci!');

  // No chance can be 0, so the one claim in a hundred that succeeds is told to have failed.
  await page.route('**/claim', async (route) => {
    const claim = await (await route.fetch()).json();
    await route.fulfill({ json: claim.success ? { ...claim, success: false, money: 0, fine: Number(fine), reputation: -3 } : claim });
  });
  await goTo(page, 'Missioni');
  const [, fine] = /Multa se fallisci\s+(\d+)/.exec(await offer(page, 'ispettore').innerText());
  await button(offer(page, 'ispettore'), 'Inizia').click();
  await button(run(page, 'ispettore'), 'Scopri l’esito').click();
  assert.match(await page.getByRole('dialog', { name: 'Ti hanno preso!' }).innerText(), new RegExp(`Multa\\s+-${fine}.*Reputazione\\s+-3`, 's'));
  await inspect(page, 'smuggling-failure');
});

browserTest('a page that fails to load can be tried again', async ({ open, allow }) => {
  allow(503);
  const page = await play(open, '/cargo', { player: await server.register() });
  await online(page);
  let answer;
  const asked = new Promise((resolve) => (answer = resolve));
  await page.route('**/missions/available', (route) => asked.then(() => route.fulfill({ status: 503, json: {} })).catch(() => {}));
  await goTo(page, 'Missions');
  await page.getByText('Loading').waitFor();
  await inspect(page, 'smuggling-loading', { translate: false });
  answer();
  await page.getByText('This did not load').waitFor();
  await inspect(page, 'smuggling-error');
  await page.route('**/missions/available', (route) => route.fulfill({ json: [] }));
  await button(page, 'Try again').click();
  await page.getByText('The board is bare').waitFor();
  await inspect(page, 'smuggling-missions-empty');
});

browserTest('another world is drawn as islands, and its events are announced', async ({ open }) => {
  const elsewhere = await serve(foreign);
  const page = await play(open, '', { on: elsewhere, player: await elsewhere.register(), locale: 'it-IT' });
  await button(page, /^Port Royal.*Coprifuoco/).waitFor();
  await page.locator('.event', { hasText: '<b>Rum</b> of the governor’s own reserve +50%' }).waitFor();
  await toast(page, 'Nuovo evento: Burrasca (Tutti i porti)');
  await toast(page, 'Evento concluso: Burrasca');
  assert.equal(await page.locator('.sea-name').count(), 0);
  await inspect(page, 'smuggling-islands');
  await goTo(page, 'Mercato');
  await page.locator('.stall').waitFor();
  await inspect(page, 'smuggling-foreign-market');
  await goTo(page, 'Missioni');
  await page.getByText('PIRACY').first().waitFor();
});
