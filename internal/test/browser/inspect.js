// What every page must pass, and its contact sheet.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const axeSource = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');
const phone = { width: 360, height: 740 };

/**
 * Checks the page as it stands: no serious axe violation in light or dark, and no sideways
 * scroll at 360 px in either language. With SCREENSHOTS set to a folder, it also writes
 * `<name>.png` there: desktop and phone, light and dark, English and Italian.
 *
 * Changing the language draws the page again. `prepare` runs before each language is checked, to
 * open a dialog or fill a form by selectors that hold in both. `translate: false` keeps to the
 * current language, for a state that a redraw would lose; it is implied by an open dialog.
 */
export async function inspect(page, name, { prepare, translate } = {}) {
  const desktop = page.viewportSize();
  const shots = [];
  translate ??= Boolean(prepare) || (await page.locator('dialog[open]').count()) === 0;
  const loading = (await page.locator('main .state.loading').count()) > 0;

  for (const first of translate ? [true, false] : [true]) {
    await prepare?.();
    if (first) await checkAccessibility(page, name);
    if (process.env.SCREENSHOTS) shots.push(...(await photograph(page)));
    await page.setViewportSize(phone);
    assert.deepEqual(await page.evaluate(overflowing), [], `${name} scrolls sideways at 360 px`);
    assert.deepEqual(await page.evaluate(brokenWords), [], `${name} breaks the name of a currency at 360 px`);
    if (process.env.SCREENSHOTS) shots.push(...(await photograph(page)));
    await page.setViewportSize(desktop);
    if (translate) await switchLanguage(page, loading);
  }
  if (shots.length) await writeSheet(page, name, shots);
}

async function switchLanguage(page, loading) {
  await page.evaluate(() => document.getElementById('language').click());
  if (!loading) await page.waitForFunction(() => !document.querySelector('main[aria-busy], main .state.loading'));
}

/** page.evaluate would copy and escape the source several times on its way. */
async function loadAxe(page) {
  const session = await page.context().newCDPSession(page);
  const { exceptionDetails } = await session.send('Runtime.evaluate', { expression: axeSource });
  await session.detach();
  assert.equal(exceptionDetails, undefined, 'axe did not load');
}

async function checkAccessibility(page, name) {
  if (!(await page.evaluate(() => 'axe' in window))) await loadAxe(page);
  for (const [colorScheme, options] of [['dark', { runOnly: ['color-contrast'] }], ['light', {}]]) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(async (options) => {
      // A rule's findings all have the rule's impact, so these could only find what is dropped below.
      const mild = window.axe._audit.rules.filter((rule) => rule.impact === 'minor' || rule.impact === 'moderate');
      const rules = Object.fromEntries(mild.map((rule) => [rule.id, { enabled: false }]));
      const { violations } = await window.axe.run({ ...options, rules, preload: false, selectors: false, resultTypes: ['violations'] });
      return violations
        .filter((v) => v.impact === 'serious' || v.impact === 'critical')
        .flatMap((v) => v.nodes.slice(0, 3).map((node) => `${v.id}: ${node.html.slice(0, 120)} ${node.failureSummary}`));
    }, options);
    assert.deepEqual(found, [], `${name} in ${colorScheme}`);
  }
}

function brokenWords() {
  const lines = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getClientRects().length;
  };
  const shortWords = [...document.querySelectorAll('.sum-name')].filter((name) => /^\w{1,8}$/.test(name.textContent.trim()));
  return shortWords.filter((name) => lines(name) > 1).map((name) => name.textContent);
}

async function overflowing() {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const scrollers = [document.documentElement, ...document.querySelectorAll('dialog[open]')];
  const scrolls = (box) => box.scrollWidth > box.clientWidth && (box === scrollers[0] || getComputedStyle(box).overflowX !== 'hidden');
  if (!scrollers.some(scrolls)) return [];
  const culprits = [...document.querySelectorAll('body *')].filter((e) => e.getBoundingClientRect().right > innerWidth);
  return ['too wide', ...culprits.slice(0, 5).map((e) => e.outerHTML.slice(0, 100))];
}

/** A taller window, not a full-page capture, keeps the tab bar at the bottom. */
async function photograph(page) {
  const size = page.viewportSize();
  const tall = await page.evaluate(() => (document.querySelector('dialog[open]') ? 0 : document.documentElement.scrollHeight));
  await page.setViewportSize({ ...size, height: Math.min(Math.max(size.height, tall), 1500) });
  await page.evaluate(() => scrollTo(0, 0));
  const shots = [];
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    shots.unshift((await page.screenshot()).toString('base64'));
  }
  await page.setViewportSize(size);
  return shots;
}

async function writeSheet(page, name, shots) {
  const sheet = await page.context().browser().newPage({ viewport: { width: 2000, height: 100 } });
  await sheet.setContent(`
    <body style="margin:8px;background:#888;display:grid;grid-template-columns:720fr 720fr 260fr 260fr;gap:8px;align-items:start">
    ${shots.map((shot) => `<img style="width:100%" src="data:image/png;base64,${shot}">`).join('')}`);
  mkdirSync(process.env.SCREENSHOTS, { recursive: true });
  await sheet.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });
  await sheet.close();
}
