// Asking what a file is to be opened as, where it could be two things.

import { ask } from "../../lib/dialogs.js";
import { text } from "../../lib/text.js";

/** @import { ListedGame } from "../../net/records.js" */

/**
 * Gives `null` if there is nothing to choose, and `undefined` if the person cancels.
 * @param {ListedGame} game
 * @returns {Promise<string | null | undefined>}
 */
export async function chooseKind({ game_in_doubt, opens_as = [] }) {
  if (game_in_doubt) {
    return ask(
      text("page-which-game"),
      text("page-which-game-why"),
      { label: text("page-open-as-go"), value: "go" },
      { label: text("page-open-as-renju"), value: "renju" },
      { label: text("page-open-as-gomoku"), value: "gomoku" },
    );
  }
  if (opens_as.includes("position") && opens_as.includes("layout")) {
    return ask(
      text("page-position-or-layout"),
      text("page-position-or-layout-why"),
      { label: text("page-open-as-layout"), value: "layout" },
      { label: text("page-open-as-position"), value: "position" },
    );
  }
  return opens_as[0] ?? null;
}
