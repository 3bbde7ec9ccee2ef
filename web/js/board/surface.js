// The empty board: its lines or squares, and its coordinates.

import { svg } from "../lib/dom.js";
import { clamp } from "../lib/numbers.js";

/** @import { Layout, Point } from "../../protocol.js" */
/** @import { Geometry } from "./geometry.js" */

/**
 * @param {Layout} layout
 * @param {Geometry} geometry
 */
export function drawSurface(layout, geometry) {
  let parts;
  if (layout.surface === "baize") parts = drawCloth(geometry);
  else if (layout.squares) parts = drawLines([], aroundSquares(geometry));
  else parts = drawLines(layout.stars, geometry, layout.cut);
  return [...parts, drawCoordinates(layout, geometry)];
}

/**
 * Squares are the spaces of a grid with one more line each way, half a step out.
 * @param {Geometry} geometry
 * @returns {Geometry}
 */
function aroundSquares(geometry) {
  const { columns, rows, cell, left, top } = geometry;
  // A whole number of screen pixels, so that the lines stay crisp.
  const half = Math.round((cell * devicePixelRatio) / 2) / devicePixelRatio;
  return { ...geometry, columns: columns + 1, rows: rows + 1, left: left - half, top: top - half };
}

/** @param {Geometry} geometry */
function drawCloth({ columns, rows, cell, left, top, line }) {
  const x = left - cell / 2;
  const y = top - cell / 2;
  const width = columns * cell;
  const height = rows * cell;
  const lines = [];
  for (let column = 1; column < columns; column++) lines.push(`M${x + column * cell} ${y}v${height}`);
  for (let row = 1; row < rows; row++) lines.push(`M${x} ${y + row * cell}h${width}`);
  // The customary four dots, two squares in from each corner.
  const dots = [];
  if (columns >= 8) {
    for (const across of [2, columns - 2]) {
      for (const down of [2, rows - 2]) {
        dots.push(svg("circle", { class: "star", cx: x + across * cell, cy: y + down * cell, r: cell * 0.055 }));
      }
    }
  }
  return [
    svg("rect", { class: "cloth", x, y, width, height }),
    svg("path", {
      class: "lines",
      d: lines.join(""),
      "stroke-width": cell < 50 ? line : 2 * line,
      "shape-rendering": "crispEdges",
    }),
    ...dots,
  ];
}

/**
 * @param {Point[]} stars
 * @param {Geometry} geometry
 * @param {boolean[]} cut Whether the board goes on beyond the top, the right, the bottom and the left.
 */
function drawLines(stars, { columns, rows, cell, left, top, line }, cut = [false, false, false, false]) {
  const right = left + (columns - 1) * cell;
  const bottom = top + (rows - 1) * cell;
  const lines = [];
  // Where the board goes on, so do its lines for a little.
  const [up, east, down, west] = cut.map((isCut) => (isCut ? cell * 0.45 : 0));
  for (let column = 0; column < columns; column++) lines.push(`M${left + column * cell} ${top - up}V${bottom + down}`);
  for (let row = 0; row < rows; row++) lines.push(`M${left - west} ${top + row * cell}H${right + east}`);
  // A single row or column has no lines across it, so each of its points gets a short one.
  for (let column = 0; rows === 1 && column < columns; column++) {
    lines.push(`M${left + column * cell} ${top - cell / 4}v${cell / 2}`);
  }
  for (let row = 0; columns === 1 && row < rows; row++)
    lines.push(`M${left - cell / 4} ${top + row * cell}h${cell / 2}`);
  // A second line around the edge makes it bold, where there is room.
  const edges = [
    `M${left - line - west} ${top - line}H${right + line + east}`,
    `M${right + line} ${top - line - up}V${bottom + line + down}`,
    `M${left - line - west} ${bottom + line}H${right + line + east}`,
    `M${left - line} ${top - line - up}V${bottom + line + down}`,
  ];
  if (cell >= 16) lines.push(...edges.filter((_, side) => !cut[side]));
  const radius = clamp(cell * 0.1, 1.2, 5);
  return [
    svg("path", { class: "lines", d: lines.join(""), "stroke-width": line }),
    ...stars.map(([column, row]) =>
      svg("circle", { class: "star", cx: left + column * cell, cy: top + row * cell, r: radius }),
    ),
  ];
}

/**
 * @param {Layout} layout
 * @param {Geometry} geometry
 */
function drawCoordinates(layout, { columns, rows, cell, left, top, band, isRoomy }) {
  const size = clamp(Math.min(cell * 0.34, band * 0.62), 9, 14);
  // On a crowded board only every few lines are named.
  const every = Math.ceil((size * (columns > 25 ? 1.6 : 1.15)) / cell);
  const reach = cell / 2 + band * 0.47;
  const group = svg("g", { class: "coordinates", "font-size": size });
  for (let column = 0; column < columns; column += every) {
    const x = left + column * cell;
    group.append(svg("text", { x, y: top - reach }, layout.columns[column]));
    if (isRoomy) group.append(svg("text", { x, y: top + (rows - 1) * cell + reach }, layout.columns[column]));
  }
  for (let row = 0; row < rows; row += every) {
    const y = top + row * cell;
    group.append(svg("text", { x: left - reach, y }, layout.rows[row]));
    if (isRoomy) group.append(svg("text", { x: left + (columns - 1) * cell + reach, y }, layout.rows[row]));
  }
  return group;
}
