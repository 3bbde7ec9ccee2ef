// What a click or a drag does with each way of placing stones.

import { carried, ghost } from "../../board/overlay.js";
import { isStone, opponent } from "../../lib/cells.js";

/** @import { Cell, Color, Point } from "../../../protocol.js" */
/** @import { Drag, Tool } from "../../board/input.js" */
/** @import { ToolTarget } from "./target.js" */

/**
 * @param {ToolTarget} table
 * @returns {Record<string, Tool>}
 */
export function stoneTools(table) {
  /** @type {(color: Color, isOther: boolean) => Color} */
  const pick = (color, isOther) => (isOther ? opponent(color) : color);
  /** @type {(type: "set" | "set_up", color: Color) => Tool} */
  const only = (type, color) =>
    placing(table, type, (under, isOther) => (under === pick(color, isOther) ? "empty" : pick(color, isOther)));
  return {
    // Where nothing is captured, taking stones off is half of the game, so a click on one does it.
    alternate: placing(table, "set", (under, isOther) =>
      under === "empty" ? pick(table.shown().next, isOther) : table.captures() ? under : "empty",
    ),
    black: only("set", "black"),
    white: only("set", "white"),
    erase: placing(table, "set", () => "empty"),
    "set-up-black": only("set_up", "black"),
    "set-up-white": only("set_up", "white"),
  };
}

/**
 * @param {ToolTarget} table
 * @param {"set" | "set_up"} type
 * @param {(under: Cell, isOther: boolean) => Cell} choose What a click leaves on a point.
 * @returns {Tool}
 */
function placing(table, type, choose) {
  /** @type {(point: Point, cell: Cell) => void} */
  const set = (point, cell) => {
    if (cell !== table.cellAt(point)) table.edit({ type, point, cell });
  };
  return {
    preview(point, isOther) {
      const under = table.cellAt(point);
      return choose(under, isOther) === under ? [] : [ghost(point, choose(under, isOther), under)];
    },
    click: (point, isOther) => set(point, choose(table.cellAt(point), isOther)),
    erase: (point) => set(point, "empty"),
    drag: type === "set" ? moving(table) : undefined,
  };
}

/**
 * @param {ToolTarget} table
 * @returns {Drag}
 */
function moving({ cellAt, edit }) {
  return {
    lifts: true,
    startsAt: (from) => cellAt(from) !== "empty",
    preview(from, place, to) {
      const stone = cellAt(from);
      if (!isStone(stone)) return [];
      return [...(to && cellAt(to) === "empty" ? [ghost(to, stone, "empty")] : []), carried(place, stone)];
    },
    // Dropped on another stone, it goes back: that is nearly always a slip.
    drop(from, to) {
      if (cellAt(to) === "empty") edit({ type: "drag", from, to });
    },
  };
}
