// The menu's downloads of the record, and printing it.

import { byId, onClick } from "../lib/dom.js";
import { select } from "../lib/form.js";
import { text } from "../lib/text.js";
import { toast } from "../lib/toast.js";
import { download, downloadsAs } from "../shell/downloads.js";
import { printDialog } from "../shell/print.js";

/** @import { StonesView } from "../../protocol.js" */
/** @import { StonesSession } from "../session/session.js" */

/** @param {StonesSession} session */
export function downloads(session) {
  for (const format of ["sgf", "transcript", "ggf"]) downloadsAs(session, format);
  onClick("download-all", () => download(`rooms/${session.id}/record?all=true`));
  onClick("print-game", () =>
    printDialog(text("page-print-game"), `rooms/${session.id}/print`, {
      name: "per_figure",
      label: text("page-print-per-figure"),
      control: select({ 50: "50", 100: "100" }),
      isRemembered: true,
    }),
  );

  for (const id of ["sgf", "transcript", "ggf", "all"]) {
    onClick(`download-${id}`, () => {
      if (!session.cursor.scratch.isEmpty) toast(text("page-own-lines-not-in-file"));
    });
  }

  /** @param {StonesView} view */
  return ({ contest }) => {
    byId("download-all", HTMLElement).hidden = !contest || contest.number === 1;
  };
}
