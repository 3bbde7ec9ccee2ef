// What the Game tab says about the file that the room was opened from: its warnings, and a way to read it again.

import { showDialog } from "../../lib/dialogs.js";
import { byId, html } from "../../lib/dom.js";
import { text } from "../../lib/text.js";
import { toast } from "../../lib/toast.js";
import { chooseEncoding, reopenButton } from "../../shell/records/choose-encoding.js";
import { openRecord, warningParagraph } from "../../shell/records/open.js";
import { keptFile, sourceOf } from "../../shell/records/source.js";
import { goOnTo } from "../../shell/sequel.js";

/** @import { Upload } from "../../net/records.js" */
/** @import { StonesSession } from "../../session/session.js" */
/** @import { Source } from "../../shell/records/source.js" */

/**
 * @param {StonesSession} session
 * @param {string[]} warnings
 */
export function showFileNotes(session, warnings) {
  const box = byId("warnings", HTMLElement);
  if (warnings.length > 0) {
    box.hidden = false;
    box.append(html("strong", {}, text("page-about-the-file")), ...warnings.map(warningParagraph));
    const summary = text("page-file-warnings", { warning: warnings[0], more: warnings.length - 1 });
    toast(summary, { label: text("page-file-warnings-show"), run: showGameTab });
  }

  const source = sourceOf(session.id);
  if (source) box.after(reopenButton(() => reopen(session, source)));
}

function showGameTab() {
  byId("tab-game", HTMLElement).click();
  // On a phone the tab is below the screen's edge.
  byId("warnings", HTMLElement).scrollIntoView({ block: "center" });
}

/**
 * @param {StonesSession} session
 * @param {Source} source
 */
function reopen(session, { name, game }) {
  /** @param {Upload} upload */
  function offerEncodings(upload) {
    chooseEncoding(upload, game, (encoding) =>
      openRecord({ ...upload, encoding }, (room) => goOnTo(session, room), game),
    );
  }

  const file = keptFile(session.id);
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
