import { isSamePoint } from "../lib/points.js";

/** @import { Point } from "../../protocol.js" */
/** @import { Board } from "./board.js" */
/** @import { BoardInput } from "./input.js" */

/** On points smaller than a fingertip, in pixels, the first tap previews and the second confirms. */
const FINGERTIP = 32;
/** How far a press may wander, in pixels, and still be a click. */
const SLIP = { mouse: 5, touch: 10 };

/**
 * @param {Board} board
 * @param {BoardInput} hand
 * @param {() => void} onFirstTap
 */
export function listenToMouseAndTouch(board, hand, onFirstTap) {
  const { element } = board;
  /** @type {{ id: number, x: number, y: number, point: Point, mayDrag: boolean, hasWandered: boolean } | null} */
  let press = null;
  /** @param {PointerEvent} event */
  const meansOf = (event) => (event.pointerType === "touch" ? "touch" : "mouse");

  const cancel = () => {
    press = null;
    hand.letGo();
  };

  element.addEventListener("pointerdown", (event) => {
    const { point } = board.locate(event);
    if (!event.isPrimary || !point) return cancel();
    if (meansOf(event) === "mouse") hand.moveTo(point, "mouse");
    // On a Mac, Ctrl and a click is the right button.
    if (event.button === 2 || event.ctrlKey) hand.erase();
    if (event.button !== 0 || event.ctrlKey) return;
    // A finger pans a zoomed board, unless it comes down on the stone that it has just chosen.
    const pans = meansOf(event) === "touch" && board.zoom > 1 && !isSamePoint(point, hand.point);
    const mayDrag = !pans && !hand.dragging && hand.canDrag(point);
    press = { id: event.pointerId, x: event.clientX, y: event.clientY, point, mayDrag, hasWandered: false };
    element.setPointerCapture(event.pointerId);
  });

  element.addEventListener("pointermove", (event) => {
    const means = meansOf(event);
    if (press?.id === event.pointerId && Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLIP[means]) {
      if (press.mayDrag && !press.hasWandered) hand.pickUp(press.point);
      press.hasWandered = true;
    }
    const { point, place } = board.locate(event);
    hand.isOther = event.shiftKey;
    if (means === "mouse" || hand.dragging) hand.moveTo(point, means, place);
  });

  element.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { point, hasWandered } = press;
    press = null;
    hand.isOther = event.shiftKey;
    if (meansOf(event) === "mouse") {
      // Sliding off the point takes a click back.
      if (!hasWandered) hand.moveTo(point, "mouse");
      if (hand.dragging || isSamePoint(point, hand.point)) hand.act();
    } else if (hand.dragging || !hasWandered) {
      tap(hasWandered ? hand.point : point);
    }
  });

  /** @param {Point | null} point */
  function tap(point) {
    const isConfirmed = hand.dragging || board.geometry.cell >= FINGERTIP || isSamePoint(point, hand.point);
    hand.moveTo(point, "touch");
    if (!isConfirmed) return onFirstTap();
    hand.act();
    hand.moveTo(null, "touch");
  }

  element.addEventListener("pointercancel", cancel);
  element.addEventListener("pointerleave", (event) => {
    if (meansOf(event) === "mouse" && hand.means === "mouse") hand.moveTo(null, "mouse");
  });
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  // Only this stops the page from scrolling under a stone that is being dragged.
  element.addEventListener("touchstart", (event) => press?.mayDrag && event.preventDefault(), { passive: false });
}
