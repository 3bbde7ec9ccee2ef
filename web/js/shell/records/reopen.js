// Opening the file that a room came from again, in another encoding.

import { showDialog } from "../../lib/dialogs.js";
import { html } from "../../lib/dom.js";
import { text } from "../../lib/text.js";
import { chooseEncoding } from "./choose-encoding.js";
import { openRecord } from "./open.js";
import { keptFile } from "./source.js";

/** @import { Upload } from "../../net/records.js" */
/** @import { EnterRoom } from "./open.js" */
/** @import { Source } from "./source.js" */

/**
 * @param {string} room
 * @param {Source} source
 * @param {EnterRoom} enter
 */
export function reopen(room, { name, game }, enter) {
  /** @param {Upload} upload */
  function offerEncodings(upload) {
    chooseEncoding(upload, game, (encoding) => openRecord({ ...upload, encoding }, enter, game));
  }

  const file = keptFile(room);
  if (file) offerEncodings({ file, name });
  else askForFile(name, offerEncodings);
}

/**
 * @param {string} name
 * @param {(upload: Upload) => void} use
 */
function askForFile(name, use) {
  const picker = html("input", { type: "file", hidden: true });
  const button = html("button", { type: "button", class: "button primary" }, text("page-file-again-choose"));
  const box = showDialog(
    text("page-file-again-title"),
    html("p", { class: "quiet" }, text("page-file-again-reason", { name })),
    html("div", { class: "dialog-buttons" }, button, picker),
  );
  button.addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (!file) return;
    box.close();
    use({ file, name: file.name });
  });
}
