// What a click or a drag does with each kind of mark.

import { drawMark, drawStroke } from "../../board/markup.js";
import { svg } from "../../lib/dom.js";
import { isSamePoint } from "../../lib/points.js";

/** @import { Mark, Point, Shape } from "../../../protocol.js" */
/** @import { Tool } from "../../board/input.js" */
/** @import { ToolTarget } from "./target.js" */

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"];

/**
 * @param {ToolTarget} table
 * @returns {Record<string, Tool>}
 */
export function markTools(table) {
  /** @param {(index: number) => string} nth */
  const firstFree = (nth) => () => {
    const used = new Set(table.shown().notes.marks.map(({ label }) => label));
    let index = 0;
    while (used.has(nth(index))) index++;
    return nth(index);
  };
  return {
    triangle: marking(table, "triangle"),
    square: marking(table, "square"),
    circle: marking(table, "circle"),
    cross: marking(table, "cross"),
    letter: marking(
      table,
      "label",
      firstFree((index) => LETTERS[index] ?? `A${index - LETTERS.length + 1}`),
    ),
    number: marking(
      table,
      "label",
      firstFree((index) => String(index + 1)),
    ),
    arrow: pointing(table),
  };
}

/**
 * A click puts the mark on a point, or takes it off again.
 * @param {ToolTarget} table
 * @param {Shape} shape
 * @param {() => string} [nextLabel]
 * @returns {Tool}
 */
function marking(table, shape, nextLabel) {
  /** @type {(point: Point) => Mark | null} */
  const wanted = (point) =>
    table.shown().notes.marks.some((mark) => mark.shape === shape && isSamePoint(mark.point, point))
      ? null
      : { point, shape, label: nextLabel?.() };
  return {
    preview(point) {
      const mark = wanted(point);
      return mark ? [svg("g", { class: "ghost" }, drawMark(mark, table.cellAt(point)))] : [];
    },
    click: (point) => table.annotate({ type: "mark", ...(wanted(point) ?? { point, shape: null }) }),
    erase: (point) => erase(table, point),
  };
}

/**
 * A drag, or a click on each end, draws an arrow or takes it off again.
 * @param {ToolTarget} table
 * @returns {Tool}
 */
function pointing(table) {
  return {
    clickPicksUp: true,
    preview: (point) => [svg("g", { class: "ghost" }, drawStroke(point, point, false))],
    click() {},
    erase: (point) => erase(table, point),
    drag: {
      lifts: false,
      startsAt: () => true,
      preview: (from, _, to) => [drawStroke(from, to ?? from, to !== null && !isSamePoint(from, to))],
      drop(from, to) {
        const exists = table
          .shown()
          .notes.arrows.some(([tail, head]) => isSamePoint(tail, from) && isSamePoint(head, to));
        table.annotate({ type: "arrow", from, to, present: !exists });
      },
    },
  };
}

/**
 * @param {ToolTarget} table
 * @param {Point} point
 */
function erase(table, point) {
  const { marks, arrows } = table.shown().notes;
  if (marks.some((mark) => isSamePoint(mark.point, point))) table.annotate({ type: "mark", point, shape: null });
  for (const [from, to] of arrows) {
    if (isSamePoint(from, point) || isSamePoint(to, point)) table.annotate({ type: "arrow", from, to, present: false });
  }
}
