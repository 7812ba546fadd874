// What the shop and the history say about a player's cards and gold.
import assert from 'node:assert/strict';
import { browserTest, inspect, startServer } from './browser.js';
import { button, openButton } from './play-helpers.js';

const server = await startServer({ SUPPORT_URL: 'mailto:help@example.com' });

/** Two chests of one card each. Every draw after the first pays 7 gold. */
const publish = ({ name = 'Fox box', draws = 3, ...more } = {}) => server.admin('PUT', '/admin/catalog', {
  gold_initial: 1000,
  rarities: [{ id: 'COMMON', conversion_gold: 7 }, { id: 'RARE', conversion_gold: 7 }],
  cards: ['fox', 'owl'].map((id) => ({ id, name: id, rarity: 'RARE', set: id })),
  chests: [
    { id: 'fox', name, cost_gold: 100, cards_per_open: draws, weights: { RARE: 1 }, sets: ['fox'], allow_profit: true },
    { id: 'owl', name: 'Owl box', cost_gold: 850, cards_per_open: 1, weights: { RARE: 1 }, sets: ['owl'], guarantees: [{ rarity: 'RARE', within: 2 }] },
  ],
  ...more,
});

browserTest('the shop promises no card that the player cannot get', async ({ open }) => {
  await publish();
  const player = await server.register();
  await player.call('POST', '/chests/fox/open');
  const page = await open(server, '/play', { player });
  const chestsThatSay = (text) => page.getByRole('article').filter({ hasText: text }).locator('h2').allTextContents();
  await page.getByText('You never draw a card twice.').waitFor();
  assert.deepEqual(await chestsThatSay('It can only pay gold.'), ['Fox box']);
  assert.deepEqual(await chestsThatSay('At most 2 to go.'), ['Owl box']);

  await openButton(page, 'Owl box').click();
  await button(page, 'Done').click();
  await page.getByText('You have every card that these chests hold.').waitFor();
  assert.deepEqual(await chestsThatSay('It can only pay gold.'), ['Fox box', 'Owl box']);
  assert.deepEqual(await chestsThatSay('You have them all, so it pays gold.'), ['Owl box']);
  const advice = page.getByRole('article', { name: 'Owl box' }).locator('p', { hasText: 'only the studio can give you more' });
  assert.equal(await advice.getByRole('link').getAttribute('href'), 'mailto:help@example.com');
  await inspect(page, 'shop-complete');
});

browserTest('a shop left open offers the next day’s gold, once the server does', async ({ open }) => {
  await publish({ gold_initial: 0, daily_gold: 30 });
  const player = await server.register();
  const { next_at: due } = await player.call('POST', '/me/daily');
  const page = await open(server, '/play/players', { player });
  await page.clock.install({ time: Date.parse(due) - 60_000 });
  await page.getByRole('link', { name: 'Shop' }).click();
  await page.getByText('You need 70 more gold. You can claim 30 gold here every day, next on').waitFor();
  await inspect(page, 'shop-short');

  // This device's clock is ahead of the server's.
  const [notYet] = await Promise.all([page.waitForResponse('/me/daily'), page.clock.fastForward(61_000)]);
  await notYet.finished();
  assert.equal(await button(page, 'Claim today’s gold').count(), 0);
  await page.route('/me/daily', (route) => route.fulfill({ json: { gold: 30, available: true, next_at: null } }));
  await page.clock.fastForward(30_000);
  await button(page, 'Claim today’s gold').waitFor();
});

browserTest('the history has a running balance and one row for each open, across the edges of pages', async ({ open }) => {
  await publish({ gold_initial: 5000 });
  const player = await server.register();
  const expected = [['+5,000', '5,000']];
  for (let count = 1; count <= 40; count++) {
    // One open is longer than a whole page.
    if (count === 20 || count === 21) await publish({ draws: count === 20 ? 40 : 3, name: 'Renamed box' });
    const { spent_gold: spent, converted_gold: refund, balance } = await player.call('POST', '/chests/fox/open');
    expected.unshift([(refund - spent).toLocaleString('en', { signDisplay: 'always' }), balance.toLocaleString('en')]);
  }
  const page = await open(server, '/play/history', { player });
  await page.getByText('Paid 100, got 21 back').first().waitFor();
  await inspect(page, 'history-refunds');
  const rows = page.locator('tbody tr');
  while (await button(page, 'Show more').isVisible()) {
    const next = rows.nth(await rows.count());
    await button(page, 'Show more').click();
    await next.waitFor();
  }
  const figures = await rows.evaluateAll((all) => all.map((row) => [1, 2].map((i) => row.cells[i].textContent.replace(' gold', ''))));
  assert.deepEqual(figures, expected);

  await page.getByRole('link', { name: 'Opens' }).click();
  await page.getByText('Fox box').first().waitFor();
  assert.equal(await page.getByText('Renamed box').count(), 21, 'each open has the name that it was sold under');
});

browserTest('a player who runs out of gold keeps the focus, and finds support’s gift on coming back', async ({ open }) => {
  await publish();
  const player = await server.register();
  const page = await open(server, '/play', { player });
  await openButton(page, 'Owl box').click();
  await button(page, 'Done').press('Enter');
  await page.getByText('You need 700 more gold.').waitFor();
  assert.equal(await page.evaluate(() => document.activeElement.tagName), 'MAIN');

  await server.admin('POST', `/admin/players/${player.user_id}/gold`, { amount: 600, note: 'a gift' });
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await page.getByText('You need 100 more gold.').waitFor();
});

for (const { name, draws, viewport, fits } of [
  { name: 'a small laptop', draws: 5, viewport: { width: 1100, height: 760 }, fits: true },
  { name: 'a phone on its side', draws: 5, viewport: { width: 740, height: 360 }, fits: false },
  { name: 'a phone', draws: 12, viewport: { width: 360, height: 740 }, fits: false },
]) {
  browserTest(`“Open another” covers none of ${draws} cards on ${name}`, async ({ open }) => {
    await publish({ draws });
    const page = await open(server, '/play', { player: await server.register(), viewport });
    await openButton(page, 'Fox box').click();
    const covered = await button(page, 'Open another').evaluate((again) => {
      const { x, y, width, height } = again.getBoundingClientRect();
      return document.elementsFromPoint(x + width / 2, y + height / 2).some((element) => element.closest('.stage'));
    });
    assert.equal(covered, false);
    if (fits) assert.ok(await page.locator('.stage').evaluate((stage) => stage.scrollHeight <= stage.clientHeight), 'all is in view');
    await inspect(page, `opening-${viewport.width}`);
  });
}
