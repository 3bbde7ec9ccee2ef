// This browser's best time on each kind of board.

import { showDialog } from "../lib/dialogs.js";
import { html } from "../lib/dom.js";
import { load, save } from "../lib/storage.js";
import { text } from "../lib/text.js";
import { CLASSICS, boardName, classicOf } from "./board-names.js";

/** @import { Summary } from "../../protocol.js" */
/** @import { BoardSpec } from "./board-names.js" */
/** @typedef {{ time: number, bbbv: number, at: number }} BestTime */

/**
 * The keys in storage read like English, but are a stored format: they are the same in every language.
 * @type {Record<string, string>}
 */
const CLASSIC_KEYS = { beginner: "Beginner", intermediate: "Intermediate", expert: "Expert" };
const NO_GUESS_SUFFIX = ", no guessing";

/** @returns {Record<string, BestTime>} */
function bestTimes() {
  return load("best-times", {});
}

/**
 * @param {BoardSpec} board
 * @param {boolean} isNoGuess
 */
export function bestTimeKey(board, isNoGuess) {
  const classic = classicOf(board);
  const { width, height, mines } = board;
  const key = classic ? CLASSIC_KEYS[classic] : `${width} × ${height}, ${mines} ${mines === 1 ? "mine" : "mines"}`;
  return isNoGuess ? key + NO_GUESS_SUFFIX : key;
}

/**
 * The board that a key stands for.
 * @param {string} key
 * @returns {BoardSpec}
 */
function boardOfKey(key) {
  for (const [difficulty, start] of Object.entries(CLASSIC_KEYS)) {
    if (key.startsWith(start)) return CLASSICS[difficulty];
  }
  const [width, height, mines] = (key.match(/\d+/g) ?? []).map(Number);
  return { width, height, mines };
}

/** @param {number} milliseconds */
export function seconds(milliseconds) {
  return (Math.floor(milliseconds / 10) / 100).toFixed(2);
}

/**
 * Takes note of a finished game, and returns the best time on such a board.
 * @param {string} key From `bestTimeKey`.
 * @param {Summary} summary
 */
export function noteTime(key, { counts_as_best, time, bbbv }) {
  /** @type {BestTime | undefined} */
  const best = bestTimes()[key];
  if (!counts_as_best || (best && best.time <= time)) return best?.time;
  save("best-times", { ...bestTimes(), [key]: { time, bbbv, at: Date.now() } });
  return time;
}

export function showBestTimes() {
  /** @type {(tag: "th" | "td", texts: string[]) => HTMLElement} */
  const row = (tag, texts) => html("tr", {}, ...texts.map((content) => html(tag, {}, content)));
  const rows = [];
  for (const [key, best] of Object.entries(bestTimes())) {
    const board = boardName(boardOfKey(key));
    const kind = key.endsWith(NO_GUESS_SUFFIX) ? text("page-mines-board-no-guess", { board }) : board;
    const date = new Date(best.at).toLocaleDateString([], { dateStyle: "medium" });
    rows.push(row("td", [kind, seconds(best.time), String(best.bbbv), date]));
  }
  const headings = [
    text("page-best-times-board"),
    text("page-seconds"),
    text("page-mines-3bv"),
    text("page-best-times-date"),
  ];
  const table = html(
    "table",
    { class: "best-times" },
    html("thead", {}, row("th", headings)),
    html("tbody", {}, ...rows),
  );
  showDialog(
    text("page-best-times"),
    rows.length > 0 ? table : html("p", {}, text("page-best-times-none")),
    html("p", { class: "quiet" }, text("page-best-times-note")),
  );
}
