/** Gives Node an empty `localStorage`. As in a browser, its own keys are those of its items. */
export function resetLocalStorage() {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem(key, value) {
      storage[key] = value;
    },
    removeItem(key) {
      delete storage[key];
    },
  });
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
}
