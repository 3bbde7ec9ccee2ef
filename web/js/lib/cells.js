// Reading the `rows` of a view.

/** @import { Cell, Color, Point } from "../../protocol.js" */

/** @type {Record<Cell, string>} */
export const SYMBOLS = { empty: ".", black: "B", white: "W", hole: "#" };

/** @param {Color} color */
export function opponent(color) {
  return color === "black" ? "white" : "black";
}

/**
 * @param {string[]} rows
 * @param {Point} point
 * @returns {Cell}
 */
export function cellAt(rows, [column, row]) {
  const symbol = rows[row]?.[column];
  return symbol === "B" ? "black" : symbol === "W" ? "white" : symbol === "#" ? "hole" : "empty";
}

/**
 * @param {Cell} cell
 * @returns {cell is Color}
 */
export function isStone(cell) {
  return cell === "black" || cell === "white";
}
