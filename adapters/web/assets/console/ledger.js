import { emptyState, formatNumber, h, pagedTable, t } from '../shell/index.js';
import { read } from './admin.js';
import { amountOf, moment, movement, named, titled } from './parts.js';

/** @import { Entry, Player } from './types.js' */

/** Every movement of a player's gold. @param {Player} player @param {import('../shell/index.js').Page} page */
export const ledgerTab = ({ profile }, page) => pagedTable({
  load: (query) => read(`/players/${profile.user_id}/transactions${query}`, page),
  empty: emptyState({ title: t('ledger.none'), icon: 'coin' }),
  columns: [
    {
      label: t('ledger.reason'),
      cell: (/** @type {Entry & {balance_after: number}} */ entry) => titled(named('reason', entry.reason), moment(entry.created_at)),
    },
    {
      label: t('open'),
      // The start of an id is its time, and the end tells neighbours apart.
      cell: ({ reference_id: id }) =>
        id && h('a', { href: `#/players/${profile.user_id}/opens/${id}`, title: id }, h('code', { class: 'version' }, `…${id.slice(-6)}`)),
    },
    { label: t('gold'), class: 'number', cell: (entry) => movement(amountOf(entry)) },
    { label: t('balance'), class: 'number roomy', cell: (entry) => formatNumber(entry.balance_after) },
  ],
});
