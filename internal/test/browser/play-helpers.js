// What the tests of the chest game's pages share.
import assert from 'node:assert/strict';

export const button = (page, name) => page.getByRole('button', { name });
export const openButton = (page, chest = 'Base chest') => button(page.getByRole('article', { name: chest }), /^Open(?! \d+ ?,\s)/);
export const opensOf = async (player) => (await player.call('GET', '/me/opens')).items;

export async function assertOneOpenShown(page, player) {
  await button(page, 'Done').waitFor();
  const opens = await opensOf(player);
  assert.equal(opens.length, 1);
  assert.deepEqual(await page.locator('.hand .turned .card-name').allTextContents(), opens[0].items.map((item) => item.name));
}

/** Fills in the sign-in form that the page shows. */
export async function signIn(page, { email, password }) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.keyboard.press('Enter');
  await button(page, 'Sign out').waitFor();
}

/** The button that opens several at once. */
export const openSeveralButton = (page, chest) => button(page.getByRole('article', { name: chest }), /^Open \d+ ?,\s/);
export const balancesOf = async (player) => (await player.call('GET', '/me/wallet')).balances;

/** The texts of all matches, with their white space folded. */
export const textsOf = async (locator) => (await locator.allTextContents()).map((text) => text.replace(/\s+/g, ' ').trim());
