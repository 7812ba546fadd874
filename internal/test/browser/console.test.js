// The studio's console, from the sign-in to the audit.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { browserTest, inspect, startServer } from './browser.js';
import { click, enterConsole, file, fillDialog, goTo, look, rows, see, settled, tamper, tile } from './console-pages.js';
import { spoil } from './mishaps.js';

const markup = '<img src=x onerror=alert(1)><b>';

const rules = ({ cost = 50, weights = '{plain: 9, shiny: 1}', cards = 'cards.csv' } = {}) => `gold_initial: 5000
daily_gold: 50
rarities:
  - {id: plain, conversion_gold: 10}
  - {id: shiny, conversion_gold: 40}
cards: ${cards}
chests:
  - id: pocket
    name: Coat pocket
    cost_gold: ${cost}
    cards_per_open: 2
    weights: ${weights}
  - {id: drawer, name: "Drawer ${markup}", cost_gold: 200, cards_per_open: 3, weights: {plain: 3, shiny: 1}, guarantees: [{rarity: shiny, within: 2}]}
`;
const cards = `id,name,rarity\n001,${markup},plain\n002,Café Sugar Cube,plain\n003,Button,plain\n004,Glass Marble,shiny\n005,Foreign Coin,shiny\n`;

const server = await startServer({ CATALOG: 'catalog.yaml' }, { 'catalog.yaml': rules(), 'cards.csv': cards });

const enter = (open, path, options) => enterConsole(open, server, path, options);
const balanceOf = async (player) => (await player.call('GET', '/me/wallet')).balance;
const liveVersion = async () => (await server.call('GET', '/catalog')).version;

async function runAudit(page) {
  await page.click('.audit button');
  await page.getByRole('table').waitFor();
}

async function find(page, text) {
  await goTo(page, '/players');
  await page.getByRole('searchbox').fill(text);
  await page.keyboard.press('Enter');
  await settled(page);
}

browserTest('the token stays in its tab, out of addresses, and is dropped when refused', async ({ open, allow }) => {
  allow(401, 404, 503);
  const page = await open(server, '/admin#/economy');
  const addresses = [];
  page.on('request', (request) => addresses.push(request.url()));
  await page.route('**/auth/key', (route) => route.fulfill({ status: 404, json: { code: 'NOT_FOUND' } }), { times: 1 });
  for (const [token, answer] of [['any', 'has no admin token'], ['wröng ✓', 'not this server’s admin token']]) {
    await page.getByLabel('Admin token').fill(token);
    await page.keyboard.press('Enter');
    await see(page, answer);
  }
  await look(page, 'sign-in', { translate: false });
  await page.getByLabel('Admin token').fill(` ${server.adminToken} `);
  await page.keyboard.press('Enter');
  await see(page, 'Gold made');

  await tamper(page, '**/admin/economy*', ({ days }) => days.forEach((day) => (day.currencies = {})));
  const busy = (route) => route.fulfill({ status: 503, json: {} });
  await page.route('**/admin/economy*', busy);
  await page.reload();
  await see(page, 'The server is busy');
  await look(page, 'error');
  await page.unroute('**/admin/economy*', busy);
  await click(page, 'Try again');
  await see(page, 'Nothing happened in this period');
  await look(page, 'empty');
  assert.ok(!JSON.stringify([addresses, page.url(), await page.context().storageState()]).includes(server.adminToken));

  await page.route('**/admin/changes*', (route) => route.continue({ headers: { authorization: 'Bearer the-old-one' } }), { times: 1 });
  await click(page, 'Record', 'link');
  await see(page, 'The admin token has changed');
  await page.getByLabel('Admin token').fill(server.adminToken);
  await page.keyboard.press('Enter');
  await see(page, 'Catalog published');
  await click(page, 'Sign out');
  assert.equal(await page.evaluate(() => sessionStorage.length), 0);
  await page.goBack();
  await page.getByLabel('Admin token').waitFor();
});

browserTest('a complaint leads to the player, their records and a replay', async ({ open, allow }) => {
  allow(404);
  const ada = await server.register('ada');
  const opens = [];
  for (let i = 0; i < 30; i++) {
    opens.push(await ada.call('POST', '/chests/pocket/open'));
    if (i === 27) await ada.call('POST', '/me/fairness/rotate', {});
  }
  const page = await enter(open, '/');
  await find(page, 'nobody');
  await see(page, 'Nobody matches');
  for (const text of [' ADA@example.com ', String(ada.user_id), 'ad']) {
    await find(page, text);
    assert.match((await rows(page))[0], /^ada ada@example.com/);
  }
  await look(page, 'search');

  await click(page, 'ada', 'link');
  await see(page, 'Coat pocket');
  assert.equal(await tile(page, 'Gold'), opens.at(-1).balance.toLocaleString('en'));
  assert.equal((await rows(page)).length, 25);
  await look(page, 'opens');
  await click(page, 'Show more');
  await see(page, markup);
  await page.locator('tbody tr').nth(29).waitFor();
  await click(page, 'Replay the opens');
  await see(page, '28 opens gave exactly what their seeds dictate');
  await see(page, '2 opens use a seed that is still secret');

  await click(page, 'Collection', 'link');
  await see(page, '3 of 3');
  await look(page, 'collection');
  await page.getByRole('searchbox').fill('cafe');
  assert.deepEqual((await rows(page)).map((row) => row.split(' 002')[0]), ['Café Sugar Cube']);

  await click(page, 'Ledger', 'link');
  await see(page, 'Chest opened');
  assert.match((await rows(page)).find((row) => row.startsWith('Chest opened')), /−50 [\d,]+$/);
  assert.ok((await rows(page))[0].endsWith(` ${opens.at(-1).balance.toLocaleString('en')}`), 'the newest row has the balance');
  await look(page, 'ledger');
  await page.locator('tbody a').first().click();
  await see(page, opens.at(-1).open_id);
  await click(page, 'Replay the opens');
  await see(page, 'This browser cannot replay this open yet');
  await click(page, 'Check this open');
  await see(page, 'The player’s 30 opens up to this one gave exactly');
  assert.equal((await ada.call('GET', '/me/fairness')).nonce, 2, 'the seed is still in use');
  const difference = { open_id: opens[1].open_id, kind: 'ITEMS' };
  await tamper(page, '**/check', (verdict) => Object.assign(verdict, { ok: false, difference }));
  await click(page, 'Check this open');
  await see(page, 'An earlier open is wrong, so this one cannot be judged. It gave other cards');
  await click(page, opens[1].open_id, 'link');
  await settled(page);
  await click(page, 'Check this open');
  await see(page, 'This open is wrong. It gave other cards');
  await page.unroute('**/check');

  await find(page, opens[1].open_id.toUpperCase());
  await see(page, opens[1].open_id);
  await look(page, 'open', {
    async prepare() {
      await page.click('#check');
      await page.click('#replay');
      await page.locator('.notice.good').nth(1).waitFor();
    },
  });
  await click(page, 'Replay the opens');
  await see(page, 'This open is right');
  await tamper(page, '**/timeline?limit=200', ({ items }) => (items.at(-5).open.items[0].card_id = 'forged'));
  await click(page, 'Replay the opens');
  await see(page, `other cards than its seed dictates: ${opens[4].open_id}`);

  await goTo(page, '/players/999999');
  await see(page, 'There is no such player');

  await page.route('**/transactions*', () => {});
  await page.goto(`/admin#/players/${ada.user_id}/ledger`);
  await see(page, ada.email);
  await see(page, 'Loading');
  await inspect(page, 'console-loading', { translate: false });
});

browserTest('gold moves once, through a double click and a lost answer', async ({ open, allow }) => {
  allow(409, /ERR_FAILED/);
  const bea = await server.register('bea');
  const page = await enter(open, `/players/${bea.user_id}/changes`);
  await see(page, 'No admin changes');
  const submit = await fillDialog(page, 'Grant gold', { Amount: '1.000', Note: markup });
  assert.equal(await page.locator('dialog input:invalid').count(), 1, '1.000 is neither one nor a thousand');
  await page.getByLabel('Amount').fill('300');
  await look(page, 'grant');
  await submit.evaluate((button) => [button.click(), button.click()]);
  await page.getByRole('table').getByText(markup).waitFor();
  assert.equal(await balanceOf(bea), 5300);

  await (await fillDialog(page, 'Take gold', { Amount: '9999', Note: 'Chargeback' })).click();
  await see(page, 'The player does not have that much gold');
  await page.getByLabel('Amount').fill('100');
  await spoil(page, 'answer lost', '**/gold', () => page.keyboard.press('Enter'));
  await see(page, 'Took 100 gold from bea');
  await see(page, '5,200');
  assert.equal(await balanceOf(bea), 5200);

  await (await fillDialog(page, 'Take gold', { Amount: '100', Note: 'Chargeback' })).click();
  await see(page, '5,100');
  assert.equal(await balanceOf(bea), 5100, 'the same order given anew is another intent');
});

browserTest('a ban, its lifting and a reset link work, and are on the record', async ({ open }) => {
  const cleo = await server.register('cleo');
  const login = (password) => server.call('POST', '/auth/login', { email: cleo.email, password });
  const page = await enter(open, `/players/${cleo.user_id}`, { permissions: ['clipboard-read', 'clipboard-write'] });
  await (await fillDialog(page, 'Ban', { Note: 'Sold\tthe account' })).click();
  await page.locator('.chip', { hasText: 'Banned' }).waitFor();
  await assert.rejects(login(cleo.password), /ACCOUNT_BANNED/);
  await (await fillDialog(page, 'Lift the ban', { Note: 'Appeal upheld' })).click();
  await page.getByRole('button', { name: 'Ban', exact: true }).waitFor();

  await (await fillDialog(page, 'Reset link', { Note: 'Ticket 4411' })).click();
  await click(page, 'Copy the link');
  await see(page, 'Copied');
  await look(page, 'reset');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.keyboard.press('Escape');
  await click(page, 'Record', 'link');
  await see(page, 'Ticket 4411');
  assert.deepEqual((await rows(page)).slice(0, 3).map((row) => row.replace(/ \S+ \S+ \d{4},.*/, '')), [
    `Reset link made Player ${cleo.user_id} Ticket 4411`,
    `Ban lifted Player ${cleo.user_id} Appeal upheld`,
    `Banned Player ${cleo.user_id} Sold the account`,
  ]);
  await look(page, 'record');

  await page.goto(link);
  await page.getByLabel('New password').fill('another good password');
  await Promise.all([page.waitForResponse('**/auth/reset-password'), page.keyboard.press('Enter')]);
  assert.equal((await login('another good password')).user_id, cleo.user_id);
});

browserTest('a smuggler’s money, cargo, missions and ledger are shown, and a mission’s id leads to it', async ({ open }) => {
  const eva = await server.register('eva');
  const page = await enter(open, `/players/${eva.user_id}/smuggling`);
  await see(page, 'Has not played Contrabbandieri');

  const [good] = (await eva.call('GET', '/api/v1/market/current')).items.sort((a, b) => a.buyPrice - b.buyPrice);
  const { total, player } = await eva.call('POST', '/api/v1/market/buy', { itemId: good.itemId, quantity: 2 });
  const mission = (await eva.call('GET', '/api/v1/missions/available')).find((offer) => offer.minLevel <= 1 && !offer.requiredItems.length);
  const started = await eva.call('POST', `/api/v1/missions/${mission.id}/start`);
  await page.reload();
  await see(page, `Bought: 2 × ${good.itemId}`);
  await see(page, `${mission.title} Active`);
  assert.deepEqual([await tile(page, 'Money'), await tile(page, 'Level')], [player.money.toLocaleString('en'), '1']);
  const shown = await rows(page);
  assert.ok(shown.includes(`${good.name} 2`) && shown.some((row) => row.includes(`−${total} `)), shown.join('\n'));
  await look(page, 'smuggling');

  await find(page, started.id);
  await see(page, 'All of Contrabbandieri');
  await see(page, mission.title);
});

browserTest('the charts show the server’s figures, and the audit its verdict', async ({ open }) => {
  const dora = await server.register('dora');
  for (let i = 0; i < 12; i++) await dora.call('POST', `/chests/${i % 3 ? 'drawer' : 'pocket'}/open`);
  const { days, drops } = await server.admin('GET', '/admin/economy');
  const total = (pick) => days.reduce((sum, day) => sum + (pick(day) ?? 0), 0);
  const page = await enter(open, '/economy');
  assert.equal(await tile(page, 'Opens'), String(total((day) => day.opens.pocket) + 8));
  assert.equal(await tile(page, 'Gold spent'), (-total((day) => day.gold.CHEST_OPEN) - total((day) => day.gold.ADMIN_TAKE)).toLocaleString('en'));
  assert.equal(await page.locator('.picker').count(), 0, 'gold alone needs no picker');
  await see(page, `${drops.find((report) => report.chest_id === 'drawer').free_slots} cards counted`);

  // A month that the test cannot wait for, and a drop rate that the server would not give.
  await tamper(page, '**/admin/economy*', (economy) => {
    economy.days.forEach((day, i) => {
      const [pocket, drawer] = [400 + 20 * i + 150 * (i % 7 > 4), 100 + 5 * (i % 5)];
      day.opens = { pocket, drawer };
      const made = { REGISTER_BONUS: 5000 * (3 + (i % 4)), DAILY_REWARD: 450 * (i + 9), DUPLICATE_CONVERT: 12 * pocket };
      day.currencies = { gold: { made, spent: { CHEST_OPEN: 50 * pocket + 200 * drawer } } };
    });
    const [fair, biased] = economy.drops;
    for (const drop of fair.rarities) Object.assign(drop, { observed: drop.published, low: drop.published - 0.01, high: drop.published + 0.01 });
    Object.assign(biased.rarities[1], { observed: 0.15, low: 0.12, high: 0.19 });
  });
  await page.reload();
  await see(page, 'Outside the band');
  assert.equal(await page.getByText('As published').count(), 1);
  await look(page, 'economy');
  await click(page, '7 days', 'link');
  await settled(page);
  const columns = page.getByRole('img', { name: 'Opens by chest' }).locator('.column');
  assert.equal(await columns.count(), 7);
  const [pocket, drawer] = await Promise.all([0, 1].map((i) => columns.first().locator('.block').nth(i).boundingBox()));
  assert.ok(Math.abs(pocket.height / drawer.height - 4) < 0.1 && Math.abs(drawer.y + drawer.height - pocket.y) < 0.1, '400 opens under 100');
  await columns.nth(1).hover();
  assert.deepEqual(await page.locator('.legend').last().locator('dd').allInnerTexts(), ['420', '105']);
  await page.getByText('Show as a table').last().click();
  await page.getByRole('table').waitFor();
  assert.match((await rows(page)).at(-1), / 400 100$/);

  await click(page, 'Audit', 'link');
  await click(page, 'Run the audit');
  await see(page, 'Everything adds up');
  await tamper(page, '**/admin/audit', ({ problems }) =>
    problems.push({ game: 'chests', user_id: dora.user_id, code: 'BALANCE_MISMATCH', message: 'the balance is 900, but the ledger adds up to 800' }));
  await look(page, 'audit', { prepare: () => runAudit(page) });
  await click(page, 'Run the audit');
  await see(page, '1 problem found');
  await click(page, `Player ${dora.user_id}`, 'link');
  await see(page, dora.email);
});

browserTest('a catalog is mended, compared, published, downloaded and undone', async ({ open, allow }) => {
  allow(400);
  const first = await liveVersion();
  const page = await enter(open, '/catalog/upload');
  const choose = (...files) => page.getByLabel('Choose files').setInputFiles(files);
  const publish = async (note) => { await page.getByLabel('Note').fill(note); await click(page, 'Publish'); };

  await choose(file('a.yaml', ''), file('b.yaml', ''));
  await see(page, 'Choose one catalog');
  await choose(file('cards.csv', cards.replace('Button,plain', 'Button,plian')));
  await see(page, 'Add the catalog that names it');
  await choose(file('spring.yaml', rules({ cost: -5 })));
  await see(page, '2 problems');
  assert.deepEqual(
    (await page.locator('.problems :is(h2, td.line)').allInnerTexts()).join(' ').match(/\S+ \d+/g).sort(), ['cards.csv 4', 'spring.yaml 10']);
  await look(page, 'problems');

  await choose(
    file('spring.yaml', rules({ cost: 60, weights: '{plain: 4, shiny: 1}' })),
    file('cards.csv', cards.replace('003,Button', `006,New ${markup}`).replace('Glass Marble', 'Marble')));
  await see(page, '1 card stops dropping');
  const pocket = await rows(page.locator('section', { hasText: 'Coat pocket' }));
  assert.ok(pocket.includes('Cost 50 60 +20%') && pocket.includes('shiny 10% 20% ×2'), pocket.join('\n'));
  const [before, after] = pocket.find((row) => row.startsWith('Opens, on average')).match(/[\d.]+/g).map(Number);
  assert.ok(before > 10 && after < 6, `two shiny cards come sooner: ${before} opens, then ${after}`);
  await see(page, 'Name: Glass Marble → Marble');
  await see(page, `New ${markup}`);
  await look(page, 'preview');
  assert.equal(await liveVersion(), first);

  await server.admin('PUT', '/admin/catalog', { ...(await server.admin('GET', '/admin/catalog')), daily_gold: 75 });
  await publish('Spring');
  await see(page, 'someone published another catalog meanwhile');
  await page.getByRole('row', { name: 'Daily gold 75 50' }).waitFor();
  await publish('Spring & more');
  await see(page, 'Versions');
  assert.equal((await server.call('GET', '/catalog/chests'))[0].cost_gold, 60);
  assert.equal((await server.admin('GET', '/admin/changes')).items[0].note, 'Spring & more');
  await look(page, 'catalog');

  const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'Download')]);
  await click(page, 'Upload a catalog', 'link');
  await choose(file(download.suggestedFilename(), readFileSync(await download.path())));
  await see(page, 'This catalog is the live one');

  await goTo(page, '/catalog');
  await page.getByRole('row', { name: first.slice(0, 12) }).getByRole('link', { name: 'Go back' }).click();
  await page.getByRole('row', { name: 'Cost 60 50' }).waitFor();
  await publish('Too generous');
  await see(page, 'Versions');
  assert.equal(await liveVersion(), first);
});

browserTest('the audit counts what it does not list, and lists it for a range of players', async ({ open, allow }) => {
  allow(400);
  const page = await enter(open, '/audit');
  const problemsOf = (code, from, count) =>
    Array.from({ length: count }, (_, i) => ({ game: 'chests', user_id: from + i, code, message: 'it does not add up' }));
  let answer = {
    problems: [...problemsOf('BALANCE_MISMATCH', 1, 100), ...problemsOf('CARD_MISMATCH', 1, 2)],
    truncated: [{ game: 'chests', code: 'BALANCE_MISMATCH', count: 150, at_least: false }],
  };
  await tamper(page, '**/admin/audit*', (report) => Object.assign(report, answer));
  await look(page, 'audit-truncated', { prepare: () => runAudit(page) });
  await click(page, 'Run the audit');
  await see(page, '152 problems found');
  await see(page, 'Only 102 are listed. To see the rest, run the audit on smaller ranges of user ids');
  await see(page, 'Chests, BALANCE_MISMATCH: 100 of 150');

  Object.assign(answer.truncated[0], { count: 10_000, at_least: true });
  await click(page, 'Run the audit');
  await see(page, 'At least 10,002 problems found');

  answer = { problems: problemsOf('BALANCE_MISMATCH', 101, 50) };
  await page.getByLabel('From user id').fill('101');
  await Promise.all([page.waitForRequest('**/admin/audit?from_user_id=101'), click(page, 'Run the audit')]);
  await see(page, '50 problems found. Only user ids from 101 up');
  assert.equal(await page.getByText('are listed').count(), 0);

  await page.unroute('**/admin/audit*');
  await page.getByLabel('To user id').fill('200');
  await click(page, 'Run the audit');
  await see(page, 'Everything adds up. Only user ids 101 to 200');
  await page.getByLabel('To user id').fill('7');
  await click(page, 'Run the audit');
  await see(page, 'The range of user ids ends before it starts');
});

browserTest('opens and drop rates keep their chest’s name of the time, and every chest can be reached', async ({ open }) => {
  const own = await startServer();
  const player = await own.register();
  async function publishAndOpen(name, count) {
    const chests = Array.from({ length: count }, (_, i) => (
      { id: `c${i}`, name: `${name} ${i}`, cost_gold: 1, cards_per_open: 1, weights: { plain: 1 } }));
    await own.admin('PUT', '/admin/catalog', {
      gold_initial: 0, chests, rarities: [{ id: 'plain', conversion_gold: 0 }], cards: [{ id: 'ant', name: 'Ant', rarity: 'plain' }],
    });
    for (const { id } of chests) await player.call('POST', `/chests/${id}/open`);
    return chests.map((chest) => chest.name);
  }
  const names = [...await publishAndOpen('Winter', 2), ...await publishAndOpen('Spring', 22)];

  const page = await enterConsole(open, own, `/players/${player.user_id}`);
  await see(page, 'Spring 21');
  assert.deepEqual(await page.locator('tbody a').allInnerTexts(), names.toReversed());

  await click(page, 'Economy', 'link');
  await see(page, '20 of 24 chests are shown');
  await look(page, 'drops');
  await click(page, 'Show more chests');
  await see(page, 'All 24 chests are shown');
  assert.deepEqual((await page.locator('.drops h3').allInnerTexts()).sort(), names.toSorted());
  assert.ok(await page.locator('#more-drops').isHidden());
});

browserTest('a live catalog that the server cannot read leaves the ways to replace it', async ({ open, allow }) => {
  allow(503);
  const page = await enter(open, '/players');
  const json = { code: 'CATALOG_UNREADABLE', message: 'it has the key "crafting", which this release does not know' };
  await page.route('**/admin/catalog/versions/*', (route) => route.fulfill({ status: 503, json }));
  await click(page, 'Catalog', 'link');
  await see(page, json.message);
  await page.getByRole('link', { name: 'Upload a catalog' }).waitFor();
  await page.getByRole('row', { name: (await liveVersion()).slice(0, 12) }).waitFor();
  await look(page, 'unreadable');
});

browserTest('the economy’s periods keep the page’s margin on a phone, in Italian', async ({ open }) => {
  const page = await enter(open, '/economy', { viewport: { width: 360, height: 740 } });
  await click(page, 'Italiano');
  await see(page, '365 giorni');
  const { x, width } = await page.locator('.segments').boundingBox();
  assert.ok(x + width <= 360 - x);
});

browserTest('what was assumed or ignored in a card table is said, and an unused table is refused', async ({ open, allow }) => {
  allow(400);
  const page = await enter(open, '/catalog/upload');
  const choose = (...files) => page.getByLabel('Choose files').setInputFiles(files);
  const withArtists = (table) => table.replaceAll('\n', ',Bo\n').replace('Bo', 'artist');
  const asExcelSavesIt = (table) => file('cards.csv', Buffer.from(withArtists(table), 'latin1'));
  async function seeWarnings() {
    await see(page, /cards\.csv.*read as Windows-1252.*Café.*UTF-8/);
    await see(page, /cards\.csv.*columns are ignored.*"artist"/);
  }

  await choose(file('catalog.yaml', rules()), asExcelSavesIt(cards.replace('Button', 'Bead')));
  await see(page, 'Name: Button → Bead');
  await seeWarnings();
  await look(page, 'warnings');

  await choose(asExcelSavesIt(cards.replace('plain', 'mythic')));
  await see(page, 'unknown rarity "mythic"');
  await seeWarnings();

  await choose(asExcelSavesIt(cards));
  await see(page, 'This catalog is the live one');
  await seeWarnings();

  await choose(file('inline.json', JSON.stringify(await server.admin('GET', '/admin/catalog'))));
  await see(page, 'the table "cards.csv" came with the catalog, which takes no cards from it');
  assert.equal(await page.getByText('This catalog is the live one').count(), 0);
  await click(page, 'Remove cards.csv');
  await see(page, 'This catalog is the live one');
});
