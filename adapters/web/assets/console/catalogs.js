// Published catalogs. A version never changes, so each is read once.
import { tierOf } from '../play/catalog.js';
import { h } from '../shell/index.js';
import { admin, longWait, read } from './admin.js';

/** @import { Catalog, Version } from './types.js' */

/** @type {Map<string, Catalog>} */
const known = new Map();

/** @param {string} version */
export const versionPath = (version) => `/catalog/versions/${encodeURIComponent(version)}`;

/** @param {string} version @param {{signal: AbortSignal}} page @returns {Promise<Catalog>} */
export async function catalogAt(version, { signal }) {
  const catalog = known.get(version) ?? { ...(await admin('GET', versionPath(version), { signal, timeout: longWait })), version };
  known.set(version, catalog);
  return catalog;
}

/** @param {{signal: AbortSignal}} page @returns {Promise<Version>} */
export const liveVersion = async (page) => (await read('/catalog/versions?limit=1', page)).items[0];

/** @param {{signal: AbortSignal}} page */
export const liveCatalog = async (page) => catalogAt((await liveVersion(page)).version, page);

/** @param {Catalog} catalog @param {string} id */
export const chestName = (catalog, id) => catalog.chests.find((chest) => chest.id === id)?.name ?? id;

/** A rarity is named by its id, as in the catalog file. @param {Catalog} catalog @param {string} rarity @param {import('../shell/index.js').Child} [label] */
export const rarityTag = (catalog, rarity, label = rarity) =>
  h('span', { class: ['rarity', tierOf(catalog, rarity)] }, h('span', null, label));
