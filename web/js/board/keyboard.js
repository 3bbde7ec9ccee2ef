/** @import { Point } from "../../protocol.js" */
/** @import { Board } from "./board.js" */
/** @import { BoardInput } from "./input.js" */

/** @type {Record<string, Point | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Gives the board a cursor. Returns the handler for keys, which says whether it used one.
 * @param {Board} board
 * @param {BoardInput} hand
 * @param {() => boolean} areArrowsTaken Whether the arrows have another use until the cursor is in sight.
 * @returns {(event: KeyboardEvent) => boolean}
 */
export function boardKeys(board, hand, areArrowsTaken) {
  const grid = board.grid.element;
  /** @type {Point} */
  let cursor = [board.geometry.columns >> 1, board.geometry.rows >> 1];

  /** @param {Point} step */
  const move = ([right, down]) => {
    const { columns, rows } = board.geometry;
    const [column, row] = hand.point ?? cursor;
    cursor = [Math.max(0, Math.min(columns - 1, column + right)), Math.max(0, Math.min(rows - 1, row + down))];
    hand.moveTo(cursor, "keys");
    board.grid.moveCursor(cursor);
  };

  // Not on focus, which also comes from a click and from a dialog that closes.
  grid.addEventListener("keyup", ({ key }) => key === "Tab" && move([0, 0]));
  grid.addEventListener("blur", () => {
    if (hand.means !== "keys") return;
    hand.letGo();
    hand.moveTo(null, "mouse");
  });

  return ({ key, shiftKey }) => {
    const arrow = ARROWS[key];
    hand.isOther = shiftKey;
    if (arrow) {
      if (areArrowsTaken() && hand.means !== "keys") return false;
      // The first press only shows where the cursor is.
      const step = hand.point ? arrow : /** @type {Point} */ ([0, 0]);
      grid.focus({ preventScroll: true });
      move(step);
    } else if (document.activeElement !== grid) return false;
    else if (key === "Enter" || key === " ") hand.act();
    else if (key === "Delete" || key === "Backspace") hand.erase();
    else if (key.toLowerCase() === "m" && hand.point) hand.pickUp(hand.point);
    else if (key === "Escape" && hand.dragging) hand.letGo();
    else if (key === "Escape" && hand.means === "keys" && areArrowsTaken()) hand.moveTo(null, "mouse");
    else return false;
    return true;
  };
}
