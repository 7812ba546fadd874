// The verifier follows docs/fairness.md. These tests hold both to the server.
import assert from 'node:assert/strict';
import { createHash, createHmac } from 'node:crypto';
import { test } from 'node:test';
import { Collector, numbers } from '../../../adapters/web/assets/play/verifier/roll.js';
import { fromHex, hmac, sha256, toHex } from '../../../adapters/web/assets/play/verifier/sha256.js';
import { opensOf, readHistory, verify } from '../../../adapters/web/assets/play/verifier/verify.js';
import { startServer } from './server.js';

const seed = fromHex('000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f');

test('the hashes equal those of Node at every length around a block', () => {
  for (let length = 0; length < 200; length++) {
    const bytes = Uint8Array.from({ length }, (_, i) => i * 37 + length);
    assert.equal(toHex(sha256(bytes)), createHash('sha256').update(bytes).digest('hex'));
    assert.equal(toHex(hmac(bytes, bytes)), createHmac('sha256', bytes).update(bytes).digest('hex'));
  }
});

test('the vector of the docs', () => {
  assert.equal(toHex(sha256(seed)), '630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd');
  assert.equal(toHex(hmac(seed, Buffer.from('baule:0:0'))), 'd313b0ff039ee3afdb6bbde22a526a6321f094f7051baf5411cc01385494dba3');
  const half = 9223372036854775809n;
  assert.deepEqual(
    [100000000n, 1n, 16n, 7n, half, half, half, 1000n].map(numbers(seed, 'baule', 0)),
    [84190639n, 0n, 4n, 6n, 5261101596577731627n, 2414941707973827820n, 691428784555093887n, 207n]);

  const chest = { id: 'c', cards_per_open: 3, weights: { COMMON: 70, RARE: 25, LEGENDARY: 5 }, guarantees: [{ rarity: 'LEGENDARY', within: 3 }] };
  const catalog = {
    rarities: Object.keys(chest.weights).map((id) => ({ id, conversion_gold: 20 })),
    cards: Object.entries({ ant: 'COMMON', bee: 'COMMON', cat: 'RARE', dog: 'RARE', elk: 'LEGENDARY' }).map(([id, rarity]) => ({ id, rarity })),
  };
  const collector = new Collector();
  const opens = [0, 1, 2].map((nonce) => {
    const slots = collector.roll(catalog, chest, numbers(seed, 'baule', nonce));
    collector.record(catalog, chest, slots);
    return slots.map((slot) => slot.card_id ?? slot.rarity).join(' ');
  });
  assert.deepEqual(opens, ['dog bee ant', 'COMMON COMMON cat', 'COMMON COMMON elk']);
});

test('the vector of the docs, under the second rules', () => {
  const catalog = {
    rarities: [{ id: 'COMMON', max_copies: 2 }, { id: 'RARE' }, { id: 'LEGENDARY' }],
    cards: Object.entries({ ant: 'COMMON', bee: 'COMMON', cat: 'RARE', dog: 'RARE', elk: 'LEGENDARY' }).map(([id, rarity]) => ({ id, rarity })),
  };
  const marks = { NEW: '', COPY: '+', CONVERTED: '$' };
  for (const [duplicates, wanted] of [
    ['never', ['cat bee +bee', 'ant $RARE +ant', '$COMMON $COMMON $COMMON']],
    ['allowed', ['$dog bee +bee', 'ant cat +ant', '$bee $bee $dog']],
  ]) {
    const chest = { id: 'c', cards_per_open: 3, weights: { COMMON: 70, RARE: 25, LEGENDARY: 5 }, duplicates };
    const collector = new Collector();
    collector.move('dog', 1);
    const opens = [0, 1, 2].map((nonce) => {
      const slots = collector.roll(catalog, chest, numbers(seed, 'baule', nonce));
      collector.record(catalog, chest, slots);
      return slots.map((slot) => marks[slot.outcome_type] + (slot.card_id ?? slot.drawn_card_id ?? slot.rarity)).join(' ');
    });
    assert.deepEqual(opens, wanted);
  }
});

// Ids whose order differs by bytes, by UTF-16 units and by locale, and weights that floats round.
const cards = (from, to, rarities) => Array.from({ length: to - from }, (_, i) => from + i).map((n) =>
  ({ id: `${['a', 'Z', 'é', 'ｚ', '😀', '7', '_'][n % 7]}${n}`, name: `Card ${n}`, rarity: rarities[n % rarities.length], set: `set${n % 5}` }));
const chest = (id, slots, weights, more) => ({ id, name: id, cost_gold: 100, cards_per_open: slots, weights, ...more });
const rarities = (...ids) => ids.map((id, i) => ({ id, conversion_gold: i * 3 }));
const first = {
  gold_initial: 1_000_000,
  rarities: rarities('C', 'R', 'L'),
  cards: cards(0, 1200, ['C', 'R', 'L']),
  chests: [
    chest('plain', 3, { C: 70, R: 25, L: 5 }),
    chest('pity', 2, { C: 93.399, R: 1.001, L: 0.600001 }, { guarantees: [{ rarity: 'R', within: 3 }, { rarity: 'L', within: 7 }] }),
    chest('themed', 5, { C: 8, L: 0.3 }, { sets: ['set1', 'set3'], guarantees: [{ rarity: 'R', within: 4 }] }),
  ],
};
const second = {
  ...first,
  rarities: rarities('C', 'R', 'E', 'L'),
  cards: [...cards(200, 1200, ['C', 'R', 'L']), ...cards(1200, 1260, ['E'])],
  chests: [
    chest('plain', 1, { C: 5, R: 2, E: 1, L: 0.1 }, { guarantees: [{ rarity: 'E', within: 2 }] }),
    chest('pity', 2, { C: 90, R: 4.35, E: 0.07, L: 0.57 }, { guarantees: [{ rarity: 'L', within: 5 }] }),
    chest('themed', 4, { C: 8, R: 0.2, L: 0.3 }, { sets: ['set3', 'set4'], guarantees: [{ rarity: 'R', within: 4 }] }),
  ],
};

const server = await startServer({ CATALOG: 'catalog.json' }, { 'catalog.json': JSON.stringify(first) });
const player = await server.register();
for (let i = 0; i < 1005; i++) {
  if ([10, 300, 1000].includes(i)) await player.call('POST', '/me/fairness/rotate', { client_seed: `seed: "${i}"` });
  if (i === 500) await server.admin('PUT', '/admin/catalog', second);
  if (i === 850) await server.admin('PUT', '/admin/catalog', first);
  await player.call('POST', `/chests/${first.chests[i % 3].id}/open`);
}
const history = await readHistory((path) => player.call('GET', path));

test('1,000 real opens, across rotations and catalog changes', async () => {
  assert.deepEqual(await verify(history), { verified: 1000, serverSeeded: 10, secret: 5, moves: [], problem: null, unknown: null });
  assert.equal(history.catalogs.size, 2);
  const outcomes = opensOf(history.timeline).slice(900).flatMap((open) => open.items.map((item) => item.outcome_type));
  assert.deepEqual([...new Set(outcomes)].sort(), ['CONVERTED', 'NEW']);
});

test('each kind of tampering is named, with its open', async () => {
  const at = 20;
  for (const [kind, tamper, named = at] of [
    ['items', (open) => (open.items[0].card_id = 'another')],
    ['items', (open) => open.items.pop()],
    ['amounts', (open) => open.converted_gold++],
    ['cost', (open) => open.spent_gold++],
    ['chest', (open) => (open.chest_id = 'another')],
    ['clientSeed', (open) => (open.roll.client_seed = 'another')],
    ['withheld', (open) => (open.roll.commitment = 'f'.repeat(64))],
    ['nonce', (_, all) => all.timeline.splice(at, 1), at + 1],
    ['seed', (_, all) => (all.revealed[0].server_seed = '0'.repeat(64)), null],
    ['count', (_, all) => all.timeline.splice(999), null],
  ]) {
    const forged = structuredClone(history);
    tamper(forged.timeline[at].open, forged);
    const { problem } = await verify(forged);
    assert.deepEqual([problem?.kind, problem?.open?.open_id], [kind, history.timeline[named]?.open.open_id]);
  }
});
