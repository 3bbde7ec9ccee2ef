// Marking dead stones during a count.

import { ghost } from "../../board/overlay.js";
import { isStone } from "../../lib/cells.js";
import { isSamePoint } from "../../lib/points.js";

/** @import { Tool } from "../../board/input.js" */
/** @import { ToolTarget } from "./target.js" */

/**
 * @param {ToolTarget} target
 * @returns {Tool}
 */
export function countTool(target) {
  return {
    preview(point) {
      const cell = target.cellAt(point);
      return isStone(cell) ? [ghost(point, "empty", cell)] : [];
    },
    click(point) {
      const isDead = target.shown().dead.some((stone) => isSamePoint(stone, point));
      if (isStone(target.cellAt(point))) target.change({ type: "dead", point, dead: !isDead });
    },
    erase() {},
  };
}
