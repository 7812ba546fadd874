import { session, startApp, t } from '../shell/index.js';
import { boat, glyphs } from './art.js';
import { cargoPage } from './cargo.js';
import en from './en.js';
import { connect, startFeed } from './feed.js';
import { guide } from './guide.js';
import it from './it.js';
import { leaderboardsPage } from './leaderboards.js';
import { mapPage } from './map.js';
import { marketPage } from './market.js';
import { missionsPage } from './missions.js';
import { orders } from './orders.js';
import { paths } from './paths.js';
import { standing } from './standing.js';
import { enter } from './state.js';
import { welcomePage } from './welcome.js';

/** @typedef {import('../shell/index.js').Page} Page */

/**
 * A page of the game, under the player's standing and the guide.
 * @param {(page: Page) => import('../shell/index.js').Child} view @param {...import('./state.js').Part} parts what it reads beyond the basics
 */
const inGame = (view, ...parts) => async (/** @type {Page} */ page) => {
  await Promise.all([connect(), enter(page.signal, parts)]);
  page.signal.throwIfAborted();
  return /** @type {import('../shell/index.js').Child} */ ([standing(page.signal), guide(page.signal), view(page)]);
};

startFeed();
startApp({
  name: 'Contrabbandieri',
  base: paths.map,
  messages: { en, it },
  mark: boat,
  orders,
  nav: () => (!session.user() ? [] : [
    { path: paths.map, label: t('nav.map'), icon: 'map' },
    { path: paths.market, label: t('nav.market'), icon: glyphs.scales },
    { path: paths.cargo, label: t('nav.cargo'), icon: 'box' },
    { path: paths.missions, label: t('nav.missions'), icon: 'flag' },
    { path: paths.leaderboards, label: t('nav.leaderboards'), icon: 'trophy' },
  ]),
  routes: [
    { path: paths.map, view: (page) => (session.user() ? inGame(mapPage)(page) : welcomePage()) },
    { path: paths.market, title: 'nav.market', signedIn: true, view: inGame(marketPage) },
    { path: paths.cargo, title: 'nav.cargo', signedIn: true, view: inGame(cargoPage) },
    { path: paths.missions, title: 'nav.missions', signedIn: true, view: inGame(missionsPage, 'offers') },
    { path: paths.leaderboards, title: 'leaderboards.title', signedIn: true, view: inGame(leaderboardsPage, 'money', 'reputation') },
  ],
});
