// What the browser keeps between visits: the theme and the map, and never anything that was typed.
// A browser may refuse to keep anything, and the page works without.

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(`${location.pathname} ${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function keep(key, value) {
  try {
    localStorage.setItem(`${location.pathname} ${key}`, value);
  } catch {
    // It lasts only for this visit, then.
  }
}
