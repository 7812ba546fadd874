// Published catalogs. A version never changes, so each is read once.
import { tierOf } from '../play/catalog.js';
import { ApiError, h } from '../shell/index.js';
import { admin, longWait, read } from './admin.js';

/** @import { Catalog, Outline, Version } from './types.js' */

/** @type {Map<string, Catalog>} */
const known = new Map();
/** @type {Map<string, Outline>} */
const outlines = new Map();

/** @param {string} version */
export const versionPath = (version) => `/catalog/versions/${encodeURIComponent(version)}`;

/** @param {string} version @param {{signal: AbortSignal}} page @returns {Promise<Catalog>} */
export async function catalogAt(version, { signal }) {
  const catalog = known.get(version) ?? { ...(await admin('GET', versionPath(version), { signal, timeout: longWait })), version };
  known.set(version, catalog);
  return catalog;
}

/**
 * A catalog without its cards, of which a long history could need too many. It is empty for a version
 * that is unknown or unreadable, so that its opens can still be shown, by their chest's id.
 * @param {string} version @param {{signal: AbortSignal}} page @returns {Promise<Outline>}
 */
export async function outlineAt(version, { signal }) {
  try {
    const { chests, rarities } = outlines.get(version) ?? known.get(version)
      ?? await admin('GET', versionPath(version), { signal, timeout: longWait });
    outlines.set(version, { chests, rarities });
    return { chests, rarities };
  } catch (error) {
    if (error instanceof ApiError && ['CATALOG_NOT_FOUND', 'CATALOG_UNREADABLE'].includes(error.code)) return { chests: [], rarities: [] };
    throw error;
  }
}

/** @param {{signal: AbortSignal}} page @returns {Promise<Version>} */
export const liveVersion = async (page) => (await read('/catalog/versions?limit=1', page)).items[0];

/** @param {{signal: AbortSignal}} page */
export const liveCatalog = async (page) => catalogAt((await liveVersion(page)).version, page);

/** @param {Outline} catalog @param {string} id */
export const chestName = (catalog, id) => catalog.chests.find((chest) => chest.id === id)?.name ?? id;

/**
 * A rarity is named by its id, as in the catalog file.
 * @param {{rarities: {id: string}[]}} catalog @param {string} rarity @param {import('../shell/index.js').Child} [label]
 */
export const rarityTag = (catalog, rarity, label = rarity) =>
  h('span', { class: ['rarity', tierOf(/** @type {Catalog} */ (catalog), rarity)] }, h('span', null, label));
