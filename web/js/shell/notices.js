// What the page says about itself: the tab's title, a lost link, a refusal, or the end of the room.

import { byId, setText } from "../lib/dom.js";
import { forgetRoom, rememberRoom } from "../lib/recent.js";
import { toast } from "../lib/toast.js";

/** @import { Session } from "../session/session.js" */

/** How many rows and columns of a minefield its small picture shows. */
const CORNER = 6;

/** @param {Session} session */
export function notices(session) {
  let isOver = false;
  /** @type {number | undefined} The last line of chat that this person can have read. */
  let read;
  /** @type {number | undefined} */
  let remembering;

  function remember() {
    remembering = undefined;
    if (!session.view || isOver) return;
    const { about, rows, you, layout } = session.view;
    rememberRoom({
      id: session.id,
      title: about.title,
      rows: layout.surface === "tiles" ? rows.slice(0, CORNER).map((row) => row.slice(0, CORNER)) : rows,
      size: [rows[0].length, rows.length],
      surface: layout.surface,
      watching: you.role === "watcher",
      at: Date.now(),
    });
  }

  // Not once a frame like the rest, because a hidden tab has no frames.
  function update() {
    if (isOver) return;
    const { view, link, trouble, pending } = session;
    const kept = pending.length === 1 ? "1 change is" : `${pending.length} changes are`;
    const detail = pending.length ? `${kept} kept and will be sent.` : "";
    setText(byId("link-state", HTMLElement), link === "down" ? `Reconnecting… ${trouble} ${detail}`.trim() : "");
    if (!view) return;
    if (read === undefined) remember();
    if (read === undefined || !document.hidden) read = view.chat.at(-1)?.seq ?? 0;
    const unread = view.chat.filter(({ seq }) => seq > (read ?? 0)).length;
    const isMyTurn = "contest" in view && view.contest?.your_turn;
    document.title = `${unread ? `(${unread}) ` : ""}${isMyTurn ? "Your move · " : ""}${view.about.title} · Boardroom`;
    remembering ??= setTimeout(remember, 2000);
  }

  session.on("change", update);
  document.addEventListener("visibilitychange", update);
  addEventListener("pagehide", remember);
  session.on("refused", (reason, command) => {
    // A fast player's last clicks are still on their way when a mine goes off.
    const field = session.view && "field" in session.view ? session.view.field : undefined;
    const cameLate = field && command && "game" in command && (command.game !== field.number || !field.may_click);
    if (!cameLate) toast(reason);
  });
  session.on("ended", ({ code, message }) => {
    isOver = true;
    if (code === "not_found") forgetRoom(session.id);
    const heading = code === "not_found" ? "This room is gone" : "This room cannot be opened";
    for (const open of document.querySelectorAll("dialog")) open.close();
    setText(byId("link-state", HTMLElement), "");
    setText(byId("ended-heading", HTMLElement), heading);
    setText(byId("ended-reason", HTMLElement), message);
    document.title = `${heading} · Boardroom`;
    byId("room", HTMLElement).hidden = true;
    byId("ended", HTMLElement).hidden = false;
    byId("ended-heading", HTMLElement).focus();
  });
}
