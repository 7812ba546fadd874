// What a visitor sees before signing in.
import { h, icon, t } from '../shell/index.js';
import { boat, glyphs } from './art.js';
import { chart, placeOn } from './chart.js';
import { paths } from './paths.js';

export const welcomePage = () =>
  h('div', { class: 'welcome' },
    h('div', { class: 'stack' },
      h('h1', null, t('welcome.title')),
      h('p', { class: 'muted welcome-lead' }, t('welcome.lead')),
      h('p', { class: 'row' },
        h('a', { class: 'button primary large', href: `${paths.map}/sign-up` }, t('welcome.start')),
        h('a', { class: 'button large', href: `${paths.map}/sign-in` }, t('shell.signIn'))),
      h('ul', null, Object.entries({ trade: glyphs.scales, missions: 'flag', world: 'users' }).map(([topic, glyph]) =>
        h('li', null,
          h('span', { class: 'tile' }, icon(glyph)),
          h('div', null, h('h2', null, t(`welcome.${topic}`)), h('p', { class: 'muted' }, t(`welcome.${topic}.text`))))))),
    h('div', { class: 'map' }, chart([]), h('span', { class: 'voyager', style: placeOn({ x: 42, y: 58 }) }, boat())));
