// A button for each of some actions that the view offers, so that a later action needs no new code here.

import { showDialog } from "../lib/dialogs.js";
import { html, setText } from "../lib/dom.js";
import { settle } from "../lib/settle.js";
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
  /** @type {Action[]} */
  let offered = [];

  /** @param {string} id */
  function newButton(id) {
    const button = html("button", { type: "button", class: "button", "data-action": id });
    button.addEventListener("click", () => {
      // On a slow link it is still here for the second half of a double tap.
      settle(button);
      const action = offered.find((other) => other.id === id);
      if (action) performAction(action, send);
    });
    return button;
  }

  return (/** @type {Action[]} */ actions) => {
    const before = offered;
    offered = actions;
    const hadFocus = row.contains(document.activeElement);
    for (const [id, button] of buttons) {
      if (actions.some((action) => action.id === id)) continue;
      button.remove();
      buttons.delete(id);
    }
    for (const [index, action] of actions.entries()) {
      const button = buttons.get(action.id) ?? row.insertBefore(newButton(action.id), row.children[index] ?? null);
      buttons.set(action.id, button);
      setText(button, action.label);
      button.classList.toggle("primary", action.suggested);
      // "Accept the score" may now be about another score.
      const old = before.find(({ id }) => id === action.id);
      if (old && old !== action && changesMeaning(old, action)) settle(button);
    }
    // Not on the next button, where a second Enter would undo the first.
    if (hadFocus && !row.contains(document.activeElement)) status.focus({ preventScroll: true });
  };
}

/**
 * @param {Action} old
 * @param {Action} action
 */
function changesMeaning(old, action) {
  return JSON.stringify(old.command) !== JSON.stringify(action.command);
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
