import { actionButton, confirmDialog, icon, navigate, save, t } from '../shell/index.js';
import { auth, base, call } from './server.js';

/** Where this browser remembers the signed-in player's latest game. */
export const latestGameKey = () => `sfortuna.latest.${auth.user()?.id}`;

/** Asks first, then starts a game or a demo. @param {import('./server.js').Mode} mode @param {string} [classes] */
export const startButton = (mode, classes = 'primary large') =>
  actionButton([icon('play'), t(`new.${mode}`)], async () => {
    if (!(await confirmDialog({ title: t(`new.${mode}.ask`), text: t(`new.${mode}.text`), confirm: t('new.confirm') }))) return;
    const { gameId } = await call(mode, 'POST', '/game');
    if (mode === 'user') save(latestGameKey(), gameId);
    navigate(`${base}/${mode}/game/${gameId}`);
  }, { class: `button ${classes}` });
