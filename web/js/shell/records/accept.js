// The ways in for a record: a chosen file, a dropped one, or pasted text.

import { showDialog } from "../../lib/dialogs.js";
import { html, onSubmit } from "../../lib/dom.js";
import { toast } from "../../lib/toast.js";
import { openRecord } from "./open.js";

/** @import { Enter } from "./open.js" */

/**
 * Listens to the whole page, and to its `#choose-record` and `#paste-record` buttons.
 * @param {Enter} enter
 */
export function acceptRecords(enter) {
  /** @param {FileList} files One record, and for a WTHOR file perhaps its lists of names. */
  const openFiles = ([...files]) => {
    const [players, tournaments] = [/\.jou$/i, /\.trn$/i].map((ending) => files.find(({ name }) => ending.test(name)));
    const [record = files[0], ...others] = files.filter((file) => file !== players && file !== tournaments);
    if (others.length) return toast("Open one record at a time.");
    const details = {
      name: record.name,
      ...(players && players !== record && { players: String(players.size) }),
      ...(tournaments && tournaments !== record && { tournaments: String(tournaments.size) }),
    };
    openRecord(new Blob([...new Set([record, players, tournaments])].flatMap((file) => file ?? [])), details, enter);
  };
  /** @param {string} text Whatever encoding it declares, it has been decoded by now. */
  const openText = (text) => openRecord(new Blob([text]), { name: "Pasted game", encoding: "UTF-8" }, enter);

  // No `accept`: files are recognised by content, and phones grey out extensions that they do not know.
  const picker = html("input", { type: "file", multiple: true });
  picker.addEventListener("change", () => {
    if (picker.files?.length) openFiles(picker.files);
    picker.value = "";
  });
  document.getElementById("choose-record")?.addEventListener("click", () => picker.click());
  document.getElementById("paste-record")?.addEventListener("click", () => askForText(openText));

  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget ?? document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    openFiles(event.dataTransfer.files);
  });

  addEventListener("paste", ({ target, clipboardData }) => {
    if (target instanceof Element && target.matches("textarea, input:not([type=radio], [type=range], [type=checkbox])"))
      return;
    const text = clipboardData?.getData("text/plain");
    if (clipboardData?.files.length) openFiles(clipboardData.files);
    else if (text?.trim()) openText(text);
  });
}

/**
 * A phone can paste only into a field.
 * @param {(text: string) => void} open
 */
function askForText(open) {
  const field = html("textarea", {
    rows: 7,
    required: true,
    autofocus: true,
    "aria-label": "The game's text",
    placeholder: "(;SZ[19];B[pd];W[dp])   or   f5 d6 c3 d3",
  });
  const form = html(
    "form",
    {},
    field,
    html("div", { class: "dialog-buttons" }, html("button", { class: "button primary" }, "Open")),
  );
  onSubmit(form, () => open(field.value));
  showDialog("Paste a game", form);
}
