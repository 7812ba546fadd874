// What the tabs of one browser share. Where localStorage is blocked or full, a
// value lasts as long as the page.

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @param {string} key @returns {any} the stored value, or null */
export function load(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(`baule.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value null removes it */
export function save(key, value) {
  try {
    if (value === null) localStorage.removeItem(`baule.${key}`);
    else localStorage.setItem(`baule.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** Calls back when another tab changes the key. @param {string} key @param {() => void} listener */
export function watch(key, listener) {
  addEventListener('storage', (event) => {
    if (event.key === null || event.key === `baule.${key}`) listener();
  });
}
