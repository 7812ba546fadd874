import { h, icon, request, serves, session, svg, t } from '../shell/index.js';
import { chestPicture } from './art/chest.js';
import { draw } from './art/draw.js';
import { cardFace } from './card.js';
import { loadCatalog, ruleText } from './catalog.js';
import { playNowButton } from './first-chest.js';

const ship = `cream o 76 24 9; bark/2 M48 66V14; white M46 16C30 28 26 44 26 60h20zM51 22c14 10 20 24 20 38H51z; red M48 8l13 4-13 4z
  bark M16 64h68c-4 12-10 16-16 16H30c-8 0-12-8-14-16z; gold o 36 70 2, 50 70 2, 64 70 2; teal/3 M8 81q7-7 14 0t14 0 14 0 14 0 14 0 14 0`;
const mishap = `grey o 32 24 15 10, 52 18 17 13, 70 25 14 9; gold M56 26L45 43h7l-4 14 16-21h-8l6-10z; sky/2 M26 40l-3 8M36 42l-3 8M74 40l-3 8
  gold M46 60h8c0 12 6 20 24 20-4 8-16 6-23 0 0 6-3 10-7 12-4-3-5-8-4-12-8 6-18 7-23 1 18 0 25-9 25-21z; bark M46 56h8v5h-8z`;

/** @param {import('../shell/index.js').Page} page */
export async function frontPage(page) {
  // The front page still leads to the games when the catalog cannot be had.
  const [catalog, providers] = await Promise.all([
    loadCatalog(page).catch(() => null),
    session.user() ? null : request('GET', '/auth/providers', page).catch(() => null),
  ]);
  const showpieces = catalog?.rarities.slice(-3).flatMap(({ id }) => catalog.cards.find((card) => card.rarity === id) ?? []) ?? [];
  const illustration = (/** @type {string} */ drawing) => svg('svg', { viewBox: '0 0 100 100', 'aria-hidden': true }, draw(drawing));
  const others = [
    serves('contrabbandieri') && game('smuggling', '/contrabbandieri', 'Contrabbandieri', illustration(ship)),
    serves('sfortuna') && game('misfortune', '/sfortuna', 'Gioco della Sfortuna', illustration(mishap)),
  ].filter(Boolean);
  return [
    h('section', { class: 'hero' },
      h('div', { class: 'stack' },
        h('h1', null, catalog ? ruleText(catalog, 'front.title') : t('front.title')),
        h('p', null, t('front.lead')),
        h('div', { class: 'row' },
          providers?.guests ? playNowButton() : startLink(),
          !session.user() && h('a', { href: '/play' }, t('front.odds'))),
        providers?.guests && h('small', null, t('front.play.text'), ' ', h('a', { href: '/play/sign-up' }, t('front.signUp')))),
      h('div', { class: 'hero-scene', 'aria-hidden': true },
        catalog && showpieces.map((card) => cardFace(catalog, card)),
        chestPicture(0))),
    others.length > 0 && h('section', { class: 'stack' },
      h('h2', null, t('front.games')),
      h('div', { class: 'grid' }, game('chests', '/play', t('shell.chests'), chestPicture(1)), others)),
    h('p', { class: 'muted center' }, t('front.studio'), ' ', h('a', { href: '/admin' }, t('front.console'))),
  ];
}

const startLink = () =>
  h('a', { class: 'button primary large', href: session.user() ? '/play' : '/play/sign-up' }, t('front.start'), icon('forward'));

/** @param {string} key @param {string} href @param {string} name @param {Node} art */
const game = (key, href, name, art) =>
  h('a', { class: ['game', 'panel', key], href },
    h('span', { class: 'game-art' }, art),
    h('div', null, h('h3', null, name), h('p', { class: 'muted' }, t(`front.${key}`))));
