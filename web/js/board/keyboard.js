import { clamp } from "../lib/numbers.js";

/** @import { Point } from "../../protocol.js" */
/** @import { Board } from "./board.js" */
/** @import { BoardInput } from "./input.js" */

/** @type {Record<string, Point | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Gives the board a cursor. Returns the handler for keys, which says whether it used one.
 * @param {Board} board
 * @param {BoardInput} input
 * @param {() => boolean} areArrowsTaken Whether the arrows have another use until the cursor is in sight.
 * @returns {(event: KeyboardEvent) => boolean}
 */
export function boardKeys(board, input, areArrowsTaken) {
  const grid = board.grid.element;
  /** @type {Point} */
  let cursor = [Math.floor(board.geometry.columns / 2), Math.floor(board.geometry.rows / 2)];

  /** @param {Point} step */
  const move = ([right, down]) => {
    const { columns, rows } = board.geometry;
    const [column, row] = input.point ?? cursor;
    cursor = [clamp(column + right, 0, columns - 1), clamp(row + down, 0, rows - 1)];
    input.moveTo(cursor, "keys");
    board.grid.moveCursor(cursor);
  };

  // Not on focus, which also comes from a click and from a dialog that closes.
  grid.addEventListener("keyup", ({ key }) => {
    if (key === "Tab") move([0, 0]);
  });
  grid.addEventListener("blur", () => {
    if (input.device !== "keys") return;
    input.cancelDrag();
    input.moveTo(null, "mouse");
  });

  return ({ key, shiftKey }) => {
    const arrow = ARROWS[key];
    input.isOtherColor = shiftKey;
    if (arrow) {
      if (areArrowsTaken() && input.device !== "keys") return false;
      // The first press only shows where the cursor is.
      const step = input.point ? arrow : /** @type {Point} */ ([0, 0]);
      grid.focus({ preventScroll: true });
      move(step);
      return true;
    }
    if (document.activeElement !== grid) return false;
    // Keys that are typed in words act at the cursor, and never where the mouse happens to lie.
    const hasCursor = input.device === "keys";
    if ((key === "Enter" || key === " ") && hasCursor) input.act();
    else if (key === "Delete" || key === "Backspace") input.erase();
    else if (key.toLowerCase() === "m" && hasCursor && input.point) input.startDrag(input.point);
    else if (key === "Escape" && input.dragging) input.cancelDrag();
    else if (key === "Escape" && input.device === "keys" && areArrowsTaken()) input.moveTo(null, "mouse");
    else return false;
    return true;
  };
}
