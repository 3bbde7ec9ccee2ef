// What is shown about a file, both in the dialogs that open it and in its room.

import { html } from "../../lib/dom.js";
import { text } from "../../lib/text.js";

/**
 * A warning as a sentence. The server words it to follow a colon.
 * @param {string} warning
 */
export function warningParagraph(warning) {
  return html("p", {}, text("page-file-warning", { warning: warning[0].toUpperCase() + warning.slice(1) }));
}

/** @param {() => void} reopen */
export function reopenButton(reopen) {
  const button = html("button", { type: "button", class: "button reopen" }, text("page-encoding-reopen"));
  button.addEventListener("click", reopen);
  return button;
}
