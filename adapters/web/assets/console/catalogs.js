// Published catalogs. A version never changes, so each is read once.
import { tierOf } from '../play/catalog.js';
import { ApiError, h } from '../shell/index.js';
import { admin, longWait, read } from './admin.js';

/** @import { Catalog, Names, Outline, Version } from './types.js' */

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

/** @param {unknown} error */
const isMissing = (error) => error instanceof ApiError && ['CATALOG_NOT_FOUND', 'CATALOG_UNREADABLE'].includes(error.code);

/**
 * A catalog without its cards, of which a long history could need too many. It is empty for a version
 * that is unknown or unreadable, so that its opens can still be shown, by their chest's id.
 * @param {string} version @param {{signal: AbortSignal}} page @returns {Promise<Outline>}
 */
export async function outlineAt(version, { signal }) {
  try {
    const { chests, rarities, currencies } = outlines.get(version) ?? known.get(version)
      ?? await admin('GET', versionPath(version), { signal, timeout: longWait });
    outlines.set(version, { chests, rarities, currencies });
    return { chests, rarities, currencies };
  } catch (error) {
    if (isMissing(error)) return { chests: [], rarities: [] };
    throw error;
  }
}

/** @param {{signal: AbortSignal}} page @returns {Promise<Version>} */
export const liveVersion = async (page) => (await read('/catalog/versions?limit=1', page)).items[0];

/** @param {{signal: AbortSignal}} page */
export const liveCatalog = async (page) => catalogAt((await liveVersion(page)).version, page);

/** @param {{signal: AbortSignal}} page */
export const liveOutline = async (page) => outlineAt((await liveVersion(page)).version, page);

/** It is empty if the catalog is unreadable, and cards then go by their ids. @param {{signal: AbortSignal}} page @returns {Promise<Names>} */
export const liveNames = (page) => liveCatalog(page).catch((error) => (isMissing(error) ? { cards: [] } : Promise.reject(error)));

/** @param {Outline} catalog @param {string} id */
export const chestName = (catalog, id) => catalog.chests.find((chest) => chest.id === id)?.name ?? id;

/**
 * A rarity is named by its id, as in the catalog file.
 * @param {{rarities: {id: string}[]}} catalog @param {string} rarity @param {import('../shell/index.js').Child} [label]
 */
export const rarityTag = (catalog, rarity, label = rarity) =>
  h('span', { class: ['rarity', tierOf(/** @type {Catalog} */ (catalog), rarity)] }, h('span', null, label));
