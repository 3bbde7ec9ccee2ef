/** Gives Node an empty `localStorage` and `sessionStorage`. */
export function resetLocalStorage() {
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(globalThis, name, { value: emptyStorage(), configurable: true });
  }
}

/** As in a browser, its own keys are those of its items. */
function emptyStorage() {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem(key, value) {
      storage[key] = value;
    },
    removeItem(key) {
      delete storage[key];
    },
  });
  return storage;
}
