// How one cell of a minefield looks, and how it is read out.

import { html } from "../lib/dom.js";
import { text } from "../lib/text.js";

/**
 * @typedef {object} Tile
 * @property {string} classes
 * @property {string} content What is written on it.
 * @property {string} label What a screen reader says of it.
 * @property {string} [style]
 */

const HIDDEN = { classes: "covered", content: "", label: text("page-tile-hidden") };
const FLAG = { classes: "covered flag", content: "", label: text("page-tile-flag") };
const BLANK = { classes: "", content: "", label: text("page-tile-blank") };

/**
 * @param {string} symbol As in a view's `rows`.
 * @returns {Tile}
 */
export function plainTile(symbol) {
  if (symbol === "?") return HIDDEN;
  if (symbol === "F") return FLAG;
  if (symbol === "0") return BLANK;
  return { classes: `n${symbol}`, content: symbol, label: symbol };
}

/**
 * A small picture of a position.
 * @param {string[]} rows
 */
export function tilesPicture(rows) {
  const picture = html("div", { class: "thumbnail tiles", "aria-hidden": "true" });
  for (const row of rows) {
    const line = html("div");
    for (const symbol of row) {
      const { classes, content } = plainTile(symbol);
      line.append(html("div", { class: `tile ${classes}` }, content));
    }
    picture.append(line);
  }
  picture.style.setProperty("--columns", String(Math.max(rows[0].length, rows.length)));
  return picture;
}
