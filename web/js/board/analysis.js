// What an engine's evaluation draws on the board: who will own each point, the candidates, and the line of one.

import { cellAt, isStone } from "../lib/cells.js";
import { svg } from "../lib/dom.js";
import { UNIT } from "./geometry.js";
import { at } from "./overlay.js";
import { stone } from "./stones.js";

/** @import { Color, Point } from "../../protocol.js" */

/** @typedef {{ point: Point, tenths: number }} Owner From 10 if the point is surely Black's, to -10 for White's. */
/** @typedef {{ point: Point, loss: number, isBest: boolean }} CandidateMark */
/** @typedef {{ point: Point, color: Color, number: number }} LineStone */

/** How dark or light a point is shaded that is surely one side's. */
const DEEPEST_SHADE = { black: 0.5, white: 0.7 };

/** In tenths. A stone whose point is so likely to be the other side's is marked as lost. */
const LIKELY_LOST = 4;

/** In points. A candidate that loses less than the first is good, and one that loses less than the second is fair. */
const GRADES = [1, 3];

/**
 * The shading under the stones. Points of one shade make one shape, so that no seams show between them.
 * @param {Owner[]} owners
 */
export function drawShading(owners) {
  /** @type {Map<number, string>} */
  const shapes = new Map();
  for (const { point, tenths } of owners) {
    const square = `M${(point[0] - 0.5) * UNIT} ${(point[1] - 0.5) * UNIT}h${UNIT}v${UNIT}h${-UNIT}z`;
    if (tenths !== 0) shapes.set(tenths, (shapes.get(tenths) ?? "") + square);
  }
  return [...shapes].map(([tenths, d]) => {
    const color = tenths > 0 ? "black" : "white";
    return svg("path", { class: `shade ${color}`, d, opacity: (DEEPEST_SHADE[color] * Math.abs(tenths)) / 10 });
  });
}

/**
 * A stone hides its point's shade, so one that will be captured gets a square of its captor's colour.
 * @param {Owner[]} owners
 * @param {string[]} rows
 */
export function drawLostStones(owners, rows) {
  const parts = [];
  for (const { point, tenths } of owners) {
    const captor = tenths > 0 ? "black" : "white";
    const cell = cellAt(rows, point);
    if (isStone(cell) && cell !== captor && Math.abs(tenths) >= LIKELY_LOST) {
      parts.push(at(point, svg("path", { class: `territory ${captor}`, d: "M-16-16H16V16H-16z" })));
    }
  }
  return parts;
}

/** @param {CandidateMark} candidate */
export function drawCandidate({ loss, isBest }) {
  const label = lossText(loss);
  return svg(
    "g",
    { class: `candidate ${grade(loss, isBest)}` },
    svg("circle", { r: 46 }),
    svg("text", { "font-size": label.length > 3 ? 38 : 46 }, label),
  );
}

/** @param {LineStone} lineStone */
export function drawLineStone({ color, number }) {
  const label = svg("g", { class: `mark number on-${color}` }, svg("text", { "font-size": 46 }, String(number)));
  return svg("g", { class: "line-stone" }, stone([0, 0], color), label);
}

/**
 * As in `0`, `-0.4` and `-12`.
 * @param {number} loss
 */
export function lossText(loss) {
  if (loss === 0) return "0";
  return `-${loss < 10 ? loss.toFixed(1) : Math.round(loss)}`;
}

/**
 * @param {number} loss
 * @param {boolean} isBest
 */
export function grade(loss, isBest) {
  if (isBest) return "top";
  if (loss < GRADES[0]) return "good";
  return loss < GRADES[1] ? "fair" : "poor";
}
