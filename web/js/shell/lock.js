// Locking the board, and handing it to one person.

import { showDialog } from "../lib/dialogs.js";
import { byId, html, onClick, setText, whenChanged } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { isInGame } from "../session/view.js";

/** @import { Order, View } from "../../protocol.js" */
/** @import { Session } from "../session/session.js" */

/** @param {Session} session */
export function lock(session) {
  /** @type {(label: string, isCurrent: boolean, command: Order) => HTMLElement} */
  const choice = (label, isCurrent, command) => {
    const button = html("button", { type: "button", "aria-pressed": String(isCurrent), "data-close": true }, label);
    button.addEventListener("click", () => session.send(command));
    return button;
  };

  onClick("open-lock", () => {
    if (!session.view) return;
    const { about, people } = session.view;
    const guests = people.players.filter(({ host }) => !host);
    const choices = [
      choice("Everyone", !about.locked, { type: "unlock" }),
      choice("Only me", about.locked && !about.holder, { type: "lock" }),
      ...guests.map(({ id, name }) => choice(`Me and ${name}`, about.holder?.id === id, { type: "lock", holder: id })),
    ];
    const others = html("p", { class: "quiet" }, "The others can still point, chat and browse alone.");
    showDialog("Who can change the board", html("div", { class: "choices" }, ...choices), others);
  });

  const drawButton = whenChanged((/** @type {boolean} */ isLocked) =>
    byId("open-lock", HTMLElement).replaceChildren(icon(isLocked ? "lock" : "unlock")),
  );
  /** @param {View} view */
  return (view) => {
    const [{ locked, holder }, you] = [view.about, view.you];
    drawButton(locked);
    byId("open-lock", HTMLElement).hidden = isInGame(view);
    const handed =
      holder && (holder.id === you.id ? "The host has handed you the board." : `${holder.name} has the board.`);
    const kept = you.role === "host" ? "Only you can change the board." : "The host has locked the board.";
    setText(byId("lock-state", HTMLElement), locked && !isInGame(view) ? (handed ?? kept) : "");
  };
}
