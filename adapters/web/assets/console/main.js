// The studio's console. It routes by hash, because /admin/… are the API's paths.
import { startApp } from '../shell/index.js';
import { can } from './access.js';
import { auth, signInPage } from './admin.js';
import { auditPage } from './audit.js';
import { catalogPage, goBackPage } from './catalog.js';
import { changesPage } from './changes.js';
import { economyPage } from './economy.js';
import en from './en.js';
import it from './it.js';
import { keysPage } from './keys.js';
import { mailPage } from './mail.js';
import { orders } from './orders.js';
import { ownKeyPage } from './own-key.js';
import { playerPage } from './player.js';
import { purchasesPage } from './purchases.js';
import { reportsPage } from './reports.js';
import { searchPage } from './search.js';
import { closedPage, homePage, morePage, navigation, sections } from './sections.js';
import { uploadPage } from './upload.js';

/** @import { Route } from '../shell/index.js' */

const toPublish = { scopes: ['catalog:publish'] };

/** @type {(Route & {needs?: {scopes: string[]}})[]} */
const pages = [
  { path: '/', view: homePage },
  { path: '/more', title: 'more', view: morePage },
  { path: '/key', title: 'keys.own', view: ownKeyPage },
  { path: '/players', title: 'players', view: searchPage, needs: sections.players },
  { path: '/players/:id', title: 'players', view: playerPage, needs: sections.players },
  { path: '/players/:id/:tab', title: 'players', view: playerPage, needs: sections.players },
  { path: '/players/:id/:tab/:item', title: 'players', view: playerPage, needs: sections.players },
  { path: '/purchases', title: 'purchases', view: purchasesPage, needs: sections.purchases },
  { path: '/mail', title: 'mail', view: mailPage, needs: sections.mail },
  { path: '/catalog', title: 'catalog', view: catalogPage, needs: sections.catalog },
  { path: '/catalog/upload', title: 'upload', view: uploadPage, needs: toPublish },
  { path: '/catalog/versions/:version', title: 'goBack', view: goBackPage, needs: toPublish },
  { path: '/economy', title: 'economy', view: economyPage, needs: sections.economy },
  { path: '/reports', title: 'reports', view: reportsPage, needs: sections.reports },
  { path: '/changes', title: 'changes', view: changesPage, needs: sections.changes },
  { path: '/audit', title: 'audit', view: auditPage, needs: sections.audit },
  { path: '/keys', title: 'keys', view: keysPage, needs: sections.keys },
];

/** @param {(typeof pages)[number]} page @returns {Route} */
const behindKey = ({ needs, view, ...route }) =>
  ({ ...route, signedIn: true, view: (page) => (!needs || can(...needs.scopes) ? view(page) : closedPage(needs.scopes)) });

startApp({
  name: 'Baule console',
  base: '/',
  hash: true,
  messages: { en, it },
  auth,
  orders,
  nav: navigation,
  routes: [{ path: '/sign-in', title: 'shell.signIn', view: signInPage }, ...pages.map(behindKey)],
});
