// What a kind of board is called.

import { text } from "../lib/text.js";

/** @import { Mode } from "../../protocol.js" */
/** @typedef {{ width: number, height: number, mines: number }} BoardSpec */

/**
 * For their names only. The server decides what each difficulty is.
 * @type {Record<string, BoardSpec>}
 */
export const CLASSICS = {
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
};

/** @type {Record<string, string>} */
export const CLASSIC_NAMES = {
  beginner: text("page-mines-beginner"),
  intermediate: text("page-mines-intermediate"),
  expert: text("page-mines-expert"),
};

/** @type {Record<Mode, string>} */
export const MODE_NAMES = {
  solo: text("page-mines-solo"),
  coop: text("page-mines-coop"),
  race: text("page-mines-race"),
};

/**
 * The difficulty that has this size and this many mines, if there is one.
 * @param {BoardSpec} board
 */
export function classicOf({ width, height, mines }) {
  for (const [difficulty, classic] of Object.entries(CLASSICS)) {
    if (classic.width === width && classic.height === height && classic.mines === mines) return difficulty;
  }
  return undefined;
}

/** @param {BoardSpec} board */
export function boardName(board) {
  const classic = classicOf(board);
  if (classic) return CLASSIC_NAMES[classic];
  const { width, height, mines } = board;
  return text("page-mines-board", { width, height, mines });
}
