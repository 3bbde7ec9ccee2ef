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
  setState(button, "settling", true);
  const end = () => setState(button, "settling", false);
  timers.set(button, setTimeout(end, MOMENT));
}

/**
 * Unlike `disabled`, this leaves the focus with someone who has just pressed the button by keyboard.
 * @param {Element} button
 * @param {boolean} isUseless
 */
export function setUseless(button, isUseless) {
  setState(button, "useless", isUseless);
}

/**
 * @param {Element} button
 * @param {"settling" | "useless"} state
 * @param {boolean} isOn
 */
function setState(button, state, isOn) {
  button.classList.toggle(state, isOn);
  button.setAttribute("aria-disabled", String(button.matches(".settling, .useless")));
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
