import { byId, html } from "./dom.js";
import { settle } from "./settle.js";

/**
 * Shows a passing message, which a screen reader also reads out.
 * @param {string} message
 * @param {{ label: string, run: () => void }} [action]
 */
export function toast(message, action) {
  const note = html("div", { class: "toast" }, html("span", {}, message));
  if (action) {
    const button = html("button", { type: "button" }, action.label);
    button.addEventListener("click", () => {
      note.remove();
      action.run();
    });
    settle(button);
    note.append(button);
  }
  byId("toasts", HTMLElement).replaceChildren(note);
  // In milliseconds: a longer message stays longer, and one with a button longer still.
  const duration = (action ? 8000 : 3000) + 40 * message.length;
  setTimeout(() => note.remove(), duration);
  return note;
}
