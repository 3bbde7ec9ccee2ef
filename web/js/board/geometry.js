// Where the lines of a board fall, in CSS pixels.

import { clamp } from "../lib/numbers.js";

/** @import { Point } from "../../protocol.js" */

/** Stones are drawn on a grid of this many units a point, and scaled as a whole. */
export const UNIT = 100;

const LARGEST_CELL = 104;
/** Below this, coordinates are on two sides only, to leave the room to the stones. */
const ROOMY_CELL = 24;
const FINGER_CELL = 48;

/**
 * @typedef {object} Geometry
 * @property {number} columns
 * @property {number} rows
 * @property {number} cell From one line to the next: a whole number of screen pixels, so that all lines look alike.
 * @property {number} left The first column's centre.
 * @property {number} top The first row's centre.
 * @property {number} width
 * @property {number} height
 * @property {number} band The strip outside the stones that holds coordinates.
 * @property {number} line A line's thickness.
 * @property {boolean} isRoomy
 */

/**
 * The largest board that fits, times `zoom`.
 * @param {number} columns
 * @param {number} rows
 * @param {{ width: number, height: number }} space
 * @param {number} zoom
 * @param {boolean} isForFingers Its points should be as large as they can, up to a child's finger.
 * @returns {Geometry}
 */
export function fit(columns, rows, space, zoom, isForFingers = false) {
  const pixel = 1 / devicePixelRatio;
  /** @param {number} length Rounded down to whole screen pixels. The 0.001 makes up for floating-point error. */
  const snap = (length) => Math.floor(length / pixel + 0.001) * pixel;
  /** @param {number} margins */
  const cellWithin = (margins) => Math.min((space.width - margins) / columns, (space.height - margins) / rows);

  const isRoomy = cellWithin(48) >= (isForFingers ? FINGER_CELL : ROOMY_CELL);
  const band = isRoomy ? clamp(Math.round(cellWithin(48) * 0.55), 22, 32) : 14;
  const farBand = isRoomy ? band : 4;
  const cell = Math.max(2, snap(Math.min(LARGEST_CELL, cellWithin(band + farBand)) * zoom));
  const line = Math.max(pixel, snap(cell < ROOMY_CELL ? 0.7 : 1));

  /** @type {(count: number, available: number) => { start: number, length: number }} */
  const along = (count, available) => {
    const length = count * cell + band + farBand;
    // What rounding left over goes to the margins, so that the wood still meets the edge of a phone.
    const leftOver = available - length;
    const spare = leftOver > 0 && leftOver <= count * pixel ? leftOver : 0;
    // A line is crisp when its edge, not its middle, falls between two pixels.
    const start = snap(band + spare / 2 + (cell - line) / 2) + line / 2;
    return { start, length: length + spare };
  };
  const across = along(columns, space.width);
  const down = along(rows, space.height);
  return {
    columns,
    rows,
    cell,
    left: across.start,
    top: down.start,
    width: across.length,
    height: down.length,
    band,
    line,
    isRoomy,
  };
}

/**
 * The point nearest to a place on the board, if it is within half a cell.
 * @param {Geometry} geometry
 * @param {number} x
 * @param {number} y
 * @returns {Point | null}
 */
export function pointAt({ columns, rows, cell, left, top }, x, y) {
  const column = Math.floor((x - left) / cell + 0.5);
  const row = Math.floor((y - top) / cell + 0.5);
  if (column < 0 || column >= columns || row < 0 || row >= rows) return null;
  return [column, row];
}
