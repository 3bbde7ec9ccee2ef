// Reading and changing the `rows` of a view.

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
  if (symbol === SYMBOLS.black) return "black";
  if (symbol === SYMBOLS.white) return "white";
  if (symbol === SYMBOLS.hole) return "hole";
  return "empty";
}

/**
 * Changes one point of `rows` in place.
 * @param {string[]} rows
 * @param {Point} point
 * @param {string} symbol
 */
export function setSymbol(rows, [column, row], symbol) {
  rows[row] = rows[row].slice(0, column) + symbol + rows[row].slice(column + 1);
}

/**
 * @param {Cell} cell
 * @returns {cell is Color}
 */
export function isStone(cell) {
  return cell === "black" || cell === "white";
}
