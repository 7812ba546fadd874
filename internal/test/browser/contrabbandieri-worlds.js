// Balance files for the browser tests of Contrabbandieri: the default one, with some parts replaced.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

const standard = readFileSync(new URL('../../../content/world.yaml', import.meta.url), 'utf8');

/** Replaces settings, and whole sections by their JSON. */
function amend(world, changes) {
  for (const [name, value] of Object.entries(changes)) {
    const part = new RegExp(typeof value === 'object' ? `^(${name}:).*(?:\\n(?: .*)?$)*` : `^(  ${name}:).*`, 'm');
    assert.match(world, part);
    world = world.replace(part, (_, key) => `${key} ${JSON.stringify(value)}\n`);
  }
  return world;
}

const tier = (id, changes) => ({ id, weight: 1, min_level: 1, risk: 0, duration_seconds: 2, money: 400, xp: 150, reputation: 2, ...changes });
const type = (id) => ({ id, money_factor: 1, xp_factor: 1, reputation_factor: 1, extra_risk: 0 });

/** No events, prices that only trades move, and the same five missions on every board. */
export const calm = amend(standard, {
  start: { money: 1000, city: 'genova' },
  cargo: { capacity: 60, per_level: 0 },
  demand_step: 0.003,
  supply_step: 0.003,
  recovery: 1,
  local_event_chance: 0,
  global_event_chance: 0,
  success: { base: 1, per_risk: 1, per_level: 0, per_reputation: 0, per_police: 0, min: 0.01, max: 1 },
  board: { size: 5, max_active: 3, min_lifetime_seconds: 3000, max_lifetime_seconds: 3500, reward_spread: 0, goods_payback: 0 },
  mission_types: ['DELIVERY', 'THEFT', 'SMUGGLING', 'INTEL'].map(type),
  difficulties: [
    tier('sure'),
    tier('doomed', { risk: 1, duration_seconds: 1 }),
    tier('slow', { risk: 0.3, duration_seconds: 600 }),
    tier('veteran', { risk: 0.2, min_level: 9, duration_seconds: 1500, money: 4800 }),
  ],
  missions: [
    { id: 'sure', title: { en: 'Prune the lemon trees', it: 'Dai una potata ai limoni' }, type: 'THEFT', difficulty: 'sure', loot: { lemons: 6 } },
    { id: 'doomed', title: { en: 'Ask the inspector his plans', it: 'Chiedi all’ispettore i suoi piani' }, type: 'INTEL', difficulty: 'doomed' },
    { id: 'slow', title: { en: 'Salt inside the saint', it: 'Sale senza gabella nel santo in processione' }, type: 'SMUGGLING', difficulty: 'slow', requires: { salt: 8 } },
    { id: 'watch', title: { en: 'Count the patrols', it: 'Conta le ronde' }, type: 'INTEL', difficulty: 'slow' },
    { id: 'veteran', title: { en: 'The dowry of the duchess', it: 'La dote della duchessa' }, type: 'DELIVERY', difficulty: 'veteran', requires: { coral: 6, silk: 8 } },
  ],
});

/** The calm world, in which the sure mission is over in a second. */
export const brisk = calm.replace('"duration_seconds":2,', '"duration_seconds":1,');

const port = (id, name, x, y, risk) => ({ id, name: { en: name }, risk_level: risk, police_pressure: 1, economy_modifier: 1, x, y });

/** Another studio's world: its own ids, markup in its names, ports in the corners, and events that come and go. */
export const foreign = amend(calm, {
  start: { money: 1000000, city: 'home' },
  tick_seconds: 1,
  local_event_seconds: 1,
  local_event_chance: 1,
  global_event_seconds: 1,
  global_event_chance: 1,
  items: [{ id: 'rum', name: { en: '<b>Rum</b> of the governor’s own reserve' }, base_price: 125000, weight: 1 }],
  cities: [port('home', 'Port Royal', 45, 50, 0), port('north', 'Saint Christopher and Nevis', 100, 0, 12), port('south', '<i>Tortuga</i>', 0, 100, 30)],
  mission_types: [type('PIRACY')],
  missions: [{ id: 'raid', title: { en: 'Raid' }, type: 'PIRACY', difficulty: 'slow' }],
  events: [
    { id: 'curfew', name: { en: 'Curfew', it: 'Coprifuoco' }, description: { en: 'The taverns close at dusk.' }, scope: 'local', cities: ['home'], duration_seconds: 3600, effects: { all_prices: 1, police: 2, prices: { rum: 1.5 } } },
    { id: 'squall', name: { en: 'Squall', it: 'Burrasca' }, scope: 'global', duration_seconds: 2, effects: { all_prices: 1.1, police: 1 } },
  ],
});
