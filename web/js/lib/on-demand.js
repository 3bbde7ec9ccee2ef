import { text } from "./text.js";
import { toast } from "./toast.js";

/**
 * Uses a module that few visits need, and that is therefore left out of a room's first load.
 * @template Module
 * @param {Promise<Module>} loading From `import()`.
 * @param {(module: Module) => void} use
 */
export function whenLoaded(loading, use) {
  // A browser may remember a failed import for as long as the page is open.
  loading.then(use, () => toast(text("page-part-not-loaded")));
}
