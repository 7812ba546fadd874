import { h, icon, navigate, notFound, session, t } from '../shell/index.js';
import { hand } from './cards.js';
import { base, findGame, signInPath } from './server.js';
import { startButton } from './start.js';

/** @param {import('./server.js').Mode} mode @returns {import('../shell/index.js').Route['view']} */
export const summaryPage = (mode) => async ({ params: { id }, signal }) => {
  const state = await findGame(mode, id, signal);
  if (!state) return notFound();
  if (state.gameStatus === 'ongoing') return void navigate(`${base}/${mode}/game/${id}`, { replace: true });
  const won = state.gameStatus === 'won';
  return [
    h('section', { class: 'ending' },
      h('span', { class: ['state-icon', won ? 'good' : 'bad'] }, icon(won ? 'trophy' : 'flag')),
      h('h1', null, t(`summary.${state.gameStatus}`)),
      h('p', { class: 'muted' }, t(`summary.${mode}.${state.gameStatus}`)),
      h('div', { class: 'row' },
        startButton(mode),
        session.user()
          ? h('a', { class: 'button large', href: `${base}/user` }, t('summary.dashboard'))
          : [
            h('a', { class: 'button large', href: signInPath }, t('home.signIn')),
            h('a', { class: 'button large quiet', href: base }, t('shell.home')),
          ])),
    h('h2', { class: 'center' }, t('collected', { count: state.playerCards.length })),
    hand(state.playerCards),
  ];
};
