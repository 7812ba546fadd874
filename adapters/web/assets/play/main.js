import { session, startApp, t } from '../shell/index.js';
import { accountPage, resetPage } from './account.js';
import { albumPage } from './album.js';
import en from './en.js';
import { fairnessPage } from './fairness.js';
import { frontPage } from './front.js';
import { goldPage, opensPage } from './history.js';
import it from './it.js';
import { orders } from './orders.js';
import { playerPage, searchPage } from './players.js';
import { purse, refreshBalance } from './purse.js';
import { shopPage } from './shop.js';

/** Gold also moves in other tabs, so each page asks again. @param {import('../shell/index.js').Route} route */
const withBalance = (route) => ({
  ...route,
  view(/** @type {import('../shell/index.js').Page} */ page) {
    if (session.user()) refreshBalance(page.signal);
    return route.view(page);
  },
});

startApp({
  name: 'Baule',
  base: '/play',
  messages: { en, it },
  status: purse,
  orders,
  nav: () => session.user()
    ? [
      { path: '/play', label: t('shop'), icon: 'chest' },
      { path: '/play/album', label: t('album'), icon: 'cards' },
      { path: '/play/players', label: t('players'), icon: 'users' },
      { path: '/play/history', label: t('history'), icon: 'clock' },
      { path: '/play/fairness', label: t('fair'), icon: 'shield' },
    ]
    : [],
  routes: [
    { path: '/play', title: 'shop', view: shopPage },
    ...[
      { path: '/', view: frontPage },
      { path: '/reset-password', title: 'reset', view: resetPage },
      { path: '/play/album', title: 'album', signedIn: true, view: albumPage },
      { path: '/play/players', title: 'players', signedIn: true, view: searchPage },
      { path: '/play/players/:nickname', title: 'players', signedIn: true, view: playerPage },
      { path: '/play/history', title: 'history', signedIn: true, view: goldPage },
      { path: '/play/history/opens', title: 'history', signedIn: true, view: opensPage },
      { path: '/play/fairness', title: 'fair', signedIn: true, view: fairnessPage },
      { path: '/play/account', title: 'account', signedIn: true, view: accountPage },
    ].map(withBalance),
  ],
});
