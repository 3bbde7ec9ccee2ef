// How someone stands with a problem, by its character in a view's `standings`.

import { html } from "../lib/dom.js";
import { text } from "../lib/text.js";

/** @type {Record<string, { name: string, sign: string, words: () => string }>} Each has a sign as well as a colour. */
export const STANDINGS = {
  "+": { name: "at-once", sign: "★", words: () => text("page-standing-at-once") },
  o: { name: "solved", sign: "✓", words: () => text("page-standing-solved") },
  x: { name: "missed", sign: "✕", words: () => text("page-standing-missed") },
  "~": { name: "started", sign: "…", words: () => text("page-standing-started") },
  "?": { name: "handed-in", sign: "?", words: () => text("page-standing-handed-in") },
  ".": { name: "untried", sign: "", words: () => text("page-standing-untried") },
  "-": { name: "left-out", sign: "–", words: () => text("page-standing-left-out") },
};

/**
 * A later version may have more.
 * @param {string} symbol
 */
export function standingOf(symbol) {
  return STANDINGS[symbol] ?? STANDINGS["."];
}

/** What the signs mean. */
export function legend() {
  const items = [..."+ox~?"].map(standingOf).map(({ name, sign, words }) => {
    return html("li", {}, html("span", { class: `standing ${name}`, "aria-hidden": "true" }, sign), words());
  });
  return html("ul", { class: "legend" }, ...items);
}
