import { pageHead, startApp } from '../shell/index.js';

startApp({
  name: 'Baule',
  base: '/play',
  messages: { en: {}, it: {} },
  routes: [{ path: '/', view: () => pageHead('Baule') }],
});
