// Starting a room for a position, by way of the `.mine` file that would hold it.

import { text } from "../lib/text.js";
import { toast } from "../lib/toast.js";
import { messageOf } from "../net/api.js";
import { createRoomFrom } from "../net/records.js";

/** @import { EnterRoom } from "../shell/records/open.js" */

/**
 * @param {string[]} rows As in a view.
 * @param {number} mines
 * @param {EnterRoom} enter
 */
export async function openPosition(rows, mines, enter) {
  const lines = [`${rows[0].length}x${rows.length}x${mines}`, ...rows.map((row) => row.replaceAll("?", "H"))];
  const upload = { file: new Blob([lines.join("\n")]), name: text("page-position-title"), as: "position" };
  try {
    await enter(await createRoomFrom(upload, 1));
  } catch (error) {
    toast(messageOf(error));
  }
}
