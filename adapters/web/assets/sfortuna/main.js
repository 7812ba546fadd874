// Gioco della Sfortuna. docs/misfortune.md lists its pages.
import { h, session, startApp, t } from '../shell/index.js';
import en from './en.js';
import { gamePage } from './game.js';
import { historyPage } from './history.js';
import { dashboardPage, homePage, rulesPage } from './home.js';
import it from './it.js';
import { base, signInPath } from './server.js';
import { summaryPage } from './summary.js';

/** @type {import('./server.js').Mode[]} */
const modes = ['user', 'demo'];

startApp({
  name: 'Gioco della Sfortuna',
  base,
  messages: { en, it },
  signInPath,
  mark: () => h('img', { src: '/assets/sfortuna/mark.svg', alt: '' }),
  nav: () => [
    { path: session.user() ? `${base}/user` : base, label: t('nav.play'), icon: 'play' },
    ...(session.user() ? [{ path: `${base}/user/storico`, label: t('history'), icon: 'list' }] : []),
    { path: `${base}/regole`, label: t('rules'), icon: 'book' },
  ],
  routes: [
    { path: base, view: homePage },
    { path: `${base}/regole`, title: 'rules', view: rulesPage },
    { path: `${base}/user`, title: 'nav.play', signedIn: true, view: dashboardPage },
    { path: `${base}/user/storico`, title: 'history', signedIn: true, view: historyPage },
    ...modes.flatMap((mode) => [
      { path: `${base}/${mode}/game/:id`, title: `game.${mode}`, signedIn: mode === 'user', view: gamePage(mode) },
      { path: `${base}/${mode}/game/:id/summary`, title: 'summary', signedIn: mode === 'user', view: summaryPage(mode) },
    ]),
  ],
});
