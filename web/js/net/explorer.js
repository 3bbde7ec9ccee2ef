// Going to a new room that opens at Othello's explorer.

import { save } from "../lib/storage.js";
import { requestJson, roomLink } from "./api.js";

/** @import { Point } from "../../protocol.js" */

/** @param {{ id: number, moves: number } | { holes?: Point[] }} wanted One of the explorer's games, or a board. */
export async function openExplorerRoom(wanted) {
  const { id } = await requestJson("explorer/open", wanted);
  save(`panel.${id}`, { chosen: "analyse", studies: true });
  save(`exploring.${id}`, true);
  location.assign(roomLink(id));
}
