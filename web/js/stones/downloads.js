// The menu's downloads of the record.

import { byId, onClick } from "../lib/dom.js";
import { download, downloadsAs } from "../shell/downloads.js";

/** @import { StonesView } from "../../protocol.js" */
/** @import { StonesSession } from "../session/session.js" */

/** @param {StonesSession} session */
export function downloads(session) {
  for (const format of ["sgf", "transcript", "ggf"]) downloadsAs(session, format);
  onClick("download-all", () => download(`rooms/${session.id}/record?all=true`));

  /** @param {StonesView} view */
  return ({ contest }) => {
    byId("download-all", HTMLElement).hidden = !contest || contest.number === 1;
  };
}
