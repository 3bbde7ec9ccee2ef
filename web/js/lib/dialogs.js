import { byId, html } from "./dom.js";
import { icon } from "./icons.js";
import { settle } from "./settle.js";
import { text } from "./text.js";

/** In milliseconds. A tap so soon after a dialog has opened is the second half of the one that opened it. */
const DOUBLE_TAP = 350;

/**
 * A modal dialog that closes on its `data-close` buttons and on a click beside it.
 * @param {string | HTMLDialogElement} which
 */
export function dialog(which) {
  const element = typeof which === "string" ? byId(which, HTMLDialogElement) : which;
  // Selecting text can end outside the dialog, so the press must have begun there too.
  let wasPressedOutside = false;
  let openedAt = 0;
  const onToggle = () => {
    openedAt = performance.now();
    // The menu opens beside its button, and not under the finger.
    if (!element.open || element.classList.contains("menu")) return;
    for (const button of element.querySelectorAll("button, a.button")) settle(button);
  };
  new MutationObserver(onToggle).observe(element, { attributeFilter: ["open"] });
  /** @param {MouseEvent} event A click on the backdrop has the dialog as its target, so only its place tells. */
  const isOutside = ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return target === element && (x < left || x > right || y < top || y > bottom);
  };
  element.addEventListener("pointerdown", (event) => {
    wasPressedOutside = isOutside(event) && performance.now() - openedAt > DOUBLE_TAP;
  });
  element.addEventListener(
    "click",
    (event) => {
      const isCloser = event.target instanceof Element && event.target.closest("[data-close]");
      if (isCloser || (wasPressedOutside && isOutside(event))) element.close();
    },
    // Before the button's own handler, which may open the next dialog.
    { capture: true },
  );
  return element;
}

/**
 * Opens a dialog that is made for the occasion, and leaves the page when it closes.
 * @param {string} title
 * @param {(Node | string)[]} content
 */
export function showDialog(title, ...content) {
  const close = html(
    "button",
    { type: "button", class: "icon-button", "aria-label": text("page-close"), "data-close": true },
    icon("close"),
  );
  const header = html("div", { class: "dialog-header" }, html("h2", {}, title), close);
  const element = dialog(html("dialog", { "aria-label": title }, header, ...content));
  element.addEventListener("close", () => element.remove());
  document.body.append(element);
  element.showModal();
  return element;
}

/**
 * @template T
 * @typedef {{ label: string, value: T }} Answer
 */

/**
 * Asks before something is done. The last answer is the usual one. Cancelling gives `undefined`.
 * @template T
 * @param {string} title
 * @param {string} explanation
 * @param {Answer<T>[]} answers
 * @returns {Promise<T | undefined>}
 */
export function ask(title, explanation, ...answers) {
  return new Promise((resolve) => {
    const cancel = html("button", { type: "button", class: "button", "data-close": true }, text("page-cancel"));
    const buttons = html("div", { class: "dialog-buttons" }, cancel);
    const box = showDialog(title, html("p", {}, explanation), buttons);
    for (const answer of answers) {
      const style = answer === answers.at(-1) ? "button primary" : "button";
      const button = html("button", { type: "button", class: style }, answer.label);
      button.addEventListener("click", () => {
        // Before the dialog closes: a promise keeps its first answer.
        resolve(answer.value);
        box.close();
      });
      buttons.append(button);
    }
    box.addEventListener("close", () => resolve(undefined));
  });
}
