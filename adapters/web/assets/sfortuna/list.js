import { actionButton, h, t } from '../shell/index.js';
import { call } from './server.js';

/**
 * The player's games from a route that pages by `?before=`, and a button for more. Null if there are none.
 * @template {{gameId: number}} Game
 * @param {{path: string, pageSize: number, signal: AbortSignal}} source @param {(game: Game) => Node} draw
 */
export async function gameList({ path, pageSize, signal }, draw) {
  const list = h('div', { class: 'past-games' });
  const more = actionButton(t('shell.more'), showMore);
  let before = '';
  async function showMore() {
    // One game more than is shown tells whether there is another page.
    /** @type {Game[]} */
    const games = await call('user', 'GET', `${path}?limit=${pageSize + 1}${before}`, { signal });
    more.hidden = games.length <= pageSize;
    for (const game of games.slice(0, pageSize)) {
      list.append(draw(game));
      before = `&before=${game.gameId}`;
    }
  }
  await showMore();
  return list.firstChild ? [list, more] : null;
}
