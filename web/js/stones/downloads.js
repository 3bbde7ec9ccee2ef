// The menu's downloads of the record.

import { byId } from "../lib/dom.js";
import { apiUrl } from "../net/api.js";
import { downloadsAs } from "../shell/downloads.js";

/** @import { StonesView } from "../../protocol.js" */
/** @import { StonesSession } from "../session/session.js" */

/** @param {StonesSession} session */
export function downloads(session) {
  const path = `rooms/${session.id}/record`;
  byId("download", HTMLAnchorElement).href = apiUrl(path).href;
  byId("download-all", HTMLAnchorElement).href = apiUrl(`${path}?all=true`).href;

  downloadsAs(session, "transcript", "txt");
  downloadsAs(session, "ggf");

  /** @param {StonesView} view */
  return ({ contest }) => {
    byId("download-all", HTMLElement).hidden = !contest || contest.number === 1;
  };
}
