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

/** Tells whether the value will outlast the page. @param {string} key @param {unknown} value null removes it */
export function save(key, value) {
  try {
    if (value === null) localStorage.removeItem(`baule.${key}`);
    else localStorage.setItem(`baule.${key}`, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

/** Calls back when another tab changes the key. @param {string} key @param {() => void} listener */
export function watch(key, listener) {
  addEventListener('storage', (event) => {
    if (event.key === null || event.key === `baule.${key}`) listener();
  });
}

/** @returns {import('../sdk/orders.js').Store} */
function openStore() {
  try {
    const local = localStorage;
    return {
      get: (name) => local.getItem(`baule.${name}`),
      set: (name, value) => local.setItem(`baule.${name}`, value),
      delete: (name) => local.removeItem(`baule.${name}`),
      keys: () => Object.keys(local).filter((name) => name.startsWith('baule.')).map((name) => name.slice('baule.'.length)),
    };
  } catch {
    // Where storage is blocked, nothing outlasts the page, the sign-in included.
    return new Map();
  }
}

/** The same storage, for orders: a full one throws. */
export const sharedStore = openStore();
