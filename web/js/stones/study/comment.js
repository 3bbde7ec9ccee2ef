// The comment of the node on the screen. It is saved as it is typed.

import { showDialog } from "../../lib/dialogs.js";
import { byId, html, setText } from "../../lib/dom.js";

/** @import { At, StonesView } from "../../../protocol.js" */
/** @import { StonesSession } from "../../session/session.js" */

/** How long a pause in typing saves the comment, in milliseconds. */
const PAUSE = 700;
const LONGEST = 20_000;

/** @param {StonesSession} session */
export function comment(session) {
  const field = byId("comment", HTMLTextAreaElement);
  /** @type {At | undefined} The node whose comment the field holds. It stays while someone types, wherever the others go. */
  let node = 0;
  /** The field's text as of the last save or update. */
  let was = "";
  /** @type {number | undefined} */
  let saving;
  let isWriting = false;

  function save() {
    clearTimeout(saving);
    if (field.value !== was) session.send({ type: "comment", at: node, text: field.value, was });
    was = field.value;
  }

  // Words typed straight after a move are about that move, though its answer has not come yet.
  field.addEventListener("beforeinput", () => {
    if (!isWriting && session.destination !== node) [node, was, field.value] = [session.destination, "", ""];
  });
  session.on("change", () => {
    if (typeof node !== "number") node = session.destination;
  });
  field.addEventListener("input", () => {
    isWriting = true;
    clearTimeout(saving);
    saving = setTimeout(save, PAUSE);
  });
  field.addEventListener("blur", () => {
    isWriting = false;
    save();
    session.changed();
  });
  field.addEventListener("keydown", ({ key }) => key === "Escape" && byId("tree", HTMLElement).focus());
  // The wheel moves through the game without taking the focus.
  byId("viewport", HTMLElement).addEventListener("wheel", () => field.blur(), { passive: true, capture: true });
  addEventListener("pagehide", save);

  const rescued = html("textarea", { rows: 6, readonly: true, "aria-label": "Your comment" });
  session.on("refused", (reason, command) => {
    if (command?.type !== "comment") return;
    rescued.value = field.value !== was && node === command.at ? field.value : command.text;
    if (!rescued.isConnected)
      showDialog("Your comment was not saved", html("p", {}, `${reason} You can copy it from here.`), rescued);
  });

  /** @param {StonesView} view */
  return ({ position, notes, you, counsel }) => {
    const isElsewhere = isWriting && node !== session.destination;
    setText(
      byId("node-name", HTMLElement),
      isElsewhere ? "The others have moved on. This stays with its move." : notes.name,
    );
    field.readOnly = !you.may_edit;
    field.placeholder = you.may_edit ? "Comment on this position" : "No comment here";
    // A review's verdict is both the engine's word and the comment, and is shown once.
    setText(byId("comment-preview", HTMLElement), notes.comment === counsel.text ? "" : notes.comment);
    // The field is the writer's until they leave it. The server merges in what others write meanwhile.
    if (isWriting || field.value !== was) return;
    const unsaved = session.pending.findLast((command) => command.type === "comment" && command.at === position.node);
    const text = unsaved?.type === "comment" ? unsaved.text : notes.comment;
    if (node !== position.node) field.scrollTop = 0;
    // Writing the same text again would move the caret.
    if (field.value !== text) field.value = text;
    field.maxLength = Math.max(LONGEST, text.length);
    [node, was] = [position.node, field.value];
  };
}
