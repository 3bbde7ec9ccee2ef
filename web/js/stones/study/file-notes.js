// What the Game tab says about the file that the room was opened from: its warnings, and a way to read it again.

import { byId, html } from "../../lib/dom.js";
import { text } from "../../lib/text.js";
import { toast } from "../../lib/toast.js";
import { reopenButton, warningParagraph } from "../../shell/records/notes.js";
import { reopen } from "../../shell/records/reopen.js";
import { sourceOf } from "../../shell/records/source.js";
import { goOnTo } from "../../shell/sequel.js";

/** @import { StonesSession } from "../../session/session.js" */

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
  if (!source) return;
  const button = reopenButton(() => reopen(session.id, source, (room) => goOnTo(session, room)));
  box.after(button);
}

function showGameTab() {
  byId("tab-game", HTMLElement).click();
  // On a phone the tab is below the screen's edge.
  byId("warnings", HTMLElement).scrollIntoView({ block: "nearest" });
}
