import { cellAt } from "../lib/cells.js";
import { svg } from "../lib/dom.js";
import { UNIT } from "./geometry.js";
import { piece } from "./stones.js";

/** @import { Point, Surface } from "../../protocol.js" */

/**
 * A small picture of a position. The page must hold `stonePaints`.
 * @param {string[]} rows
 * @param {Surface} surface
 */
export function thumbnail(rows, surface) {
  // Squares have a line on each side of a piece, where a Go board has one through it.
  const out = surface === "baize" ? UNIT / 2 : 0;
  const [width, height] = [rows[0].length, rows.length].map((count) => (count - 1) * UNIT + 2 * out);
  /** @param {number} length */
  const offsets = (length) => Array.from({ length: length / UNIT + 1 }, (_, index) => index * UNIT - out);
  const lines = [
    ...offsets(width).map((x) => `M${x} ${-out}v${height}`),
    ...offsets(height).map((y) => `M${-out} ${y}h${width}`),
  ];
  const points = rows.flatMap((symbols, row) =>
    Array.from(symbols, (_, column) => /** @type {Point} */ ([column, row])),
  );
  const margin = out ? width / 24 : UNIT * 0.85;
  const viewBox = `${-out - margin} ${-out - margin} ${width + 2 * margin} ${height + 2 * margin}`;
  return svg(
    "svg",
    { class: `thumbnail ${surface}`, viewBox, "aria-hidden": "true" },
    out ? svg("rect", { class: "cloth", x: -out, y: -out, width, height }) : "",
    svg("path", { class: "lines", d: lines.join(""), "stroke-width": 3.5 }),
    ...points.flatMap((point) => piece(point, cellAt(rows, point), surface)),
  );
}
