import { emptyState, formatDateTime, h, icon, pageHead, t } from '../shell/index.js';
import { gameList } from './list.js';
import { base } from './server.js';
import { startButton } from './start.js';

/** @typedef {import('./server.js').PastGame} PastGame */

/** @param {'h2' | 'h3'} heading */
export const noGames = (heading) => emptyState({ title: t('history.empty'), text: t('history.empty.text'), icon: 'cards', heading });

/** @param {PastGame} game @param {'h2' | 'h3'} heading */
export const pastGame = (game, heading) =>
  h('article', { class: 'past-game panel stack' },
    h('div', { class: 'row spread' },
      h(heading, { class: game.status === 'won' ? 'good' : 'bad' },
        icon(game.status === 'won' ? 'trophy' : 'flag'), ' ', t(`status.${game.status}`)),
      h('time', { class: 'muted', datetime: game.startedAt }, formatDateTime(game.startedAt))),
    h('ol', null, game.cards.map((card) =>
      h('li', null,
        h('span', { class: 'muted' }, card.isInitial ? t('history.initial') : t('round', { number: card.roundNumber ?? 0 })),
        h('span', null, card.name),
        !card.isInitial && h('span', { class: ['chip', card.isWon ? 'good' : 'bad'] }, t(card.isWon ? 'history.won' : 'history.lost'))))),
    h('a', { href: `${base}/user/game/${game.gameId}/summary` }, t('collected', { count: game.totalCardsCollected })));

/** @param {import('../shell/index.js').Page} page */
export async function historyPage({ signal }) {
  const games = await gameList({ path: '/games', pageSize: 20, signal }, (/** @type {PastGame} */ game) => pastGame(game, 'h2'));
  return [pageHead(t('history'), t('history.lead'), startButton('user', 'primary')), games ?? noGames('h2')];
}
