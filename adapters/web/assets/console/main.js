// The studio's console. It routes by hash, because /admin/… are the API's paths.
import { navigate, startApp, t } from '../shell/index.js';
import { auth, signInPage } from './admin.js';
import { auditPage } from './audit.js';
import { catalogPage, goBackPage } from './catalog.js';
import { changesPage } from './changes.js';
import { economyPage } from './economy.js';
import en from './en.js';
import it from './it.js';
import { orders } from './orders.js';
import { playerPage } from './player.js';
import { searchPage } from './search.js';
import { uploadPage } from './upload.js';

/** @type {import('../shell/index.js').Route[]} */
const pages = [
  { path: '/', view: () => void navigate('/players', { replace: true }) },
  { path: '/players', title: 'players', view: searchPage },
  { path: '/players/:id', title: 'players', view: playerPage },
  { path: '/players/:id/:tab', title: 'players', view: playerPage },
  { path: '/players/:id/:tab/:item', title: 'players', view: playerPage },
  { path: '/catalog', title: 'catalog', view: catalogPage },
  { path: '/catalog/upload', title: 'upload', view: uploadPage },
  { path: '/catalog/versions/:version', title: 'goBack', view: goBackPage },
  { path: '/economy', title: 'economy', view: economyPage },
  { path: '/changes', title: 'changes', view: changesPage },
  { path: '/audit', title: 'audit', view: auditPage },
];

const sections = { players: 'users', catalog: 'cards', economy: 'chart', changes: 'list', audit: 'shield' };

startApp({
  name: 'Baule console',
  base: '/',
  hash: true,
  messages: { en, it },
  auth,
  orders,
  nav: () => (auth.user() ? Object.entries(sections).map(([name, icon]) => ({ path: `/${name}`, label: t(name), icon })) : []),
  routes: [{ path: '/sign-in', title: 'shell.signIn', view: signInPage }, ...pages.map((page) => ({ ...page, signedIn: true }))],
});
