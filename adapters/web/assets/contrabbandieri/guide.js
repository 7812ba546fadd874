// Leads a new player through a first round: buy, travel, sell, take a mission.
import { h, icon, load, save, session, t } from '../shell/index.js';
import { glyphs } from './art.js';
import { cityPath, paths } from './paths.js';
import { region } from './region.js';
import { changed, game, isHere, seekers, specialities } from './state.js';

const steps = /** @type {const} */ (['buy', 'travel', 'sell', 'mission']);
/** @typedef {typeof steps[number]} Step */

const storageKey = () => `contrabbandieri.guide.${session.user()?.id}`;

/** @returns {string[]} */
function stepsDone() {
  const stored = load(storageKey());
  return Array.isArray(stored) ? stored : [];
}

/** @param {...Step} done */
export function markDone(...done) {
  save(storageKey(), [...new Set([...stepsDone(), ...done])]);
  changed();
}

/** Advice from this world's own goods and cities, where it has any to give. @param {Step} step */
function advice(step) {
  if (step === 'mission') return { text: t('guide.mission'), path: paths.missions, link: t('guide.toMissions') };
  if (step === 'sell') return { text: t('guide.sell'), path: paths.cargo, link: t('guide.toCargo') };
  const goods = step === 'buy' ? specialities(game.market.city, 'cheap') : game.inventory.items;
  const [lead] = goods.flatMap((good) => seekers(good.itemId).filter((city) => !isHere(city))
    .sort((a, b) => a.travelCost - b.travelCost).map((city) => ({ good, city })));
  const text = lead ? t(`guide.${step}.lead`, { good: lead.good.name, city: lead.city.name }) : t(`guide.${step}`);
  if (step === 'buy') return { text, path: paths.market, link: t('toMarket') };
  return { text, path: lead ? cityPath(lead.city) : paths.map, link: t('guide.toMap') };
}

/** @param {AbortSignal} signal */
export const guide = (signal) =>
  region(signal, { class: 'guide' }, () => {
    const done = stepsDone();
    // A mission may have used up the goods that were bought.
    const nothingToSell = !done.includes('sell') && game.inventory.items.length === 0;
    const step = nothingToSell ? 'buy' : steps.find((name) => !done.includes(name));
    if (!step || game.player.level > 1) return null;
    const { text, path, link } = advice(step);
    return [
      icon(glyphs.compass),
      h('p', null,
        h('strong', null, t('guide.step', { step: steps.indexOf(step) + 1, steps: steps.length })), ' ', text, ' ',
        path.split('?')[0] !== location.pathname && h('a', { href: path }, link)),
      h('button', { class: 'icon-button', type: 'button', 'aria-label': t('guide.hide'), title: t('guide.hide'), onclick: () => markDone(...steps) },
        icon('close')),
    ];
  });
