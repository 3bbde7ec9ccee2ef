// The key that some servers ask for before they make a room.

import { showDialog } from "../lib/dialogs.js";
import { html } from "../lib/dom.js";
import { load, save } from "../lib/storage.js";
import { text } from "../lib/text.js";

/** @returns {Record<string, string>} */
export function keyHeader() {
  const key = load("create-key", "");
  return key ? { "Boardroom-Create-Key": key } : {};
}

/**
 * Asks for the key and keeps it. False if the person closes the dialog instead.
 * @param {string} reason
 * @returns {Promise<boolean>}
 */
export function askForKey(reason) {
  const input = html("input", {
    type: "password",
    "aria-label": text("page-key"),
    required: true,
    pattern: "[ -~]+",
    title: text("page-key-rule"),
  });
  const form = html(
    "form",
    {},
    html("p", { class: "quiet" }, text("page-key-reason", { reason })),
    input,
    html("div", { class: "dialog-buttons" }, html("button", { class: "button primary" }, text("page-key-continue"))),
  );
  const dialog = showDialog(text("page-key-title"), form);
  input.focus();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(false));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      save("create-key", input.value.trim());
      // Before the dialog closes: a promise keeps its first answer.
      resolve(true);
      dialog.close();
    });
  });
}
