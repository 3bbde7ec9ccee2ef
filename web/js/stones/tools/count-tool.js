// Marking dead stones during a count.

import { ghost } from "../../board/overlay.js";
import { isStone } from "../../lib/cells.js";
import { isSamePoint } from "../../lib/points.js";

/** @import { Tool } from "../../board/input.js" */
/** @import { ToolTarget } from "./target.js" */

/**
 * @param {ToolTarget} table
 * @returns {Tool}
 */
export function countTool(table) {
  return {
    preview: (point) => (isStone(table.cellAt(point)) ? [ghost(point, "empty", table.cellAt(point))] : []),
    click(point) {
      const isDead = table.shown().dead.some((stone) => isSamePoint(stone, point));
      if (isStone(table.cellAt(point))) table.annotate({ type: "dead", point, dead: !isDead });
    },
    erase() {},
  };
}
