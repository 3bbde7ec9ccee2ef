// The menu's downloads of the record.

import { byId, onClick } from "../lib/dom.js";
import { text } from "../lib/text.js";
import { toast } from "../lib/toast.js";
import { download, downloadsAs } from "../shell/downloads.js";

/** @import { StonesView } from "../../protocol.js" */
/** @import { StonesSession } from "../session/session.js" */

/** @param {StonesSession} session */
export function downloads(session) {
  for (const format of ["sgf", "transcript", "ggf"]) downloadsAs(session, format);
  onClick("download-all", () => download(`rooms/${session.id}/record?all=true`));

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
