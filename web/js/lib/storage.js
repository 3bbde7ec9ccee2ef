// This browser's memory. Where storage is blocked or full, values last until the page closes.

const PREFIX = "boardroom.";

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function load(key, fallback) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key) ?? fallback);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value `null` forgets the key.
 */
export function save(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** @param {string} start */
export function keysStartingWith(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * Whether a value outlasts this page.
 * @param {string} key
 */
export function isKept(key) {
  return !unsaved.has(key);
}

/**
 * @param {string} key
 * @param {() => void} action
 */
export function onChangeInOtherTab(key, action) {
  addEventListener("storage", (event) => {
    if (event.key === PREFIX + key) action();
  });
}

/**
 * What this tab alone remembers, through a reload.
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function loadForTab(key, fallback) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function saveForTab(key, value) {
  try {
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The page knows it for as long as it is open.
  }
}
