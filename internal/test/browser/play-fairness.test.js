// The fairness page, for a player whose cards also come and go outside opens.
import assert from 'node:assert/strict';
import { browserTest, inspect } from './browser.js';
import { startBazaar } from './play-bazaar.js';
import { button, textsOf } from './play-helpers.js';

const { server, grant } = await startBazaar();

async function playerWithMoves() {
  const player = await server.register();
  await player.call('POST', '/me/fairness/rotate', { client_seed: 'mine' });
  await player.call('POST', '/me/cards/pack-mule/craft', { count: 2 });
  await player.call('POST', '/chests/basket/open');
  await player.call('POST', '/offers/starter/buy');
  await grant(player, { cards: { 'glass-camel': 1 }, reason: 'QUEST' });
  await player.call('POST', '/chests/booster/opens', { count: 10, expected_cost: { gems: 160 } });
  await player.call('POST', '/me/cards/pack-mule/sell');
  await player.call('POST', '/chests/basket/open');
  return player;
}

browserTest('a history with crafts, sales and grants verifies, and one with an altered open does not', async ({ open }) => {
  const player = await playerWithMoves();
  const page = await open(server, '/play/fairness', { player });
  async function check() {
    await page.locator('#verify').click();
    await page.locator('.verdict .good', { hasText: '12' }).waitFor();
    await page.locator('#moves').waitFor();
  }
  await inspect(page, 'fairness-moves', { prepare: check });
  await check();
  assert.deepEqual(await textsOf(page.locator('#moves td > div:not(.row)')), ['Card sold', 'Quest', 'Offer taken', 'Card crafted']);
  assert.deepEqual(await textsOf(page.locator('#moves .rarity')), ['Pack Mule -1', 'Glass Camel +1', 'Star Reader +1', 'Pack Mule +2']);

  const timeline = await player.call('GET', '/me/timeline');
  const altered = timeline.items[3].open;
  await page.route('/me/timeline?*', (route) => route.fulfill({ json: timeline }));
  altered.items[0] = { outcome_type: 'CONVERTED', rarity: 'RARE', card_id: null, drawn_card_id: '<b>forged', converted: { dust: 1 } };
  await button(page, 'Reveal and verify').click();
  await page.locator('.verdict .bad').getByText(altered.open_id).waitFor();
  await page.locator('.verdict .bad').getByText('<b>forged, converted: 1 Dust').waitFor();
  await inspect(page, 'fairness-altered', { translate: false });

  altered.roll.rules = 3;
  await button(page, 'Reveal and verify').click();
  await page.getByText('This page cannot verify all of your history.').waitFor();
  await page.getByText('Earlier opens that match their seeds: 9.').waitFor();
  assert.equal(await page.locator('.verdict :is(.good, .bad)').count(), 0);
  await inspect(page, 'fairness-unknown', { translate: false });
});
