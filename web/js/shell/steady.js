// Keeps a tap from landing on what it was not meant for: a button that has taken another's place, or what lies under
// a dialog that the first half of a double tap has closed.

import { byId } from "../lib/dom.js";
import { settle } from "../lib/settle.js";

/** A second press within so many milliseconds, and pixels, is the second half of a double tap. */
const DOUBLE_TAP = { time: 400, distance: 30 };

const CONTROLS = ".room-header .button, .room-header button, #panel button, #panel a.button, #slider";

/** In pixels. Steps are repeated quickly, and a line of text that comes or goes above them must not stop that. */
const LEEWAY_FOR_STEPS = 28;

/** Returns what must run after all else has been drawn. */
export function steadyControls() {
  shieldFromSecondTaps();
  return steadyPlaces(byId("room", HTMLElement), CONTROLS);
}

/**
 * The same for any part of a page, with no guard for what is under a dialog.
 * @param {HTMLElement} part
 * @param {string} controls A selector.
 */
export function steadyPlaces(part, controls) {
  /** @type {Map<Element, { x: number, y: number }> | undefined} Where each button was in the last frame. */
  let places;

  return () => {
    const before = places;
    places = new Map();
    for (const button of part.querySelectorAll(controls)) {
      const { left, top, width } = button.getBoundingClientRect();
      if (width === 0) continue;
      const scrolled = scrolledBy(button);
      places.set(button, { x: left + scrolled.left, y: top + scrolled.top });
    }
    if (!before) return;
    for (const [button, place] of places) {
      const old = before.get(button);
      const leeway = button.closest("#history") ? LEEWAY_FOR_STEPS : 1;
      if (!old || Math.hypot(place.x - old.x, place.y - old.y) >= leeway) settle(button);
    }
  };
}

/**
 * Scrolling is the person's own doing, and moves nothing away from them.
 * @param {Element} element
 */
function scrolledBy(element) {
  const scrolled = { left: 0, top: 0 };
  for (let above = element.parentElement; above; above = above.parentElement) {
    if (above.id === "alone" && getComputedStyle(above).position === "fixed") break;
    scrolled.left += above.scrollLeft;
    scrolled.top += above.scrollTop;
  }
  return scrolled;
}

function shieldFromSecondTaps() {
  const viewport = byId("viewport", HTMLElement);
  /** @type {MouseEvent | undefined} */
  let lastOnTop;
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (event.target instanceof Element && event.target.closest("dialog, .toast")) lastOnTop = event;
  };
  /** @param {MouseEvent} event */
  const isSecondTap = (event) => {
    if (!lastOnTop || event.timeStamp - lastOnTop.timeStamp > DOUBLE_TAP.time) return false;
    const distance = Math.hypot(event.clientX - lastOnTop.clientX, event.clientY - lastOnTop.clientY);
    return distance < DOUBLE_TAP.distance;
  };
  /** @param {MouseEvent} event */
  const onPress = (event) => {
    if (isSecondTap(event)) event.stopPropagation();
  };
  byId("panel", HTMLElement).addEventListener("pointerdown", (event) => {
    const button = event.target instanceof Element && event.target.closest(".offers button");
    if (button && isSecondTap(event)) settle(button);
  });
  addEventListener("click", onClick, { capture: true });
  viewport.addEventListener("pointerdown", onPress, { capture: true });
  viewport.addEventListener("mousedown", onPress, { capture: true });
}
