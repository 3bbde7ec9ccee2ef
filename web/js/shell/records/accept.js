// The ways in for a record: a chosen file, a dropped one, or pasted text.

import { ask, showDialog } from "../../lib/dialogs.js";
import { html, onSubmit } from "../../lib/dom.js";
import { text } from "../../lib/text.js";
import { openRecord } from "./open.js";
import { filePicker, named, openSet } from "./problem-files.js";

/** @import { Upload } from "../../net/records.js" */
/** @import { EnterRoom } from "./open.js" */

/**
 * Listens to the whole page, and to its `#choose-record` and `#paste-record` buttons.
 * @param {EnterRoom} enter
 */
export function acceptRecords(enter) {
  /** @param {FileList | File[]} files */
  const openFiles = (files) => openRecordFiles([...files], enter);
  // A room for a Minesweeper position asks for another such.
  const isForPosition = () => document.body.classList.contains("is-position");
  const pastedName = () => (isForPosition() ? text("page-position-title") : text("page-pasted-game"));
  /** @param {string} record Whatever encoding it declares, it has been decoded by now. */
  const openText = (record) =>
    openRecord({ file: new Blob([record]), name: pastedName(), encoding: "UTF-8", isPasted: true }, enter);

  document.getElementById("choose-record")?.addEventListener("click", filePicker(openFiles));
  document.getElementById("paste-record")?.addEventListener("click", () => askForText(openText, isForPosition()));

  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", ({ relatedTarget }) => {
    // With no element to go on to, the drag has left the window.
    if (!relatedTarget) document.body.classList.remove("dropping");
  });
  addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    openFiles(event.dataTransfer.files);
  });

  addEventListener("paste", ({ target, clipboardData }) => {
    const textFields = "textarea, input:not([type=radio], [type=range], [type=checkbox])";
    if (target instanceof Element && target.matches(textFields)) return;
    const pasted = clipboardData?.getData("text/plain");
    if (clipboardData?.files.length) openFiles(clipboardData.files);
    else if (pasted?.trim()) openText(pasted);
  });
}

/**
 * @param {File[]} files One record, and for a WTHOR file perhaps its lists of names. Or else problems.
 * @param {EnterRoom} enter
 */
async function openRecordFiles(files, enter) {
  const players = files.find(({ name }) => /\.jou$/i.test(name));
  const tournaments = files.find(({ name }) => /\.trn$/i.test(name));
  const records = files.filter((file) => file !== players && file !== tournaments);
  if (records.length > 1) {
    const yes = { label: text("page-make-set"), value: true };
    const isWanted = await ask(text("page-make-set-question"), text("page-one-record-at-a-time"), yes);
    if (isWanted) openSet(named(records), enter);
    return;
  }
  // A list of names without its games is sent as the record, so that the server says what it is.
  const file = records[0] ?? files[0];
  /** @type {Upload} */
  const upload = { file, name: file.name };
  if (players !== file) upload.players = players;
  if (tournaments !== file) upload.tournaments = tournaments;
  openRecord(upload, enter);
}

/**
 * A phone can paste only into a field.
 * @param {(record: string) => void} open
 * @param {boolean} isForPosition
 */
function askForText(open, isForPosition) {
  const field = html("textarea", {
    rows: 7,
    required: true,
    autofocus: true,
    "aria-label": text("page-paste-label"),
    placeholder: isForPosition ? text("page-paste-position-example") : text("page-paste-example"),
  });
  const form = html(
    "form",
    {},
    field,
    html("div", { class: "dialog-buttons" }, html("button", { class: "button primary" }, text("page-paste-open"))),
  );
  onSubmit(form, () => open(field.value));
  if (isForPosition) form.prepend(html("p", { class: "quiet" }, text("page-paste-position-how")));
  showDialog(isForPosition ? text("page-paste-position-title") : text("page-paste-title"), form);
}
