// The front page, the player's dashboard and the rules.
import { deferred, h, icon, load, navigate, pageHead, save, t } from '../shell/index.js';
import { noGames, pastGame } from './history.js';
import { auth, base, call, findGame } from './server.js';
import { latestGameKey, startButton } from './start.js';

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
  if (auth.user()) return void navigate(`${base}/user`, { replace: true });
  return [
    hero(t('home.title'), t('home.lead'),
      startButton('demo'),
      h('a', { class: 'button large', href: auth.signInPath }, t('home.signIn'))),
    stepList(basics),
  ];
}

export const rulesPage = () => [
  pageHead(t('rules'), t('rules.lead'), startButton(auth.user() ? 'user' : 'demo', 'primary')),
  stepList([...basics, ['miss', 'close'], ['clock', 'refresh'], ['demo', 'user']]),
];

/** @param {Page} page */
export async function dashboardPage({ signal }) {
  const latest = load(latestGameKey());
  const unfinished = latest && (await findGame('user', String(latest), signal))?.gameStatus === 'ongoing';
  if (!unfinished) save(latestGameKey(), null);
  return [
    hero(t('dashboard.title', { name: auth.user()?.name ?? '' }), t('dashboard.lead'),
      startButton('user'),
      unfinished && h('a', { class: 'button large', href: `${base}/user/game/${latest}` }, t('dashboard.resume'))),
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
