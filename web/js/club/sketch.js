// A position in flat colours. A browser cannot paint a hundred boards of grain and shaded stones as fast as they change.

import { UNIT } from "../board/geometry.js";
import { emptyBoard } from "../board/thumbnail.js";
import { cellAt } from "../lib/cells.js";
import { svg } from "../lib/dom.js";

/** @import { Surface } from "../../protocol.js" */

/**
 * @param {string[]} rows
 * @param {Surface} surface
 */
export function sketch(rows, surface) {
  // Each is a line of no length, whose cap makes the shape.
  const dots = { black: "", white: "", hole: "" };
  for (let row = 0; row < rows.length; row++) {
    for (let column = 0; column < rows[row].length; column++) {
      const cell = cellAt(rows, [column, row]);
      if (cell !== "empty") dots[cell] += `M${column * UNIT} ${row * UNIT}h0`;
    }
  }
  const picture = emptyBoard(rows, surface, surface === "baize");
  picture.classList.add("sketch");
  for (const [cell, d] of Object.entries(dots)) picture.append(svg("path", { class: `${cell}-dots`, d }));
  return picture;
}
