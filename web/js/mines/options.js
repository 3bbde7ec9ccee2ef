// The options of a game, on the home page and between games.

import { html } from "../lib/dom.js";
import { chosenName, labelled, number, offerIf, select, toggle } from "../lib/form.js";

/** @import { Difficulty, Mode, NextGame } from "../../protocol.js" */
/** @typedef {{ width: number, height: number, mines: number }} BoardSpec */

/** @type {Record<Mode, string>} */
export const MODES = { solo: "Solo", coop: "Co-op", race: "Race" };

/** For their names only. The server decides what each difficulty is. */
const CLASSICS = {
  beginner: { name: "Beginner", width: 9, height: 9, mines: 10 },
  intermediate: { name: "Intermediate", width: 16, height: 16, mines: 40 },
  expert: { name: "Expert", width: 30, height: 16, mines: 99 },
};
const SQUARES = { easy: "Easy square", normal: "Normal square", hard: "Hard square" };

/** @param {BoardSpec} board */
function classicOf({ width, height, mines }) {
  return Object.entries(CLASSICS).find(([, it]) => it.width === width && it.height === height && it.mines === mines);
}

/** @param {BoardSpec} board */
export function boardName(board) {
  const { width, height, mines } = board;
  return classicOf(board)?.[1].name ?? `${width} × ${height}, ${mines} mine${mines === 1 ? "" : "s"}`;
}

/**
 * @param {BoardSpec & { mode: Mode, opening: boolean, no_guess: boolean }} current
 * @param {string} action What the button says.
 */
export function minesOptions(current, action) {
  const classics = Object.fromEntries(Object.entries(CLASSICS).map(([key, { name }]) => [key, name]));
  const difficulty = select({ ...classics, ...SQUARES, custom: "Custom" }, classicOf(current)?.[0] ?? "custom");
  const mode = select(MODES, current.mode);
  const [side, width, height] = [number(10, 3, 255), number(current.width, 1, 255), number(current.height, 1, 255)];
  const mines = number(current.mines, 1, 255 * 255);
  const seed = html("input", { type: "number", min: 0, max: Number.MAX_SAFE_INTEGER, placeholder: "Random" });
  const [opening, noGuess] = [toggle(current.opening), toggle(current.no_guess)];
  const controls = {
    Board: difficulty,
    Mode: mode,
    Side: side,
    Width: width,
    Height: height,
    Mines: mines,
    Seed: seed,
    "No guessing needed": noGuess,
    "The first click opens an area": opening,
  };
  const element = html(
    "div",
    { class: "options fields" },
    ...labelled(controls),
    html("button", { class: "button primary" }, action),
  );

  function showWhatApplies() {
    const [isSquare, isCustom] = [difficulty.value in SQUARES, difficulty.value === "custom"];
    for (const input of [side, width, height, mines]) offerIf(input, input === side ? isSquare : isCustom);
    // One cell must be safe.
    mines.max = String(Math.max(1, width.valueAsNumber * height.valueAsNumber - 1 || 1));
    offerIf(opening, !noGuess.checked);
  }
  mode.addEventListener("input", () => (noGuess.checked ||= mode.value === "race"));
  element.addEventListener("input", showWhatApplies);
  showWhatApplies();

  return {
    element,
    summary: () => [difficulty, mode].map(chosenName).join(", "),
    /** @returns {NextGame} */
    value: () => ({
      ...(difficulty.value === "custom"
        ? { width: width.valueAsNumber, height: height.valueAsNumber, mines: mines.valueAsNumber }
        : { difficulty: /** @type {Difficulty} */ (difficulty.value) }),
      ...(!side.disabled && { width: side.valueAsNumber }),
      ...(seed.value && { seed: seed.valueAsNumber }),
      mode: /** @type {Mode} */ (mode.value),
      opening: opening.checked,
      no_guess: noGuess.checked,
    }),
  };
}
