// The buttons for what the view offers. Each is named after its command.

import { byId, onClick } from "../lib/dom.js";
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
  let clearedNote;
  /** @type {HTMLElement | undefined} */
  let removedNote;
  /** @param {number | undefined} node */
  const restore = (node) => {
    removedNote?.remove();
    if (node !== undefined) session.edit({ type: "restore_branch", node });
  };
  const deeds = {
    undo: () => session.edit({ type: "undo" }),
    redo: () => session.edit({ type: "redo" }),
    promote: () => session.annotate({ type: "promote" }),
    pass() {
      if (session.view) session.edit({ type: "pass", color: forecast(session.view, session).next });
    },
    clear() {
      session.edit({ type: "clear" });
      clearedNote = toast("The board was cleared.", { label: "Undo", run: deeds.undo });
    },
    remove_branch() {
      // A double click would otherwise take the move before as well.
      if (Date.now() - removedAt < DOUBLE_CLICK) return;
      removedAt = Date.now();
      navigator.onceSettled(() => {
        const node = navigator.here;
        session.annotate({ type: "remove_branch" });
        removedNote = toast("The branch was removed.", { label: "Undo", run: () => restore(node) });
      });
    },
    restore_branch() {
      const offer = session.view?.actions.find(({ command }) => command.type === "restore_branch")?.command;
      if (offer?.type === "restore_branch") restore(offer.node);
    },
  };
  for (const [type, deed] of Object.entries(deeds)) onClick(type, deed);

  session.on("change", () => {
    if (session.pending.some((command) => isEdit(command) && command.type !== "clear")) clearedNote?.remove();
  });

  /** @param {StonesView} view */
  return (view) => {
    if (!view.you.may_edit) removedNote?.remove();
    // Offline, only what the page can show the undoing of is offered. Otherwise people press again.
    const { standing, undone } = cancelUndone(session.pending);
    /** @type {Record<string, boolean | undefined>} */
    const isForeseeable = { undo: standing.length > 0, redo: undone.length > 0 };
    for (const type of Object.keys(deeds)) {
      const isOffered = view.actions.some(({ command }) => command.type === type);
      const isUsable = isForeseeable[type] || (isOffered && (session.link === "up" || !(type in isForeseeable)));
      byId(type, HTMLButtonElement).disabled = !isUsable;
    }
  };
}
