import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { test } from 'node:test';

const assets = new URL('../../../adapters/web/assets/', import.meta.url);

const placeholders = (messages) =>
  Object.fromEntries(Object.entries(messages).map(([key, text]) => [key, [...new Set(text.match(/\{\w+\}/g))].sort()]));

for (const app of readdirSync(assets).filter((app) => existsSync(new URL(`${app}/en.js`, assets)))) {
  test(`${app} has the same messages in English and Italian`, async () => {
    const [en, it] = await Promise.all(['en', 'it'].map((language) => import(new URL(`${app}/${language}.js`, assets))));
    assert.deepEqual(placeholders(it.default), placeholders(en.default));
  });
}
