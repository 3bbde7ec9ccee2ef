// What a click or a drag does with each kind of mark.

import { drawMark, drawStroke } from "../../board/markup.js";
import { svg } from "../../lib/dom.js";
import { isSamePoint } from "../../lib/points.js";

/** @import { Point, Shape } from "../../../protocol.js" */
/** @import { Tool } from "../../board/input.js" */
/** @import { ToolTarget } from "./target.js" */

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"];

/**
 * @param {ToolTarget} target
 * @returns {Record<string, Tool>}
 */
export function markTools(target) {
  /** @param {(index: number) => string} labelAt */
  function firstUnused(labelAt) {
    const used = new Set(target.shown().notes.marks.map(({ label }) => label));
    let index = 0;
    while (used.has(labelAt(index))) index++;
    return labelAt(index);
  }
  // After the letters come A1, A2 and so on.
  const nextLetter = () => firstUnused((index) => LETTERS[index] ?? `A${index - LETTERS.length + 1}`);
  const nextNumber = () => firstUnused((index) => String(index + 1));
  return {
    triangle: markTool(target, "triangle"),
    square: markTool(target, "square"),
    circle: markTool(target, "circle"),
    cross: markTool(target, "cross"),
    letter: markTool(target, "label", nextLetter),
    number: markTool(target, "label", nextNumber),
    arrow: arrowTool(target),
  };
}

/**
 * A click puts the mark on a point, or takes it off again.
 * @param {ToolTarget} target
 * @param {Shape} shape
 * @param {() => string} [nextLabel]
 * @returns {Tool}
 */
function markTool(target, shape, nextLabel) {
  /** @param {Point} point */
  const isMarked = (point) =>
    target.shown().notes.marks.some((mark) => mark.shape === shape && isSamePoint(mark.point, point));
  return {
    preview(point) {
      if (isMarked(point)) return [];
      return [svg("g", { class: "ghost" }, drawMark({ point, shape, label: nextLabel?.() }, target.cellAt(point)))];
    },
    click(point) {
      if (isMarked(point)) target.change({ type: "mark", point, shape: null });
      else target.change({ type: "mark", point, shape, label: nextLabel?.() });
    },
    erase: (point) => erase(target, point),
  };
}

/**
 * A drag, or a click on each end, draws an arrow or takes it off again.
 * @param {ToolTarget} target
 * @returns {Tool}
 */
function arrowTool(target) {
  return {
    clickStartsDrag: true,
    preview: (point) => [svg("g", { class: "ghost" }, drawStroke(point, point, false))],
    click() {},
    erase: (point) => erase(target, point),
    drag: {
      lifts: false,
      startsAt: () => true,
      preview: (from, _, to) => [drawStroke(from, to ?? from, to !== null && !isSamePoint(from, to))],
      drop(from, to) {
        const { arrows } = target.shown().notes;
        const exists = arrows.some(([tail, head]) => isSamePoint(tail, from) && isSamePoint(head, to));
        target.change({ type: "arrow", from, to, present: !exists });
      },
    },
  };
}

/**
 * @param {ToolTarget} target
 * @param {Point} point
 */
function erase(target, point) {
  const { marks, arrows } = target.shown().notes;
  if (marks.some((mark) => isSamePoint(mark.point, point))) target.change({ type: "mark", point, shape: null });
  for (const [from, to] of arrows) {
    if (isSamePoint(from, point) || isSamePoint(to, point)) target.change({ type: "arrow", from, to, present: false });
  }
}
