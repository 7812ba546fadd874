// The player's pages on catalogs that a studio might publish.
import assert from 'node:assert/strict';
import { browserTest, inspect, startServer } from './browser.js';

const drawing = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9" fill="teal"/></svg>';
const server = await startServer({ ASSETS_DIR: '.' }, { 'a #1.svg': drawing });

const button = (page, name) => page.getByRole('button', { name });
const publish = (cards, chest, more) => server.admin('PUT', '/admin/catalog', {
  gold_initial: 1000,
  rarities: ['COMMON', 'RARE', 'LEGENDARY'].map((id) => ({ id, conversion_gold: 20 })),
  cards: cards.map((card, i) => ({ id: `card-${i}`, name: `Card ${i}`, rarity: 'COMMON', ...card })),
  chests: [{ id: 'box', name: 'Box', cost_gold: 100, cards_per_open: 3, weights: { COMMON: 1 }, ...chest }],
  ...more,
});

browserTest('a legendary card gets its moment, a conversion its reason, and both can be skipped', async ({ open }) => {
  await publish([{ name: 'Brass Dragon', rarity: 'LEGENDARY', set: 'workshop' }], { weights: { LEGENDARY: 1 } });
  const page = await open(server, '/play', { player: await server.register(), reducedMotion: 'no-preference' });
  await button(page, /^Open 100/).click();
  await page.getByText('Legendary!').waitFor();
  await page.getByText('2 draws became 40 gold, because you already have all').waitFor();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await inspect(page, 'opening');

  // With the timers stopped, only the button can end the show.
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.evaluate(() => void (window.setTimeout = () => 0));
  await button(page, 'Open another').click();
  await button(page, /^Skip$/).click();
  await page.getByText('3 draws became 60 gold').waitFor();
  assert.equal(await page.getByText('Legendary!').count(), 0);
});

browserTest('a price that rose after it was shown is not charged', async ({ open, allow }) => {
  allow(409);
  await publish([{}]);
  const player = await server.register();
  const page = await open(server, '/play', { player });
  await button(page, /^Open 100/).waitFor();
  await publish([{}], { cost_gold: 300 });
  await button(page, /^Open 100/).click();
  await page.getByText('The price has just changed').waitFor();
  await button(page, /^Open 300/).waitFor();
  assert.deepEqual(await player.call('GET', '/me/wallet'), { balance: 1000, balances: { gold: 1000 }, paid: {}, debts: {} });
  assert.equal(await page.getByText('unfinished').count(), 0);
});

browserTest('markup stays text, long names fit, and a retired card stays', async ({ open }) => {
  const [markup, long] = ['<img src=x onerror=alert(1)><b>', 'W'.repeat(60)];
  await publish([{ name: markup, rarity: '<i>', set: '<u>' }, { name: long, rarity: '<i>', set: long }],
    { name: `<b>${long}`, cost_gold: 1e12, cards_per_open: 100, weights: { '<i>': 1 } },
    { gold_initial: 1e12, rarities: [{ id: '<i>', conversion_gold: 1e9 }] });
  const page = await open(server, '/play', { player: await server.register() });
  await button(page, /^Open 1/).waitFor();
  await inspect(page, 'shop-extreme', { translate: false });
  await button(page, /^Open 1/).click();
  await page.locator('.card-name').getByText(markup).waitFor();
  await inspect(page, 'opening-extreme');
  await button(page, 'Done').click();
  await page.goto('/play/history/opens');
  await page.getByText(markup).waitFor();
  await page.goto('/play/album');
  await page.getByRole('heading', { name: '<u>' }).waitFor();
  await inspect(page, 'album-extreme', { translate: false });

  await publish([{ id: 'new' }], { available_until: '2020-01-01T00:00:00Z' });
  await page.reload();
  await page.locator('section', { hasText: 'No longer in chests' }).getByText(markup).waitFor();
  await page.goto('/play');
  await page.getByText('No chests on sale').waitFor();
});

browserTest('an image loads only from this server, and drawn art stands in for any other', async ({ open, allow }) => {
  allow(404);
  const images = ['a #1.svg', `data:image/svg+xml,${encodeURIComponent(drawing)}`, '/assets/shell/icon.svg',
    'missing.png', 'https://example.com/a.png', '//example.com/a.png', 'javascript:alert(1)'];
  await publish(images.map((image) => ({ image })));
  const page = await open(server, '/play/album', { player: await server.register() });
  await page.waitForFunction(() => document.querySelector('.card') && [...document.images].every((image) => image.naturalWidth > 0));
  assert.deepEqual(await page.locator('.card-art > *').evaluateAll((all) => all.map((art) => art.localName)),
    ['img', 'img', 'img', 'svg', 'svg', 'svg', 'svg']);
});

browserTest('an album of 10,000 cards draws only what is near', async ({ open }) => {
  await publish(Array.from({ length: 10_000 }, (_, i) => ({ set: `set-${i % 20}` })));
  const page = await open(server, '/play/album', { player: await server.register() });
  await page.getByText('0 of 10,000').first().waitFor();
  const drawn = await page.locator('.card').count();
  assert.ok(drawn <= 120, `${drawn} cards drawn`);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await page.locator('.card').nth(drawn).waitFor();
  await page.getByLabel('Search by name').fill('card 9999');
  assert.deepEqual(await page.locator('.card-name').allTextContents(), ['Card 9999']);
});
