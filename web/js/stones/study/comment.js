// The comment of the node on the screen. It is saved as it is typed.

import { showDialog } from "../../lib/dialogs.js";
import { byId, html, setText } from "../../lib/dom.js";
import { listText, text } from "../../lib/text.js";
import { forecast } from "../../session/forecast.js";
import { mayChange } from "../tabs.js";

/** @import { NodeId, StonesCommand, StonesView } from "../../../protocol.js" */
/** @import { Editor } from "../../session/editor.js" */
/** @import { StonesSession } from "../../session/session.js" */

/** How long a pause in typing saves the comment, in milliseconds. */
const PAUSE = 700;
const LONGEST = 20_000;

/**
 * @param {StonesSession} session
 * @param {Editor} editor
 */
export function comment(session, editor) {
  const field = byId("comment", HTMLTextAreaElement);
  /** @type {NodeId | undefined} The node whose comment the field holds. It stays while someone types, wherever the others go. */
  let node = 0;
  /** Whether that comment is for this person alone. */
  let isPrivate = false;
  /** The field's text as of the last save or update. */
  let was = "";
  /** @type {number | undefined} */
  let saveTimer;
  let isWriting = false;

  function save() {
    clearTimeout(saveTimer);
    if (field.value === was) return;
    /** @type {StonesCommand} */
    const command = { type: "comment", text: field.value, was };
    was = field.value;
    if (!isPrivate) session.send({ ...command, at: node, seen: session.view?.position.node });
    else if (node !== undefined) editor.noteAlone(node, command);
  }

  const isAlone = () => session.looking !== null;
  const holdsThisPlace = () => node === session.destination && isPrivate === isAlone();

  // Words typed straight after a move are about that move, though its answer has not come yet.
  field.addEventListener("beforeinput", () => {
    if (isWriting || holdsThisPlace()) return;
    if (node !== session.destination) field.value = "";
    node = session.destination;
    isPrivate = isAlone();
    was = field.value;
  });
  session.on("change", () => {
    // Such a move gets its node's id with the answer.
    if (node === undefined && !isAlone()) node = session.destination;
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
  return (view) => {
    const { notes, counsel } = view;
    const mayWrite = mayChange(session, view) && !session.isBehind;
    const isElsewhere = isWriting && !holdsThisPlace();
    setText(byId("node-name", HTMLElement), isElsewhere ? text("page-comment-left-behind") : notes.name);
    setText(byId("annotations", HTMLElement), listText(notes.annotations ?? []));
    field.readOnly = !mayWrite;
    field.placeholder = placeholder(mayWrite, isAlone());
    // A review's verdict is both the engine's word and the comment, and is shown once.
    setText(byId("comment-preview", HTMLElement), notes.comment === counsel.text ? "" : notes.comment);
    // The field is the writer's until they leave it. The server merges in what others write meanwhile.
    if (isWriting || field.value !== was) return;
    const latest = forecast(view, session).notes.comment;
    if (node !== session.shownNode) field.scrollTop = 0;
    // Writing the same text again would move the caret.
    if (field.value !== latest) field.value = latest;
    field.maxLength = Math.max(LONGEST, latest.length);
    node = session.shownNode;
    isPrivate = isAlone();
    was = field.value;
  };
}

/**
 * @param {boolean} mayWrite
 * @param {boolean} isAlone
 */
function placeholder(mayWrite, isAlone) {
  if (!mayWrite) return text("page-comment-none");
  return isAlone ? text("page-comment-for-yourself") : text("page-comment-hint");
}
