// A button that has just appeared, moved or been pressed ignores a tap for a moment, since that tap was on its way
// to something else. The keyboard is not held up: it goes to the focus, and not to a place.

/** In milliseconds. It covers a double tap, and the time that a finger needs to stop. */
const MOMENT = 500;

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();
let wasPressedTooSoon = false;

/** @param {Element} button */
export function settle(button) {
  clearTimeout(timers.get(button));
  button.classList.add("settling");
  button.setAttribute("aria-disabled", "true");
  const end = () => {
    button.classList.remove("settling");
    button.removeAttribute("aria-disabled");
  };
  timers.set(button, setTimeout(end, MOMENT));
}

/** @param {Event} event */
function isOnSettling({ target }) {
  return target instanceof Element && target.closest(".settling") !== null;
}

/** Each page calls it once. */
export function ignoreTapsWhileSettling() {
  /** @param {PointerEvent} event */
  const onPress = (event) => {
    wasPressedTooSoon = isOnSettling(event);
  };
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    const isByPointer = event.detail > 0;
    if (!isByPointer || !(wasPressedTooSoon || isOnSettling(event))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
