import { actionButton, confirmDialog, icon, inDoubt, navigate, t } from '../shell/index.js';
import { base, call } from './server.js';

/** @returns {Promise<number | undefined>} */
async function newestUnfinished() {
  const [game] = await call('user', 'GET', '/games/unfinished?limit=1');
  return game?.gameId;
}

/** Gives the new game's id. If the answer is lost, it looks for the game, and deals no second one. */
async function startGame() {
  const before = await newestUnfinished();
  try {
    return (await call('user', 'POST', '/game')).gameId;
  } catch (error) {
    if (!inDoubt(error)) throw error;
    const after = await newestUnfinished();
    if (!after || after === before) throw error;
    return after;
  }
}

/** A demo whose answer is lost costs nothing, and the server removes it. */
const startDemo = async () => (await call('demo', 'POST', '/game')).gameId;

/** Asks first, then starts a game or a demo. @param {import('./server.js').Mode} mode @param {string} [classes] */
export const startButton = (mode, classes = 'primary large') =>
  actionButton([icon('play'), t(`new.${mode}`)], async () => {
    const sure = await confirmDialog({ title: t(`new.${mode}.ask`), text: t(`new.${mode}.text`), confirm: t('new.confirm') });
    if (!sure) return;
    const gameId = await (mode === 'user' ? startGame() : startDemo());
    navigate(`${base}/${mode}/game/${gameId}`);
  }, { class: `button ${classes}` });
