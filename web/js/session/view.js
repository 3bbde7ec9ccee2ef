// Questions about a view.

/** @import { View } from "../../protocol.js" */

/** @param {View | undefined} view */
export function isInGame(view) {
  return Boolean(view && "contest" in view && view.contest && view.contest.stage !== "over");
}
