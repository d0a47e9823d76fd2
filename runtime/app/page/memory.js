// What this browser remembers. Where it refuses to, that lasts as long as the page.

/** @type {Map<string, string>} */
const own = new Map();

/** @param {string} key */
export function remembered(key) {
  try {
    return own.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  own.set(key, value);
  try {
    localStorage.setItem(key, value);
  } catch {
    // None of it is more than a convenience.
  }
}
