// The buttons for what the view offers. Each is named after its command.

import { byId, onClick } from "../lib/dom.js";
import { text } from "../lib/text.js";
import { toast } from "../lib/toast.js";
import { cancelUndone, forecast, isEdit } from "../session/forecast.js";

/** @import { StonesView } from "../../protocol.js" */
/** @import { Navigator } from "../session/navigator.js" */
/** @import { StonesSession } from "../session/session.js" */

/** In milliseconds. */
const DOUBLE_CLICK = 400;

/**
 * @param {StonesSession} session
 * @param {Navigator} navigator
 */
export function actions(session, navigator) {
  let removedAt = 0;
  /** @type {HTMLElement | undefined} Its Undo is about the clear, so it goes as soon as another edit is made. */
  let clearedToast;
  /** @type {HTMLElement | undefined} */
  let removedToast;
  /** @param {number | undefined} node */
  const restore = (node) => {
    removedToast?.remove();
    if (node !== undefined) session.edit({ type: "restore_branch", node });
  };
  const handlers = {
    undo: () => session.edit({ type: "undo" }),
    redo: () => session.edit({ type: "redo" }),
    promote: () => session.annotate({ type: "promote" }),
    pass() {
      if (session.view) session.edit({ type: "pass", color: forecast(session.view, session).next });
    },
    clear() {
      session.edit({ type: "clear" });
      clearedToast = toast(text("page-board-cleared"), { label: text("page-undo"), run: handlers.undo });
    },
    remove_branch() {
      // A double click would otherwise take the move before as well.
      if (Date.now() - removedAt < DOUBLE_CLICK) return;
      removedAt = Date.now();
      navigator.onceSettled(() => {
        const node = navigator.here;
        session.annotate({ type: "remove_branch" });
        removedToast = toast(text("page-branch-removed"), { label: text("page-undo"), run: () => restore(node) });
      });
    },
    restore_branch() {
      const offer = session.view?.actions.find(({ command }) => command.type === "restore_branch")?.command;
      if (offer?.type === "restore_branch") restore(offer.node);
    },
  };
  for (const [type, handler] of Object.entries(handlers)) onClick(type, handler);

  session.on("change", () => {
    if (session.pending.some((command) => isEdit(command) && command.type !== "clear")) clearedToast?.remove();
  });

  /** @param {StonesView} view */
  return (view) => {
    if (!view.you.may_edit) removedToast?.remove();
    for (const type of Object.keys(handlers)) byId(type, HTMLButtonElement).disabled = !isUsable(type, view, session);
  };
}

/**
 * @param {string} type A command's.
 * @param {StonesView} view
 * @param {StonesSession} session
 */
function isUsable(type, view, session) {
  const isOffered = view.actions.some(({ command }) => command.type === type);
  if (type !== "undo" && type !== "redo") return isOffered;
  if (isOffered && session.link === "up") return true;
  // Offline, only what the page can show the undoing of is offered. Otherwise people press again.
  const { standing, undone } = cancelUndone(session.pending);
  return type === "undo" ? standing.length > 0 : undone.length > 0;
}
