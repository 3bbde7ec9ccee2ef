// Locking the board, and handing it to one person.

import { showDialog } from "../lib/dialogs.js";
import { byId, html, onClick, setText, whenChanged } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { text } from "../lib/text.js";
import { toast } from "../lib/toast.js";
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
      choice(text("page-lock-everyone"), !about.locked, { type: "unlock" }),
      choice(text("page-lock-only-me"), about.locked && !about.holder, { type: "lock" }),
      ...guests.map(({ id, name }) =>
        choice(text("page-lock-me-and", { name }), about.holder?.id === id, { type: "lock", holder: id }),
      ),
    ];
    const others = html("p", { class: "quiet" }, text("page-lock-others"));
    showDialog(text("page-lock-title"), html("div", { class: "choices" }, ...choices), others);
  });

  const drawButton = whenChanged((/** @type {boolean} */ isLocked) =>
    byId("open-lock", HTMLElement).replaceChildren(icon(isLocked ? "lock" : "unlock")),
  );
  /** @type {string | undefined} */
  let said;

  /** @param {View} view */
  return (view) => {
    // On a phone the sentence is below the panel's edge.
    const sentence = lockText(view);
    if (said !== undefined && sentence !== said && sentence && view.you.role === "player") toast(sentence);
    said = sentence;
    drawButton(view.about.locked);
    byId("open-lock", HTMLElement).hidden = isInGame(view);
    setText(byId("lock-state", HTMLElement), sentence);
  };
}

/** @param {View} view */
function lockText(view) {
  const { locked, holder } = view.about;
  if (!locked || isInGame(view)) return "";
  if (holder && holder.id === view.you.id) return text("page-lock-handed-to-you");
  if (holder) return text("page-lock-handed-to", { name: holder.name });
  return view.you.role === "host" ? text("page-lock-yours") : text("page-lock-hosts");
}
