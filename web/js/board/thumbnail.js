import { cellAt } from "../lib/cells.js";
import { svg } from "../lib/dom.js";
import { UNIT } from "./geometry.js";
import { piece } from "./stones.js";

/** @import { Surface } from "../../protocol.js" */

/**
 * A small picture of a position. The page must hold `stonePaints`.
 * @param {string[]} rows
 * @param {Surface} surface
 * @param {boolean} hasSquares
 */
export function thumbnail(rows, surface, hasSquares = surface === "baize") {
  const picture = emptyBoard(rows, surface, hasSquares);
  for (let row = 0; row < rows.length; row++) {
    for (let column = 0; column < rows[row].length; column++) {
      picture.append(...piece([column, row], cellAt(rows, [column, row]), surface));
    }
  }
  return picture;
}

/**
 * @param {string[]} rows
 * @param {Surface} surface
 * @param {boolean} hasSquares
 */
export function emptyBoard(rows, surface, hasSquares) {
  // Squares have a line on each side of a piece, where a Go board has one through it.
  const start = hasSquares ? -UNIT / 2 : 0;
  const width = (rows[0].length - 1) * UNIT - 2 * start;
  const height = (rows.length - 1) * UNIT - 2 * start;
  const margin = hasSquares ? Math.max(width, height) / 24 : UNIT * 0.85;
  const viewBox = `${start - margin} ${start - margin} ${width + 2 * margin} ${height + 2 * margin}`;
  const picture = svg("svg", { class: `thumbnail ${surface}`, viewBox, "aria-hidden": "true" });

  if (surface === "baize") picture.append(svg("rect", { class: "cloth", x: start, y: start, width, height }));
  const lines = [];
  for (let x = start; x <= start + width; x += UNIT) lines.push(`M${x} ${start}v${height}`);
  for (let y = start; y <= start + height; y += UNIT) lines.push(`M${start} ${y}h${width}`);
  picture.append(svg("path", { class: "lines", d: lines.join(""), "stroke-width": 3.5 }));
  return picture;
}
