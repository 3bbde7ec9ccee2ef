// What is written over the stones: marks, labels, arrows, move numbers, variations and the last move.

import { cellAt } from "../lib/cells.js";
import { svg } from "../lib/dom.js";
import { UNIT } from "./geometry.js";
import { at } from "./overlay.js";

/** @import { Cell, Color, Mark, Point } from "../../protocol.js" */

/**
 * @typedef {object} Markup
 * @property {Point | null} last
 * @property {Mark[]} marks
 * @property {[Point, Point][]} arrows
 * @property {[Point, Point][]} lines
 * @property {{ point: Point, number: number }[]} numbers
 * @property {{ point: Point, color: Color }[]} variations The moves that follow, where there is a choice.
 * @property {Point[]} legal
 * @property {Point[]} dead
 * @property {Point[][]} territories Black's, then White's.
 * @property {Point[]} winningLine
 * @property {{ point: Point, text: string }[]} values Best first.
 * @property {Point | null} best An engine's choice.
 */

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
  const { last, marks, arrows, lines, numbers, variations, legal, territories, winningLine, values, best } = markup;
  // A point shows one thing, and what a person wrote there comes first.
  const taken = new Set(marks.map(({ point }) => String(point)));
  /** @param {{ point: Point }} item */
  const claims = ({ point }) => !taken.has(String(point)) && taken.add(String(point));
  return [
    ...marks.map((mark) => drawMark(mark, cellAt(rows, mark.point))),
    ...territories.flatMap((points, side) =>
      points
        .filter((point) => claims({ point }))
        .map((point) =>
          at(point, svg("path", { class: `territory ${side ? "white" : "black"}`, d: "M-16-16H16V16H-16z" })),
        ),
    ),
    ...(best ? [at(best, svg("circle", { class: "best", r: 34 }))] : []),
    ...values.filter(claims).map(({ point, text }) => {
      const className = `value ${text === values[0].text ? "top" : ""}`;
      return at(point, svg("g", { class: className }, svg("text", { "font-size": 30 }, text)));
    }),
    ...numbers.filter(claims).map(({ point, number }) => {
      const className = `mark number on-${cellAt(rows, point)} ${String(point) === String(last) ? "latest" : ""}`;
      return at(point, svg("g", { class: className }, writing(String(number), 46)));
    }),
    // A dot, since a ring would be taken for the circle mark.
    ...(last && claims({ point: last })
      ? [at(last, svg("circle", { class: `mark last-move on-${cellAt(rows, last)}`, r: 10 }))]
      : []),
    ...variations
      .filter(claims)
      .map(({ point, color }) => at(point, svg("circle", { class: "variation", r: 29, fill: color }))),
    ...legal.filter((point) => claims({ point })).map((point) => at(point, svg("circle", { class: "legal", r: 12 }))),
    ...lines.map(([from, to]) => drawStroke(from, to, false)),
    ...arrows.map(([from, to]) => drawStroke(from, to, true)),
    ...winningLine.slice(-1).map((end) => drawStroke(winningLine[0], end, false)),
  ];
}

/**
 * @param {Mark} mark
 * @param {Cell} under
 */
export function drawMark({ point, shape, label = "" }, under) {
  const parts =
    shape === "label"
      ? [...(under === "empty" ? [svg("circle", { class: "clearing", r: 36 })] : []), writing(label, 60)]
      : [svg("path", { d: SHAPES[shape] })];
  return at(point, svg("g", { class: `mark on-${under}` }, ...parts));
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {boolean} hasHead
 */
export function drawStroke(from, to, hasHead) {
  const [x, y] = [to[0] * UNIT, to[1] * UNIT];
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  /** @param {number} side */
  const barb = (side) => `${x - 36 * Math.cos(angle + side)} ${y - 36 * Math.sin(angle + side)}`;
  const d = `M${from[0] * UNIT} ${from[1] * UNIT}L${x} ${y}${hasHead ? `M${barb(-0.5)}L${x} ${y}L${barb(0.5)}` : ""}`;
  // The first path is a halo, so that the second shows on black stones too.
  return svg("g", { class: "stroke" }, svg("path", { d }), svg("path", { d }));
}

/**
 * What a screen reader says of the marked points. Of two for one point, the later counts.
 * @param {Markup} markup
 */
export function describeMarkup({
  legal,
  territories: [black = [], white = []],
  dead,
  winningLine,
  values,
  best,
  marks,
}) {
  /** @type {(points: Point[], words: string) => [Point, string][]} */
  const as = (points, words) => points.map((point) => [point, words]);
  return [
    ...as(legal, "playable"),
    ...values.flatMap(({ point, text }) => as([point], `playable, ${text.replace("~", "about ")}`)),
    ...as(black, "Black's territory"),
    ...as(white, "White's territory"),
    ...as(dead, "dead"),
    ...as(winningLine, "in the winning line"),
    ...as(best ? [best] : [], "suggested"),
    ...marks.flatMap(({ point, shape, label }) => as([point], shape === "label" ? `label ${label}` : shape)),
  ];
}

/**
 * @param {string} text
 * @param {number} size For one or two characters. More are made smaller, to fit on a stone.
 */
function writing(text, size) {
  return svg("text", { "font-size": Math.min(size, 125 / [...text].length) }, text);
}
