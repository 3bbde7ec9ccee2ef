/** @import { Board } from "../../board/board.js" */
/** @import { Navigator } from "../../session/navigator.js" */

/** How far a trackpad travels for one move, in pixels. A wheel's notch is at least this. */
const NOTCH = 40;

/**
 * @param {Board} board
 * @param {Navigator} navigator
 * @param {() => boolean} isStudying
 */
export function stepWithWheel(board, navigator, isStudying) {
  let travelled = 0;
  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    if (event.ctrlKey || board.zoom > 1 || !isStudying()) return;
    event.preventDefault();
    const distance = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * NOTCH;
    const hasReversed = distance * travelled < 0;
    if (hasReversed) travelled = 0;
    travelled += distance;
    if (Math.abs(travelled) < NOTCH) return;
    navigator.step(Math.sign(travelled));
    travelled = 0;
  };
  board.element.addEventListener("wheel", onWheel, { passive: false });
}
