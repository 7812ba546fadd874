// The seeds, and the check of past opens in this browser.
import {
  actionButton, api, deferred, field, fill, form, formatDateTime, formatNumber, h, icon, pagedTable, pageHead, redraw,
  supportLink, t, toast,
} from '../shell/index.js';
import { rarityName } from './catalog.js';
import { isChosen, isServers, rotate } from './seeds.js';
import { readHistory, verify } from './verifier/verify.js';

/** @import { Fairness, Revealed } from './types.js' */
/** @import { Verdict } from './verifier/verify.js' */

/** @param {import('../shell/index.js').Page} page */
export async function fairnessPage(page) {
  const get = (/** @type {string} */ path) => api('GET', path, page);
  /** @type {Fairness} */
  let seeds = await get('/me/fairness');
  const current = h('div', null, seedList(seeds));
  const revealed = h('div', null, revealedTable(get));
  const result = h('div', { class: 'verdict', role: 'status' });
  const keep = h('input', { type: 'checkbox', checked: isChosen(seeds.client_seed) });

  async function check() {
    fill(result);
    seeds = await get('/me/fairness');
    const rotates = seeds.nonce > 0;
    const keeps = keep.checked && !isServers(seeds.client_seed);
    if (rotates) await rotate(seeds, keeps ? seeds.client_seed : undefined).catch(showSeedsAndThrow);
    const history = await readHistory(get);
    seeds = history.current;
    fill(current, seedList(seeds));
    fill(revealed, revealedTable(get));
    const verdict = await verify(history, async (done) => {
      fill(result, t('fair.progress', { count: done, total: history.opens.length }));
      await new Promise((resolve) => setTimeout(resolve));
      page.signal.throwIfAborted();
    });
    fill(result, report(verdict), rotates && h('p', { class: 'muted' }, t(keeps ? 'fair.kept' : 'fair.replaced')));
  }

  /** A rotation whose answer was lost may have happened. @param {unknown} error */
  async function showSeedsAndThrow(error) {
    seeds = await get('/me/fairness').catch(() => seeds);
    fill(current, seedList(seeds));
    throw error;
  }

  async function chooseSeed(/** @type {Record<string, string>} */ { client_seed }) {
    await rotate(seeds, client_seed).catch(showSeedsAndThrow);
    toast(t('fair.rotated'), 'good');
    redraw();
  }

  return [
    pageHead(t('fair'), t('fair.lead')),
    h('div', { class: 'grid halves' },
      h('section', { class: 'panel stack' },
        h('h2', null, t('fair.check')),
        h('ol', { class: 'steps' }, ['promise', 'mix', 'reveal'].map((step) => h('li', null, t(`fair.step.${step}`)))),
        h('label', { class: 'keep-seed' },
          keep,
          h('span', null, h('b', null, t('fair.keep')), h('small', { class: 'muted' }, t('fair.keep.text')))),
        actionButton([icon('shield'), t('fair.verify')], check, { class: 'button primary large', id: 'verify' }),
        result),
      h('section', { class: 'panel stack' },
        h('h2', null, t('fair.seeds')),
        current,
        form({ submit: t('fair.use'), quiet: true, action: chooseSeed },
          field(t('fair.ownSeed'), { name: 'client_seed', maxlength: 64, autocomplete: 'off', hint: t('fair.ownSeed.hint') })))),
    h('section', { class: 'stack' }, h('h2', null, t('fair.revealed')), revealed),
  ];
}

/** @param {[string, string][]} facts message key and value */
const factList = (facts) => h('dl', { class: 'facts' }, facts.map(([key, value]) => [h('dt', null, t(key)), h('dd', null, h('code', null, value))]));

/** @param {Fairness} seeds */
const seedList = (seeds) => factList([
  ['fair.commitment', seeds.commitment],
  ['fair.next', seeds.next_commitment],
  ['fair.clientSeed', seeds.client_seed],
  ['fair.nonce', formatNumber(seeds.nonce)],
]);

/** @param {(path: string) => Promise<any>} get */
const revealedTable = (get) => deferred(() => pagedTable({
  load: (query) => get(`/me/fairness/revealed${query}`),
  empty: h('p', { class: 'muted' }, t('fair.revealed.none')),
  columns: [
    {
      label: t('fair.seed'),
      cell: (/** @type {Revealed} */ seed) => [
        h('b', null, formatDateTime(seed.revealed_at)),
        factList([['fair.serverSeed', seed.server_seed], ['fair.commitment', seed.commitment], ['fair.clientSeed', seed.client_seed]]),
      ],
    },
    { label: t('history.opens'), class: 'number', cell: (seed) => formatNumber(seed.opens) },
  ],
}));

/** @param {Verdict} verdict */
function report({ verified, serverSeeded, secret, problem }) {
  if (problem) {
    const list = (/** @type {import('./verifier/roll.js').Slot[]} */ slots) =>
      slots.map((slot) => slot.card_id ?? t('history.converted', { rarity: rarityName(slot.rarity), count: slot.converted_gold ?? 0 })).join(', ');
    /** @type {[string, string][]} */
    const facts = [problem.open ? ['history.open', problem.open.open_id] : ['fair.commitment', problem.commitment]];
    if (problem.open && problem.expected) facts.push(['fair.expected', list(problem.expected)], ['fair.answered', list(problem.open.items)]);
    return h('div', { class: 'notice bad stack' },
      h('p', null, h('b', null, t('fair.failed')), ' ', t(`fair.problem.${problem.kind}`), ' ', supportLink()),
      factList(facts));
  }
  if (verified + secret === 0) return h('p', { class: 'notice' }, t('fair.nothing'));
  return [
    verified > 0 && h('p', { class: 'notice good' }, icon('check'), ' ', h('b', null, t('fair.passed', { count: verified }))),
    serverSeeded > 0 && h('p', { class: 'notice' }, t('fair.serverSeeded', { count: serverSeeded })),
    secret > 0 && h('p', { class: 'notice' }, t('fair.secret', { count: secret })),
  ];
}
