// The front page, the player's dashboard and the rules.
import { deferred, formatDateTime, h, icon, navigate, pageHead, session, t } from '../shell/index.js';
import { tallies } from './board.js';
import { noGames, pastGame } from './history.js';
import { gameList } from './list.js';
import { base, call, signInPath } from './server.js';
import { startButton } from './start.js';

/** @typedef {import('../shell/index.js').Page} Page */
/** @typedef {import('../shell/index.js').Child} Child */

/** @param {string} title @param {string} lead @param {...Child} actions */
const hero = (title, lead, ...actions) =>
  h('section', { class: 'hero' },
    h('div', { class: 'stack' }, h('h1', null, title), h('p', { class: 'muted' }, lead), h('div', { class: 'row' }, ...actions)),
    h('img', { src: '/assets/sfortuna/hero.svg', alt: '', width: 360, height: 220 }));

/** @param {[key: string, icon: string][]} steps */
const stepList = (steps) =>
  h('ol', { class: 'steps' }, steps.map(([key, name]) =>
    h('li', { class: 'panel' }, icon(name), h('h2', null, t(`step.${key}`)), h('p', { class: 'muted' }, t(`step.${key}.text`)))));

/** @type {[key: string, icon: string][]} */
const basics = [['hand', 'cards'], ['place', 'clock'], ['win', 'trophy']];

export function homePage() {
  if (session.user()) return void navigate(`${base}/user`, { replace: true });
  return [
    hero(t('home.title'), t('home.lead'),
      startButton('demo'),
      h('a', { class: 'button large', href: signInPath }, t('home.signIn'))),
    stepList(basics),
  ];
}

export const rulesPage = () => [
  pageHead(t('rules'), t('rules.lead'), startButton(session.user() ? 'user' : 'demo', 'primary')),
  stepList([...basics, ['miss', 'close'], ['clock', 'refresh'], ['demo', 'user']]),
];

/** @param {import('./server.js').UnfinishedGame} game */
const unfinishedGame = ({ gameId, startedAt, totalCardsCollected, wrongGuesses }) =>
  h('article', { class: 'unfinished panel row spread' },
    h('div', { class: 'stack', id: `game-${gameId}` },
      h('time', { datetime: startedAt }, formatDateTime(startedAt)),
      tallies('user', totalCardsCollected, wrongGuesses)),
    h('a', { class: 'button', href: `${base}/user/game/${gameId}`, 'aria-describedby': `game-${gameId}` }, t('dashboard.resume')));

/** @param {Page} page */
export async function dashboardPage({ signal }) {
  const unfinished = await gameList({ path: '/games/unfinished', pageSize: 4, signal }, unfinishedGame);
  return [
    hero(t('dashboard.title', { name: session.user()?.name ?? '' }), t('dashboard.lead'), startButton('user')),
    unfinished && h('section', { class: 'stack' }, h('h2', null, t('dashboard.unfinished')), unfinished),
    h('section', { class: 'stack' },
      h('div', { class: 'row spread' },
        h('h2', null, t('dashboard.latest')),
        h('a', { href: `${base}/user/storico` }, t('dashboard.history'))),
      deferred(async () => {
        /** @type {import('./server.js').PastGame[]} */
        const games = await call('user', 'GET', '/games?limit=2', { signal });
        return games.length ? h('div', { class: 'past-games' }, games.map((game) => pastGame(game, 'h3'))) : noGames('h3');
      })),
  ];
}
