// Zooming by pinch, by Ctrl and the wheel, and by buttons. Panning is the viewport's own scrolling.

import { byId } from "../lib/dom.js";
import { clamp } from "../lib/numbers.js";

/** @import { Point } from "../../protocol.js" */

/**
 * @typedef {object} Zoomable
 * @property {HTMLElement} viewport It is sent "refit" after each `resize`.
 * @property {number} zoom 1 is the size that fits.
 * @property {{ cell: number }} geometry
 * @property {() => void} resize
 * @property {(at: { clientX: number, clientY: number }) => { place: Point }} locate
 */

/** Zooming stops when points are this many pixels apart. */
const LARGE_ENOUGH = 44;
/** Below this, the buttons are offered. */
const TOO_SMALL = 16;
const STEP = 1.6;

/**
 * @param {Zoomable} board
 * @param {number} tooSmall
 */
export function enableZoom(board, tooSmall = TOO_SMALL) {
  const { viewport } = board;
  const controls = byId("zoom", HTMLElement);
  const zoomIn = byId("zoom-in", HTMLButtonElement);
  const zoomOut = byId("zoom-out", HTMLButtonElement);

  /**
   * Keeps the place under `focus` where it is on the screen.
   * @param {number} zoom
   * @param {{ clientX: number, clientY: number }} focus
   */
  function zoomTo(zoom, focus = middle()) {
    const [column, row] = board.locate(focus).place;
    const largest = (board.zoom * LARGE_ENOUGH) / board.geometry.cell;
    board.zoom = clamp(zoom, 1, largest);
    // A pinch seldom ends exactly at the size that fits.
    if (board.zoom < 1.02) board.zoom = 1;
    board.resize();
    const [movedColumn, movedRow] = board.locate(focus).place;
    viewport.scrollBy((column - movedColumn) * board.geometry.cell, (row - movedRow) * board.geometry.cell);
  }

  function middle() {
    const { left, top, width, height } = viewport.getBoundingClientRect();
    return { clientX: left + width / 2, clientY: top + height / 2 };
  }

  function drawButtons() {
    controls.hidden = board.zoom === 1 && board.geometry.cell >= tooSmall;
    zoomOut.disabled = board.zoom === 1;
    zoomIn.disabled = board.geometry.cell >= LARGE_ENOUGH - 1;
  }

  drawButtons();
  viewport.addEventListener("refit", drawButtons);
  zoomIn.addEventListener("click", () => zoomTo(board.zoom * STEP));
  zoomOut.addEventListener("click", () => zoomTo(board.zoom / STEP));

  /** @param {WheelEvent} event A trackpad's pinch arrives as a wheel with Ctrl. */
  function onWheel(event) {
    if (!event.ctrlKey || (board.zoom === 1 && board.geometry.cell >= LARGE_ENOUGH)) return;
    event.preventDefault();
    zoomTo(board.zoom * Math.exp(-clamp(event.deltaY, -30, 30) / 100), event);
  }

  let zoomPerPixel = 0;
  /** @param {TouchEvent} event */
  function onTouch(event) {
    if (event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const [a, b] = event.touches;
    const spread = Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));
    if (event.type === "touchstart") zoomPerPixel = board.zoom / spread;
    else zoomTo(zoomPerPixel * spread, { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 });
  }

  /**
   * A touch keeps the element that it began on. Zooming may take that out of the page, from where nothing bubbles to
   * the viewport, so the element itself is listened to.
   * @param {TouchEvent} event
   */
  function onTouchStart(event) {
    const { target } = event;
    if (!(target instanceof HTMLElement || target instanceof SVGElement)) return;
    /** @type {GlobalEventHandlers} */
    const element = target;
    element.addEventListener("touchmove", onTouch, { passive: false });
    element.addEventListener("touchend", () => element.removeEventListener("touchmove", onTouch), { once: true });
    onTouch(event);
  }

  viewport.addEventListener("wheel", onWheel, { passive: false });
  viewport.addEventListener("touchstart", onTouchStart, { passive: false });
}
