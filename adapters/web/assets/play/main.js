import { session, startApp, t } from '../shell/index.js';
import { accountPage, resetPage } from './account.js';
import { albumPage } from './album.js';
import { disclosurePage } from './disclosure.js';
import en from './en.js';
import { fairnessPage } from './fairness.js';
import { frontPage } from './front.js';
import it from './it.js';
import { ledgerPage } from './ledger-page.js';
import { mailPage } from './mail.js';
import { checkMail, mailNavigation } from './mailbox.js';
import { orders } from './orders.js';
import { playerPage, searchPage } from './players.js';
import { purse, purseStrip, refreshBalances } from './purse.js';
import { shopPage } from './shop.js';
import { timelinePage } from './timeline.js';

/**
 * Money also moves in other tabs, so a page that does not read the wallet itself asks again.
 * @param {import('../shell/index.js').Route} route
 */
const withBalance = (route) => ({
  ...route,
  view(/** @type {import('../shell/index.js').Page} */ page) {
    if (session.user()) refreshBalances(page.signal);
    return route.view(page);
  },
});

/** The inbox reads the mail itself. @param {import('../shell/index.js').Route} route */
const withMailCount = (route) => ({
  ...route,
  view(/** @type {import('../shell/index.js').Page} */ page) {
    if (route.view !== inbox.view) checkMail();
    return route.view(page);
  },
});

const inbox = withBalance({ path: '/play/mail', title: 'mail', signedIn: true, view: mailPage });

startApp({
  name: 'Baule',
  base: '/play',
  messages: { en, it },
  status: purse,
  strip: purseStrip,
  orders,
  nav: () => session.user()
    ? [
      { path: '/play', label: t('shop'), icon: 'chest' },
      { path: '/play/album', label: t('album'), icon: 'cards' },
      { path: '/play/players', label: t('players'), icon: 'users' },
      { path: '/play/history', label: t('history'), icon: 'clock' },
      { path: '/play/fairness', label: t('fair'), icon: 'shield' },
      ...mailNavigation(),
    ]
    : [],
  routes: [
    { path: '/play', title: 'shop', view: shopPage },
    { path: '/play/album', title: 'album', signedIn: true, view: albumPage },
    { path: '/play/history', title: 'history', signedIn: true, view: ledgerPage },
    { path: '/play/history/opens', title: 'history', signedIn: true, view: timelinePage },
    ...[
      { path: '/', view: frontPage },
      { path: '/play/chests/:chestId/odds', title: 'odds.published', view: disclosurePage },
      { path: '/reset-password', title: 'reset', view: resetPage },
      { path: '/play/players', title: 'players', signedIn: true, view: searchPage },
      { path: '/play/players/:nickname', title: 'players', signedIn: true, view: playerPage },
      { path: '/play/fairness', title: 'fair', signedIn: true, view: fairnessPage },
      { path: '/play/account', title: 'account', signedIn: true, view: accountPage },
    ].map(withBalance),
    inbox,
  ].map(withMailCount),
});
