// A button for whatever the view offers that has none of its own, so that a later action needs no new code here.

import { showDialog } from "../lib/dialogs.js";
import { html, whenChanged } from "../lib/dom.js";
import { text } from "../lib/text.js";

/** @import { Action, Command } from "../../protocol.js" */

/**
 * @param {HTMLElement} row
 * @param {HTMLElement} status It takes the focus from a button that goes.
 * @param {(command: Command) => void} send
 */
export function offers(row, status, send) {
  /** @type {Map<string, HTMLElement>} Kept while they are on offer, so that a move cannot swallow a click or the focus. */
  const buttons = new Map();

  /** @param {Action} action */
  function button(action) {
    const { label, suggested } = action;
    const element = html("button", { type: "button", class: suggested ? "button primary" : "button" }, label);
    element.addEventListener("click", () => performAction(action, send));
    return element;
  }

  return whenChanged((/** @type {Action[]} */ actions) => {
    // A command that has a button of its own in the page gives that button its id.
    const offered = actions.filter(({ command }) => !document.querySelector(`button#${command.type}`));
    const keys = offered.map((action) => JSON.stringify(action));
    const hadFocus = row.contains(document.activeElement);
    for (const [key, element] of buttons) {
      if (keys.includes(key)) continue;
      element.remove();
      buttons.delete(key);
    }
    for (const [index, action] of offered.entries()) {
      if (buttons.has(keys[index])) continue;
      const element = button(action);
      row.insertBefore(element, row.children[index] ?? null);
      buttons.set(keys[index], element);
    }
    // Not on the next button, where a second Enter would undo the first.
    if (hadFocus && !row.contains(document.activeElement)) status.focus({ preventScroll: true });
  });
}

/**
 * Sends an action's command, after asking if it has a consequence.
 * @param {Action} action
 * @param {(command: Command) => void} send
 */
export function performAction({ label, command, confirm }, send) {
  if (!confirm) {
    send(command);
    return;
  }
  const cancel = html(
    "button",
    { type: "button", class: "button", "data-close": true, autofocus: true },
    text("page-cancel"),
  );
  const proceed = html("button", { type: "button", class: "button danger", "data-close": true }, label);
  proceed.addEventListener("click", () => send(command));
  showDialog(
    text("page-confirm-title", { action: label }),
    html("p", { class: "quiet" }, confirm),
    html("div", { class: "dialog-buttons" }, cancel, proceed),
  );
}
