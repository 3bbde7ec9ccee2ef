// What pointing and dragging draw over the stones: previews, guides and the cursor.

import { isStone } from "../lib/cells.js";
import { svg } from "../lib/dom.js";
import { UNIT } from "./geometry.js";
import { shadow, stone } from "./stones.js";

/** @import { Cell, Color, Point } from "../../protocol.js" */
/** @import { Geometry } from "./geometry.js" */

/**
 * @param {Point} point
 * @param {SVGElement[]} parts Drawn around the origin.
 */
export function at([column, row], ...parts) {
  return svg("g", { transform: `translate(${column * UNIT} ${row * UNIT})` }, ...parts);
}

/**
 * What a click would leave on a point.
 * @param {Point} point
 * @param {Cell} cell
 * @param {Cell} under
 */
export function ghost(point, cell, under) {
  if (isStone(cell)) return stone(point, cell, "ghost");
  return at(point, svg("path", { class: `mark on-${under}`, d: "M-19-19L19 19M19-19L-19 19" }));
}

/**
 * A stone in the air. The place need not be a whole point.
 * @param {Point} place
 * @param {Color} color
 */
export function carried(place, color) {
  return svg("g", {}, shadow([place[0] + 0.08, place[1] + 0.14]), stone(place, color));
}

/**
 * Guides along a point's row and column, which show where it is even under a finger.
 * @param {Point} point
 * @param {Geometry} geometry
 */
export function crosshair([column, row], { columns, rows }) {
  const d = `M${column * UNIT} 0V${(rows - 1) * UNIT}M0 ${row * UNIT}H${(columns - 1) * UNIT}`;
  return svg("path", { class: "crosshair", d });
}

/** @param {Point} point */
export function cursor(point) {
  const d = "M-52-22V-52H-22M22-52H52V-22M52 22V52H22M-22 52H-52V22";
  return at(point, svg("path", { class: "cursor-halo", d }), svg("path", { class: "cursor", d }));
}
