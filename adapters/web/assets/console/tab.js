// What this tab alone remembers: it outlives a reload, but not the tab. Where
// sessionStorage is blocked, it lasts as long as the page.

const prefix = 'baule.console.';

/** @type {Map<string, unknown>} */
const kept = new Map();

/** @param {string} key @returns {any} the value, or null */
export function recall(key) {
  if (kept.has(key)) return kept.get(key);
  try {
    return JSON.parse(sessionStorage.getItem(prefix + key) ?? 'null');
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value null forgets it */
export function remember(key, value) {
  try {
    if (value === null) sessionStorage.removeItem(prefix + key);
    else sessionStorage.setItem(prefix + key, JSON.stringify(value));
    kept.delete(key);
  } catch {
    kept.set(key, value);
  }
}

/** The keys that outlived a reload. */
export function rememberedKeys() {
  try {
    return Object.keys(sessionStorage).filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
  } catch {
    return [];
  }
}
