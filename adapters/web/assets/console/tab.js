// What this tab alone remembers: it outlives a reload, but not the tab. Where
// sessionStorage is blocked, it lasts as long as the page.

/** @type {Map<string, unknown>} */
const kept = new Map();

/** @param {string} key @returns {any} the value, or null */
export function recall(key) {
  if (kept.has(key)) return kept.get(key);
  try {
    return JSON.parse(sessionStorage.getItem(`baule.console.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value null forgets it */
export function remember(key, value) {
  try {
    if (value === null) sessionStorage.removeItem(`baule.console.${key}`);
    else sessionStorage.setItem(`baule.console.${key}`, JSON.stringify(value));
    kept.delete(key);
  } catch {
    kept.set(key, value);
  }
}
