// The comment of the node on the screen. It is saved as it is typed.

import { showDialog } from "../../lib/dialogs.js";
import { byId, html, setText } from "../../lib/dom.js";
import { text } from "../../lib/text.js";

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
  let saveTimer;
  let isWriting = false;

  function save() {
    clearTimeout(saveTimer);
    if (field.value !== was) session.send({ type: "comment", at: node, text: field.value, was });
    was = field.value;
  }

  // Words typed straight after a move are about that move, though its answer has not come yet.
  field.addEventListener("beforeinput", () => {
    if (isWriting || session.destination === node) return;
    node = session.destination;
    was = "";
    field.value = "";
  });
  session.on("change", () => {
    // Such a move gets its node's id with the answer.
    if (typeof node !== "number") node = session.destination;
  });
  field.addEventListener("input", () => {
    isWriting = true;
    clearTimeout(saveTimer);
    saveTimer = setTimeout(save, PAUSE);
  });
  field.addEventListener("blur", () => {
    isWriting = false;
    save();
    session.changed();
  });
  field.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") byId("tree", HTMLElement).focus();
  });
  // The wheel moves through the game without taking the focus.
  byId("viewport", HTMLElement).addEventListener("wheel", () => field.blur(), { passive: true, capture: true });
  addEventListener("pagehide", save);

  const rescued = html("textarea", { rows: 6, readonly: true, "aria-label": text("page-comment-yours") });
  session.on("refused", (reason, command) => {
    if (command?.type !== "comment") return;
    const hasTypedSince = field.value !== was && node === command.at;
    rescued.value = hasTypedSince ? field.value : command.text;
    if (rescued.isConnected) return;
    showDialog(text("page-comment-not-saved"), html("p", {}, text("page-comment-copy-it", { reason })), rescued);
  });

  /** @param {StonesView} view */
  return ({ position, notes, you, counsel }) => {
    const isElsewhere = isWriting && node !== session.destination;
    setText(byId("node-name", HTMLElement), isElsewhere ? text("page-comment-left-behind") : notes.name);
    field.readOnly = !you.may_edit;
    field.placeholder = you.may_edit ? text("page-comment-hint") : text("page-comment-none");
    // A review's verdict is both the engine's word and the comment, and is shown once.
    setText(byId("comment-preview", HTMLElement), notes.comment === counsel.text ? "" : notes.comment);
    // The field is the writer's until they leave it. The server merges in what others write meanwhile.
    if (isWriting || field.value !== was) return;
    const unsaved = session.pending.findLast((command) => command.type === "comment" && command.at === position.node);
    const latest = unsaved?.type === "comment" ? unsaved.text : notes.comment;
    if (node !== position.node) field.scrollTop = 0;
    // Writing the same text again would move the caret.
    if (field.value !== latest) field.value = latest;
    field.maxLength = Math.max(LONGEST, latest.length);
    node = position.node;
    was = field.value;
  };
}
