/** Small notes that last as long as the tab, and that its frames share. */

/** The site's folder. One host may serve several sites, which share its storage. */
export const SITE = new URL(".", location.href).pathname;

const NOTE_PREFIX = `normaleq:${SITE} `;

/**
 * The result of using browser storage, or undefined where the browser blocks it or it is full.
 * @template T
 * @param {() => T} use
 */
export function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @type {Map<string, string>} Serves until a reload, where storage is blocked. */
const inPage = new Map();

/**
 * @param {string} name
 * @param {string} text
 */
export function remember(name, text) {
  inPage.set(name, text);
  ifAllowed(() => sessionStorage.setItem(NOTE_PREFIX + name, text));
}

/** @param {string} name */
export const recall = (name) =>
  ifAllowed(() => sessionStorage.getItem(NOTE_PREFIX + name)) ?? inPage.get(name);

/**
 * The keys that begin with a prefix.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} prefix
 */
export const keysIn = (storage, prefix) =>
  (ifAllowed(() => Object.keys(window[storage])) ?? []).filter((key) => key.startsWith(prefix));
