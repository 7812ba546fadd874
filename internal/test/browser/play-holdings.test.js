// Currencies, offers, limits, ten opens at once, and crafting and selling in the album.
import assert from 'node:assert/strict';
import { browserTest, inspect } from './browser.js';
import { orderCard, pressInTray, spoil } from './mishaps.js';
import { startBazaar } from './play-bazaar.js';
import { balancesOf, button, openButton, openSeveralButton, opensOf, textsOf } from './play-helpers.js';

const { server, publish, grant } = await startBazaar();

const panel = (page, name) => page.getByRole('article', { name });
const inDialog = (page) => page.getByRole('dialog').last();
const tile = (page, name) => page.locator('.card-button', { hasText: name }).first();
const goTo = (page, name) => page.getByRole('link', { name, exact: true }).click();
const switchLanguage = (page) => page.locator('#language').click();

browserTest('ten boosters are paid in gems, shown card by card, and found again in the history', async ({ open }) => {
  await publish();
  const player = await server.register();
  // Every common converts, and the dust soon passes its cap.
  const { cards } = await server.call('GET', '/catalog');
  const commons = Object.fromEntries(cards.filter((card) => card.rarity === 'COMMON').map((card) => [card.id, 3]));
  await grant(player, { currencies: { dust: 2380 }, cards: commons, reason: 'QUEST' });
  const page = await open(server, '/play', { player });
  await openSeveralButton(page, 'Caravan booster').waitFor();
  assert.deepEqual(await textsOf(page.locator('.pocket')), ['Gems 1,800', 'Dust 2,480 / 2,500']);
  assert.deepEqual(await textsOf(panel(page, 'Caravan booster').locator('.buy-buttons .sum')), ['160 Gems', '1,600 Gems']);
  assert.deepEqual(await textsOf(panel(page, 'Free sample').locator('.buy-buttons button')), ['OpenFree', 'Open 2,Free']);
  await panel(page, 'Weekly gift').getByText('You can hold at most 2,500 Dust.').waitFor();
  await inspect(page, 'bazaar-shop');

  await button(panel(page, 'Caravan booster'), 'All the odds').click();
  await inDialog(page).getByText('From conversions, on average').waitFor();
  assert.match((await textsOf(inDialog(page).locator('td .sums'))).join('|'), /^5 Dust\|20 Dust\|50 gold 100 Dust$/);
  await inspect(page, 'bazaar-odds');
  await page.keyboard.press('Escape');

  await openSeveralButton(page, 'Caravan booster').press('Enter');
  await page.locator('dialog button:focus', { hasText: 'Done' }).waitFor();
  const opens = await opensOf(player);
  assert.equal(opens.length, 10);
  assert.match(opens.at(-1).roll.client_seed, /^[0-9a-f]{32}$/, 'the browser chose a seed before its first open');
  const labels = { NEW: () => 'New', COPY: () => 'Copy', CONVERTED: (item) => `${item.converted_gold ? '+50 gold ' : ''}+${item.converted.dust} Dust` };
  const nameOf = (item) => cards.find(({ id }) => id === (item.card_id ?? item.drawn_card_id)).name;
  const [names, marks] = [await textsOf(page.locator('.hand .card-name')), await textsOf(page.locator('.card-badge, .card-paid'))];
  assert.deepEqual(
    names.map((name, i) => `${name}: ${marks[i]}`).sort(),
    opens.flatMap((one) => one.items).map((item) => `${nameOf(item)}: ${labels[item.outcome_type](item)}`).sort());
  assert.equal(marks[0], 'New', 'the best come first');
  const dropped = opens.reduce((sum, one) => sum + (one.dropped?.dust ?? 0), 0);
  await page.getByText(`Over the cap, and not paid: ${dropped} Dust.`).waitFor();
  await page.getByText('Bonus: 50 Dust.').waitFor();
  assert.equal(await button(page, 'Open 10 more').count(), 0, 'the gems do not reach');
  await inspect(page, 'bazaar-ten');
  await page.keyboard.press('Enter');
  await panel(page, 'Caravan booster').locator('.primary:focus').waitFor();
  assert.equal(await openSeveralButton(page, 'Caravan booster').count(), 0);
  assert.deepEqual(await textsOf(page.locator('.pocket')), ['Gems 200', 'Dust 2,500 / 2,500']);

  await openSeveralButton(page, 'Free sample').click();
  await button(page, 'Done').waitFor();
  assert.equal(await button(page, 'Open 2 more').count(), 0, 'the limit is used up');
  await button(page, 'Done').click();
  await panel(page, 'Free sample').getByText('2 a day. 0 left. Renews on').waitFor();
  assert.ok(await openButton(page, 'Free sample').isDisabled());

  await page.locator('.pocket', { hasText: 'Gems' }).click();
  await page.getByText('Welcome gift').waitFor();
  assert.deepEqual(await textsOf(page.locator('td.change')), [...Array(10).fill('-160 Gems'), '+1,800 Gems']);
  await page.getByLabel('Currency').selectOption('All currencies');
  await page.locator('td.change', { hasText: 'Dust' }).first().waitFor();
  await inspect(page, 'bazaar-ledger');
  await page.getByLabel('Currency').selectOption('Dust');
  await page.locator('td.change', { hasText: 'Gems' }).first().waitFor({ state: 'detached' });
  assert.match((await textsOf(page.locator('tr', { hasText: 'Quest' })))[0], /\+2,380 Dust2,480 Dust$/);

  await goTo(page, 'Cards');
  await page.getByText('Spice Seller +3').waitFor();
  assert.deepEqual(await textsOf(page.locator('td.cost')), ['Free', 'Free', ...Array(10).fill('160 Gems'), '']);
  await inspect(page, 'bazaar-timeline');
});

browserTest('offers are bought within their limits, and a changed price is asked again', async ({ open, allow }) => {
  const until = new Date(Date.now() + 3.5 * 24 * 3600_000).toISOString();
  await publish((_, find) => (find('offers', 'starter').available_until = until));
  const player = await server.register();
  const page = await open(server, '/play', { player });
  await panel(page, 'Starter bundle').getByText('Ends in 3 days').waitFor();
  assert.deepEqual(await textsOf(panel(page, 'Starter bundle').locator('li')), ['480 Gems', 'Star Reader']);
  await button(panel(page, 'Starter bundle'), 'Buy').click();
  await button(inDialog(page), 'Buy 500 gold').dblclick();
  await panel(page, 'Starter bundle').getByText('You have reached the limit.').waitFor();
  assert.deepEqual(await balancesOf(player), { gold: 500, gems: 2280, dust: 100 });

  allow(409);
  await button(panel(page, 'Pouch of gems'), 'Buy').click();
  await publish((_, find) => (find('offers', 'gem-pouch').cost.gold = 250));
  await button(inDialog(page), 'Buy 200 gold').click();
  await page.getByText('The price has just changed').waitFor();
  await button(panel(page, 'Pouch of gems'), 'Buy 250 gold').click();
  assert.deepEqual(await textsOf(inDialog(page).locator('option')), ['× 1', '× 2']);
  await page.getByLabel('how many').selectOption('2');
  await inDialog(page).getByText('320 Gems').waitFor();
  await inspect(page, 'bazaar-offer');
  await button(inDialog(page), 'Buy 500 gold').click();
  await panel(page, 'Pouch of gems').getByText('You need 250 more gold.').waitFor();
  assert.deepEqual(await balancesOf(player), { gold: 0, gems: 2600, dust: 100 });

  allow(403);
  await grant(player, { currencies: { gems: -2500 } });
  await openButton(page, 'Caravan booster').click();
  await page.getByText('You do not have enough Gems.').waitFor();
  await panel(page, 'Caravan booster').getByText('You need 60 more Gems.').waitFor();
  await switchLanguage(page);
  await panel(page, 'Busta della carovana').getByText('Ti mancano 60 Gemme.').waitFor();
  assert.deepEqual(await textsOf(panel(page, 'Pacchetto iniziale').locator('li')), ['480 Gemme', 'Lettrice di stelle']);
});

browserTest('the album crafts and sells in place, and another player’s only shows', async ({ open, allow }) => {
  await publish();
  const [player, friend] = [await server.register(), await server.register()];
  await grant(friend, { cards: { 'tea-pourer': 2 } });
  const page = await open(server, '/play/album', { player });
  await tile(page, 'Tea Pourer').click();
  let reads = 0;
  page.on('request', (request) => (reads += request.method() === 'GET'));
  assert.deepEqual(await textsOf(inDialog(page).locator('dd')), ['0 of 3', 'Stalls, Caravan', '1']);
  assert.equal(await button(page, 'Sell 5').count(), 0);
  await page.getByLabel('Craft: how many').selectOption('2');
  await button(page, 'Craft 80 Dust').click();
  await page.getByText('You crafted 2 copies for 80 Dust.').waitFor();
  await page.getByText('You need 20 more Dust.').waitFor();
  assert.deepEqual(await textsOf(page.locator('main .card-badge')), ['Copies 2/3', 'Copies 2/3'], 'on the sheets of both its sets');
  await page.locator('.tally').getByText('1 of 12').waitFor();
  assert.equal(reads, 0, 'a trade reads neither the catalog nor the collection again');
  await inspect(page, 'bazaar-card');

  allow(409);
  await publish((_, find) => (find('rarities', 'COMMON').sell_for.dust = 4));
  await button(page, 'Sell 5 Dust').click();
  await inDialog(page).getByText('The price has just changed').waitFor();
  await button(page, 'Sell 4 Dust').click();
  await page.getByText('You sold a copy for 4 Dust.').waitFor();
  await button(page, 'Sell 4 Dust').click();
  await page.getByRole('dialog', { name: 'Sell your last copy?' }).getByRole('button', { name: 'Cancel' }).click();
  assert.equal((await balancesOf(player)).dust, 24);
  await button(page, 'Sell 4 Dust').click();
  await button(inDialog(page), /^Sell$/).click();
  await inDialog(page).getByText('0 of 3').waitFor();
  assert.deepEqual(await textsOf(page.locator('.pocket b')), ['1,800', '28 / 2,500']);
  await page.keyboard.press('Escape');

  await goTo(page, 'History');
  await page.getByText('Card crafted').waitFor();
  await goTo(page, 'Cards');
  await page.getByText('Tea Pourer +2').waitFor();
  assert.deepEqual(await textsOf(page.locator('.item-tags')), ['Tea Pourer -1', 'Tea Pourer -1', 'Tea Pourer +2']);

  await page.goto(`/play/players/${friend.nickname}`);
  await tile(page, 'Tea Pourer').waitFor();
  await inspect(page, 'bazaar-album');
  await tile(page, 'Tea Pourer').click();
  await inDialog(page).getByText('2 of 3').waitFor();
  assert.equal(await inDialog(page).locator('.counter').count(), 0);
});

browserTest('each kind of order survives a lost answer, and is paid once', async ({ open, allow }) => {
  allow(/net::ERR_FAILED/);
  await publish();
  const player = await server.register();
  await grant(player, { cards: { 'pack-mule': 2 } });
  const page = await open(server, '/play/album', { player });
  const orderIn = (opener, name) => async () => {
    await opener().click();
    await button(inDialog(page), name).click();
  };
  const cases = [
    { url: '/me/cards/*/sell', press: orderIn(() => tile(page, 'Pack Mule'), 'Sell'), title: 'Sell “Pack Mule” for 5 Dust', dust: 105 },
    { url: '/me/cards/*/craft', press: orderIn(() => tile(page, 'Dune Guide'), 'Craft'), title: 'Craft “Dune Guide” for 40 Dust', dust: 65 },
    {
      url: '/offers/*/buy', at: 'Shop', press: orderIn(() => button(panel(page, 'Pouch of gems'), 'Buy'), 'Buy'),
      title: 'Get “Pouch of gems” for 200 gold', gems: 1960,
    },
    {
      url: '/chests/*/opens', press: () => openSeveralButton(page, 'Caravan booster').click(), reloads: true,
      title: 'Open 10 × “Caravan booster” for 1,600 Gems', gems: 360,
    },
  ];
  for (const { url, at, press, reloads, title, ...expected } of cases) {
    if (at) await goTo(page, at);
    const lost = await spoil(page, 'answer lost', url, press, { offline: true });
    await orderCard(page, 'unknown').waitFor();
    if (reloads) await page.reload();
    await orderCard(page, 'unknown').getByText(title).waitFor();
    await lost.reconnect();
    await orderCard(page, 'done').waitFor();
    await lost.deliver();
    const balances = await balancesOf(player);
    assert.deepEqual(balances, { ...balances, ...expected }, title);
    await page.locator('.pocket', { hasText: `Gems ${balances.gems.toLocaleString('en')}` }).waitFor();
    if (reloads) await inspect(page, 'bazaar-tray', { translate: false });
    else await pressInTray(page, 'OK');
  }
  assert.equal((await opensOf(player)).length, 10);
});

browserTest('many currencies with long and hostile names stay text, and fit a phone', async ({ open }) => {
  const hostile = (kind) => `<img src=x onerror=alert(1)>{count}$&${kind}`.padEnd(64, 'W');
  await publish((catalog, find) => {
    const more = ['constructor', 'toString', 'pearls', 'shells'].map((id) => ({ id, name: id, initial: 123_456_789, cap: 999_999_999_999 }));
    catalog.currencies.push(...more);
    for (const list of ['currencies', 'cards', 'chests', 'offers']) {
      for (const item of catalog[list]) Object.assign(item, { name: hostile(item.id), names: undefined });
    }
    find('cards', 'pack-mule').attributes = { lore: hostile('lore') };
    find('offers', 'weekly-gift').gives.currencies = { constructor: 7 };
  });
  const page = await open(server, '/play', { player: await server.register() });
  await panel(page, hostile('weekly-gift')).getByText(`7 ${hostile('constructor')}`).waitFor();
  await inspect(page, 'hostile-shop', { translate: false });
  await button(page, '4 more').click();
  assert.equal(await inDialog(page).locator('.pocket').count(), 7);
  await inDialog(page).getByText('123,456,789 / 999,999,999,999').first().waitFor();
  await inspect(page, 'hostile-purse');
  await page.keyboard.press('Escape');

  await goTo(page, 'Album');
  await tile(page, hostile('pack-mule')).click();
  await button(page, `Craft 40 ${hostile('dust')}`).click();
  await page.getByText(`You crafted a copy for 40 ${hostile('dust')}.`).waitFor();
  await inDialog(page).getByText(hostile('lore')).waitFor();
  await inspect(page, 'hostile-card');
  assert.equal(await page.locator('img[src="x"]').count(), 0);
});
