import { html } from "./dom.js";

/**
 * Hands a file to the browser as a download.
 * @param {Blob} content
 * @param {string} name
 */
export function saveFile(content, name) {
  const href = URL.createObjectURL(content);
  html("a", { href, download: name }).click();
  // Not at once, since the browser may not have begun to read it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
