// What the two pages of the history share.
import { emptyState, formatDateTime, h, hasMessage, pageHead, t } from '../shell/index.js';
import { asWords } from './catalog.js';
import { otherCurrencies } from './purse.js';

/** @param {import('./purse.js').Wallet} wallet */
export function historyHead(wallet) {
  const [ledger, timeline] = otherCurrencies(wallet).length > 0 ? ['history.currencies', 'odds.cards'] : ['history.gold', 'history.opens'];
  return [
    pageHead(t('history'), t('history.lead')),
    h('nav', { class: 'tabs', 'aria-label': t('history') },
      [['/play/history', ledger], ['/play/history/opens', timeline]].map(([href, key]) =>
        h('a', { href, 'aria-current': location.pathname === href ? 'page' : null }, t(key)))),
  ];
}

export const nothingYet = () =>
  emptyState({ title: t('history.empty'), icon: 'chest', action: h('a', { class: 'button primary', href: '/play' }, t('front.start')) });

/** @param {string} title @param {string} time */
export const dated = (title, time) => [h('div', null, title), h('small', { class: 'muted' }, formatDateTime(time))];

/** A reason without a message is a studio's own word. @param {string} reason */
export const reasonName = (reason) => (hasMessage(`reason.${reason}`) ? t(`reason.${reason}`) : asWords(reason));
