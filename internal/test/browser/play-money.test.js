// Paid currency, limits, debts and mail, on the example catalog of a mobile game.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { COUNTRIES } from '../../../adapters/web/assets/play/countries.js';
import { browserTest, inspect, startServer } from './browser.js';
import { spoil } from './mishaps.js';
import { balancesOf, button, openButton, textsOf } from './play-helpers.js';

const fromRoot = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
const server = await startServer({ CATALOG: 'mobile.yaml' }, { 'mobile.yaml': fromRoot('examples/catalogs/mobile.yaml') });

const ware = (page, name) => page.getByRole('article', { name });
const visit = (page, name) => page.locator('.nav').getByRole('link', { name }).click();
const buyGems = (player) => server.admin('POST', '/admin/purchases', { user_id: player.user_id, product_id: 'gems-500', transaction_id: randomUUID() });
const openJewels = (player, count) => player.call('POST', '/chests/jewel/opens', { count, expected_cost: { gems: 50 } });

function sendMail(player, mail) {
  const tomorrow = new Date(Date.now() + 86_400_000).toISOString();
  return server.admin('POST', '/admin/mail', { to: [player.user_id], expires_at: tomorrow, ...mail });
}

browserTest('the limits on paid currency are told beforehand, and lead to the region', async ({ open, allow }) => {
  const player = await server.register();
  const page = await open(server, '/play', { player });
  await openButton(page, 'Sea Chest').waitFor();
  assert.equal(await page.getByRole('link', { name: 'Mail' }).count(), 0, 'an empty inbox is not shown');

  // The page still believes in the 20 free gems, so the server is the one to refuse.
  allow(403);
  await player.call('POST', '/offers/exchange/buy', {});
  await buyGems(player);
  await button(ware(page, 'Bag of gold'), 'Buy').click();
  await button(page.getByRole('dialog'), 'Buy').click();
  await page.locator('.toast', { hasText: 'monthly limit' }).getByRole('link', { name: 'State your country and age' }).waitFor();

  await ware(page, 'Jewel Chest').getByText('The strictest limit on paid Gems').waitFor();
  assert.equal(await ware(page, 'Jewel Chest').locator('.buy-buttons :enabled').count(), 0);
  assert.equal(await ware(page, 'Red Sails').locator('button:enabled').count(), 1, 'a card that cannot be sold is exempt');
  await ware(page, 'Jewel Chest').getByRole('link', { name: 'State your country and age' }).click();
  await page.getByLabel('Country').waitFor();
  await inspect(page, 'money-account');
  const serverCountries = fromRoot('domain/region.go').match(/`([A-Z\s]+)`/)[1].trim().split(/\s+/);
  assert.deepEqual(COUNTRIES, serverCountries);
  await page.getByLabel('Country').selectOption('Italy');
  await page.getByLabel('Year of birth').fill(String(new Date().getFullYear() - 12));
  await page.keyboard.press('Enter');
  await page.getByText('You can state it only once.').waitFor();
  assert.equal((await player.call('GET', '/me/region')).country, null, 'nothing is sent before the confirmation');
  await button(page, 'Yes, save it').click();
  await page.getByText('300 of 300 left').waitFor();
  await page.getByRole('row', { name: /Pouch of 500 gems.*Delivered/ }).waitFor();

  // With 70 free gems and 30 of the limit left, two more chests can be had.
  await openJewels(player, 5);
  await player.call('POST', '/offers/exchange/buy', {});
  await server.admin('POST', `/admin/players/${player.user_id}/grants`, { currencies: { gems: 70 }, note: 'for the test' });
  await visit(page, 'Shop');
  await openButton(page, 'Jewel Chest').click();
  await button(page, 'Open another').click();
  await page.locator('.pocket', { hasText: 'Gems 200 (200 paid)' }).waitFor();
  await button(page, 'Done').waitFor();
  assert.equal(await button(page, 'Open another').count(), 0);
  await button(page, 'Done').click();
  await ware(page, 'Jewel Chest').getByText('leaves you 0 paid Gems').waitFor();

  const pouch = ware(page, 'Pouch of 500 gems');
  await pouch.getByText('Sold for real money in the game’s app.').waitFor();
  assert.equal(await pouch.locator('button, a').or(pouch.getByText('Free')).count(), 0);
  await visit(page, 'History');
  await page.getByText('Bought with money', { exact: true }).waitFor();
  assert.deepEqual(await textsOf(page.locator('.paid-parts td')), ['Gems', '0', '200']);
  await inspect(page, 'money-ledger');
});

browserTest('a debt stops spending and selling, until mail pays it off, once', async ({ open, allow }) => {
  const player = await server.register();
  await player.call('PUT', '/me/region', { country: 'IT', birth_year: 1990 });
  const { purchase_id: purchase } = await buyGems(player);
  await openJewels(player, 2);
  await sendMail(player, { title: 'Fair winds', text: 'The harbour is open again.' });
  const gives = { currencies: { gems: 100 }, cards: { 'red-sails': 1 } };
  await sendMail(player, { title: '<b>Sorry</b>', text: 'For the storm.\n<img src=x>', gives });
  const page = await open(server, '/play', { player });
  await openButton(page, 'Sea Chest').waitFor();

  allow(403, /net::ERR_FAILED/);
  await server.admin('POST', `/admin/purchases/${purchase}/refund`, {});
  await openButton(page, 'Sea Chest').click();
  await page.locator('.toast', { hasText: 'A refunded purchase has left a debt.' }).waitFor();
  await ware(page, 'Sea Chest').getByText('Your debt of 80 Gems must be paid off first.').waitFor();
  assert.equal(await page.locator('.shelf .buy-buttons button:enabled, .offer button:enabled').count(), 0);
  await inspect(page, 'money-shop');
  await visit(page, 'Album');
  await page.locator('.card-button:not(:has(.missing))').first().click();
  await page.locator('.trade:has(button:disabled)', { hasText: 'Your debt of 80 Gems' }).waitFor();
  await page.keyboard.press('Escape');

  await visit(page, 'Mail 2 new');
  const letter = ware(page, '<b>Sorry</b>');
  assert.equal(await letter.locator('.letter-text').innerText(), 'For the storm.\n<img src=x>');
  await inspect(page, 'mail');
  await spoil(page, 'answer lost', '/me/mail/*/claim', () => button(letter, 'Claim').click());
  await page.getByText('The server cannot be reached.').waitFor();
  await button(letter, 'Claim').click();
  await letter.getByText('Paid towards your debt: 80 Gems.').waitFor();
  await page.locator('.purse-debt').waitFor({ state: 'detached' });
  assert.equal((await balancesOf(player)).gems, 20);
  await page.getByRole('link', { name: 'Mail 1 new' }).waitFor();
  await button(page, 'Mark as read').click();
  await page.locator('.nav-badge').waitFor({ state: 'detached' });

  await visit(page, 'History');
  for (const reason of ['Paid towards a debt', 'Claimed from the mail', 'Taken back after a refund']) {
    await page.getByText(reason).first().waitFor();
  }
});
