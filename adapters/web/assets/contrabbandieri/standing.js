// The strip above every page: where the player is, and what they have.
import { formatNumber, h, icon, meter, t } from '../shell/index.js';
import { glyphs } from './art.js';
import { liveStatus } from './feed.js';
import { region } from './region.js';
import { game } from './state.js';
import { fact, money } from './widgets.js';

/** @param {AbortSignal} signal */
export const standing = (signal) =>
  region(signal, { class: 'standing panel' }, () => {
    const { player, inventory } = game;
    const status = liveStatus();
    const xp = t('standing.xp', { xp: player.xp, next: player.xpToNextLevel });
    return [
      h('dl', null,
        fact(t('standing.port'), h('span', { class: 'standing-port' }, icon(glyphs.anchor), player.currentCity.name)),
        fact(t('standing.money'), money(player.money, player.money < 1e7 ? undefined : { notation: 'compact', maximumFractionDigits: 1 })),
        fact(t('nav.cargo'), `${formatNumber(inventory.totalWeight)} / ${formatNumber(inventory.capacity)}`),
        fact(t('standing.level'), formatNumber(player.level), meter(player.xp / player.xpToNextLevel, xp), h('small', { 'aria-hidden': true }, xp)),
        fact(t('reputation'), formatNumber(player.reputation))),
      h('p', { class: ['signal', status], role: 'status' }, t(`live.${status}`)),
    ];
  });
