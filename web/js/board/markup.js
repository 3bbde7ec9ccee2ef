// What is written over the stones: marks, labels, arrows, move numbers, variations and the last move.

import { cellAt } from "../lib/cells.js";
import { svg } from "../lib/dom.js";
import { isSamePoint } from "../lib/points.js";
import { text } from "../lib/text.js";
import { drawCandidate, drawLineStone, drawLostStones } from "./analysis.js";
import { UNIT } from "./geometry.js";
import { at } from "./overlay.js";

/** @import { Cell, Color, Forbidden, Mark, Point } from "../../protocol.js" */
/** @import { CandidateMark, LineStone, Owner } from "./analysis.js" */

/**
 * @typedef {object} Markup
 * @property {Point | null} last
 * @property {Mark[]} marks
 * @property {[Point, Point][]} arrows
 * @property {[Point, Point][]} lines
 * @property {{ point: Point, number: number }[]} numbers
 * @property {{ point: Point, color: Color }[]} variations The moves that follow, where there is a choice.
 * @property {Point[]} legal
 * @property {Forbidden[]} forbidden
 * @property {Point[]} changed Where stones were just moved from and to.
 * @property {Point[]} selected
 * @property {Point[]} dead
 * @property {Point[][]} territories Black's, then White's.
 * @property {Point[]} winningLine
 * @property {{ point: Point, text: string }[]} values Best first.
 * @property {Point | null} best An engine's choice.
 * @property {Point[]} hinted A right move is among them.
 * @property {Owner[]} owners
 * @property {CandidateMark[]} candidates
 * @property {LineStone[]} line How play should go after one of them.
 */

/** @type {Markup} */
export const NO_MARKUP = {
  last: null,
  marks: [],
  arrows: [],
  lines: [],
  numbers: [],
  variations: [],
  legal: [],
  forbidden: [],
  changed: [],
  selected: [],
  dead: [],
  territories: [],
  winningLine: [],
  values: [],
  best: null,
  hinted: [],
  owners: [],
  candidates: [],
  line: [],
};

const SHAPES = {
  triangle: "M0-31L28 18H-28z",
  square: "M-23-23H23V23H-23z",
  circle: "M-28 0a28 28 0 1 0 56 0 28 28 0 1 0-56 0",
  cross: "M-22-22L22 22M22-22L-22 22",
};

/**
 * @param {Markup} markup
 * @param {string[]} rows
 */
export function drawMarkup(markup, rows) {
  const { last, winningLine, values } = markup;
  const parts = markup.marks.map((mark) => drawMark(mark, cellAt(rows, mark.point)));

  // A point shows one thing. What a person wrote there comes first, and then the layers in the order below.
  const taken = new Set(markup.marks.map(({ point }) => String(point)));
  /** @type {(point: Point, element: SVGElement) => void} */
  const addIfFree = (point, element) => {
    if (taken.has(String(point))) return;
    taken.add(String(point));
    parts.push(at(point, element));
  };

  for (const [side, points] of markup.territories.entries()) {
    const className = side === 0 ? "territory black" : "territory white";
    for (const point of points) addIfFree(point, svg("path", { class: className, d: "M-16-16H16V16H-16z" }));
  }
  if (markup.territories.length === 0) parts.unshift(...drawLostStones(markup.owners, rows));
  for (const lineStone of markup.line) addIfFree(lineStone.point, drawLineStone(lineStone));
  // A ring around whatever else the point shows.
  if (markup.best) parts.push(at(markup.best, svg("circle", { class: "best", r: 34 })));
  for (const point of markup.hinted) parts.push(at(point, svg("circle", { class: "best", r: 34 })));
  for (const point of markup.selected) {
    parts.push(
      at(point, svg("circle", { class: "selected halo", r: 44 }), svg("circle", { class: "selected", r: 44 })),
    );
  }
  for (const { point } of markup.forbidden) {
    addIfFree(point, svg("path", { class: "forbidden", d: "M-17-17L17 17M17-17L-17 17" }));
  }
  for (const value of values) {
    const group = svg("g", { class: "value" }, svg("text", { "font-size": 30 }, value.text.replace("~", "")));
    group.classList.toggle("top", value.text === values[0].text);
    group.classList.toggle("estimate", isEstimate(value.text));
    addIfFree(value.point, group);
  }
  if (markup.line.length === 0) {
    for (const candidate of markup.candidates) addIfFree(candidate.point, drawCandidate(candidate));
  }
  for (const { point, number } of markup.numbers) {
    const className = `mark number on-${cellAt(rows, point)} ${isSamePoint(point, last) ? "latest" : ""}`;
    addIfFree(point, svg("g", { class: className }, drawLabel(String(number), 46)));
  }
  // A dot, since a ring would be taken for the circle mark.
  if (last) addIfFree(last, svg("circle", { class: `mark last-move on-${cellAt(rows, last)}`, r: 10 }));
  for (const point of markup.changed) {
    addIfFree(point, svg("circle", { class: `mark last-move changed on-${cellAt(rows, point)}`, r: 10 }));
  }
  for (const { point, color } of markup.variations) {
    addIfFree(point, svg("circle", { class: "variation", r: 29, fill: color }));
  }
  for (const point of markup.legal) addIfFree(point, svg("circle", { class: "legal", r: 12 }));

  for (const [from, to] of markup.lines) parts.push(drawStroke(from, to, false));
  for (const [from, to] of markup.arrows) parts.push(drawStroke(from, to, true));
  if (winningLine.length > 0) parts.push(drawStroke(winningLine[0], winningLine[winningLine.length - 1], false));
  return parts;
}

/**
 * @param {Mark} mark
 * @param {Cell} under
 */
export function drawMark({ point, shape, label = "" }, under) {
  const group = svg("g", { class: `mark on-${under}` });
  if (shape === "label") {
    // The board's lines would run through the letters.
    if (under === "empty") group.append(svg("circle", { class: "clearing", r: 36 }));
    group.append(drawLabel(label, 60));
  } else {
    group.append(svg("path", { d: SHAPES[shape] }));
  }
  return at(point, group);
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {boolean} hasHead
 */
export function drawStroke(from, to, hasHead) {
  const x = to[0] * UNIT;
  const y = to[1] * UNIT;
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  /** @param {number} side */
  const barb = (side) => `${x - 36 * Math.cos(angle + side)} ${y - 36 * Math.sin(angle + side)}`;
  let d = `M${from[0] * UNIT} ${from[1] * UNIT}L${x} ${y}`;
  if (hasHead) d += `M${barb(-0.5)}L${x} ${y}L${barb(0.5)}`;
  // The first path is a halo, so that the second shows on black stones too.
  return svg("g", { class: "stroke" }, svg("path", { d }), svg("path", { d }));
}

/**
 * What a screen reader says of the marked points. Of two for one point, the later counts.
 * @param {Markup} markup
 */
export function describeMarkup(markup) {
  /** @type {[Point, string][]} */
  const descriptions = [];
  /** @type {(points: Point[], words: string) => void} */
  const describe = (points, words) => {
    for (const point of points) descriptions.push([point, words]);
  };
  describe(markup.changed, text("page-point-changed"));
  describe(markup.legal, text("page-point-playable"));
  for (const value of markup.values) describe([value.point], describeValue(value.text));
  for (const { point, loss, isBest } of markup.candidates) {
    describe([point], isBest ? text("page-point-best") : text("page-point-candidate", { loss }));
  }
  describe(markup.territories[0] ?? [], text("page-point-black-territory"));
  describe(markup.territories[1] ?? [], text("page-point-white-territory"));
  for (const { point, reason } of markup.forbidden) describe([point], text("page-point-forbidden", { reason }));
  describe(markup.dead, text("page-point-dead"));
  describe(markup.winningLine, text("page-point-winning"));
  if (markup.best) describe([markup.best], text("page-point-suggested"));
  for (const { point, shape, label = "" } of markup.marks) describe([point], text("page-point-mark", { shape, label }));
  describe(markup.hinted, text("page-point-hinted"));
  describe(markup.selected, text("page-point-selected"));
  return descriptions;
}

/** @param {string} value As in a view: `+4` if it is exact, and `~+4` if not. */
export function isEstimate(value) {
  return value.startsWith("~");
}

/** @param {string} value */
function describeValue(value) {
  if (isEstimate(value)) return text("page-point-estimate", { value: value.slice(1) });
  return text("page-point-value", { value });
}

/**
 * @param {string} label
 * @param {number} size For one or two characters. More are made smaller, to fit on a stone.
 */
function drawLabel(label, size) {
  return svg("text", { "font-size": Math.min(size, 125 / [...label].length) }, label);
}
