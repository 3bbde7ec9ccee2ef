import { isSamePoint } from "../lib/points.js";
import { watchGlide } from "./glide.js";

/** @import { Point } from "../../protocol.js" */
/** @import { Board } from "./board.js" */
/** @import { BoardInput } from "./input.js" */

/** On points smaller than a fingertip, in pixels, the first tap previews and the second confirms. */
const FINGERTIP = 32;
/** In milliseconds. So soon after a tap that acted, another on its point is only a confirmation out of habit. */
const HABIT = 1500;
/** How far a press may wander, in pixels, and still be a click. */
const SLIP = { mouse: 5, touch: 10 };

/**
 * @param {Board} board
 * @param {BoardInput} input
 * @param {() => void} onFirstTap
 */
export function listenToMouseAndTouch(board, input, onFirstTap) {
  const { element } = board;
  /** @type {{ id: number, x: number, y: number, point: Point, mayDrag: boolean, hasWandered: boolean } | null} */
  let press = null;
  /** @type {{ point: Point | null, at: number } | null} The last tap, if it acted by itself. */
  let lastTap = null;
  const stopsGlide = watchGlide(board.viewport);
  /** @param {PointerEvent} event */
  const deviceOf = (event) => (event.pointerType === "touch" ? "touch" : "mouse");

  const cancel = () => {
    press = null;
    input.cancelDrag();
  };

  element.addEventListener("pointerdown", (event) => {
    const { point } = board.locate(event);
    if (stopsGlide(event) || !event.isPrimary || !point) {
      cancel();
      return;
    }
    if (deviceOf(event) === "mouse") input.moveTo(point, "mouse");
    // On a Mac, Ctrl and a click is the right button.
    if (event.button === 2 || event.ctrlKey) input.erase();
    if (event.button !== 0 || event.ctrlKey) return;
    // A finger pans a zoomed board, unless it comes down on the stone that it has just chosen.
    const pans = deviceOf(event) === "touch" && board.zoom > 1 && !isSamePoint(point, input.point);
    const mayDrag = !pans && !input.dragging && input.canDrag(point);
    press = { id: event.pointerId, x: event.clientX, y: event.clientY, point, mayDrag, hasWandered: false };
    element.setPointerCapture(event.pointerId);
  });

  element.addEventListener("pointermove", (event) => {
    const device = deviceOf(event);
    if (press?.id === event.pointerId && Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLIP[device]) {
      if (press.mayDrag && !press.hasWandered) input.startDrag(press.point);
      press.hasWandered = true;
    }
    const { point, place } = board.locate(event);
    input.isOtherColor = event.shiftKey;
    if (device === "mouse" || input.dragging) input.moveTo(point, device, place);
  });

  element.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { point, hasWandered } = press;
    press = null;
    input.isOtherColor = event.shiftKey;
    if (deviceOf(event) === "mouse") {
      // Sliding off the point takes a click back.
      if (!hasWandered) input.moveTo(point, "mouse");
      if (input.dragging || isSamePoint(point, input.point)) input.act();
    } else if (input.dragging || !hasWandered) {
      tap(hasWandered ? input.point : point);
    }
  });

  /** @param {Point | null} point */
  function tap(point) {
    const isRepeat = lastTap !== null && isSamePoint(point, lastTap.point) && !input.dragging;
    const isHabit = isRepeat && performance.now() - (lastTap?.at ?? 0) < HABIT;
    const isSecond = input.dragging !== null || isSamePoint(point, input.point);
    // The first tap on a candidate shows its line.
    const isPlain = board.geometry.cell >= FINGERTIP && !board.hasCandidate(point);
    // Taking back what the last tap did needs a confirmation on any board.
    const isConfirmed = isSecond || (isPlain && (!isRepeat || input.selects));
    lastTap = isConfirmed && !isSecond ? { point, at: performance.now() } : null;
    if (isHabit) return;
    input.moveTo(point, "touch");
    if (!isConfirmed) {
      onFirstTap();
      return;
    }
    input.act();
    input.moveTo(null, "touch");
  }

  element.addEventListener("pointercancel", cancel);
  element.addEventListener("pointerleave", (event) => {
    if (deviceOf(event) === "mouse" && input.device === "mouse") input.moveTo(null, "mouse");
  });
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  // Only this stops the page from scrolling under a stone that is being dragged.
  element.addEventListener(
    "touchstart",
    (event) => {
      if (press?.mayDrag) event.preventDefault();
    },
    { passive: false },
  );
}
