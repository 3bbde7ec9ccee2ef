// The options of a game, on the home page and between games.

import { html } from "../lib/dom.js";
import { chosenName, labelled, numberInput, offerIf, select, toggle } from "../lib/form.js";
import { listText, text } from "../lib/text.js";
import { CLASSIC_NAMES, MODE_NAMES, classicOf } from "./board-names.js";

/** @import { Difficulty, Mode, NextGame } from "../../protocol.js" */
/** @import { BoardSpec } from "./board-names.js" */

const SQUARE_NAMES = {
  easy: text("page-mines-easy"),
  normal: text("page-mines-normal"),
  hard: text("page-mines-hard"),
};

/**
 * @param {BoardSpec & { mode: Mode, opening: boolean, no_guess: boolean }} current
 * @param {string} action What the button says.
 */
export function minesOptions(current, action) {
  const difficulties = { ...CLASSIC_NAMES, ...SQUARE_NAMES, custom: text("page-mines-custom") };
  const difficulty = select(difficulties, classicOf(current) ?? "custom");
  const mode = select(MODE_NAMES, current.mode);
  const side = numberInput(10, 3, 255);
  const width = numberInput(current.width, 1, 255);
  const height = numberInput(current.height, 1, 255);
  const mines = numberInput(current.mines, 1, 255 * 255);
  const seed = html("input", {
    type: "number",
    min: 0,
    max: Number.MAX_SAFE_INTEGER,
    placeholder: text("page-mines-seed-random"),
  });
  const noGuess = toggle(current.no_guess);
  const opening = toggle(current.opening);
  const element = html(
    "div",
    { class: "options fields" },
    labelled(text("page-option-board"), difficulty),
    labelled(text("page-option-mode"), mode),
    labelled(text("page-option-side"), side),
    labelled(text("page-option-width"), width),
    labelled(text("page-option-height"), height),
    labelled(text("page-option-mines"), mines),
    labelled(text("page-option-seed"), seed),
    labelled(text("page-option-no-guess"), noGuess),
    labelled(text("page-option-opening"), opening),
    html("button", { class: "button primary" }, action),
  );

  function showWhatApplies() {
    offerIf(side, difficulty.value in SQUARE_NAMES);
    for (const input of [width, height, mines]) offerIf(input, difficulty.value === "custom");
    // One cell must be safe. An empty field makes the product NaN.
    const cells = width.valueAsNumber * height.valueAsNumber;
    mines.max = String(cells > 1 ? cells - 1 : 1);
    offerIf(opening, !noGuess.checked);
  }
  mode.addEventListener("input", () => {
    if (mode.value === "race") noGuess.checked = true;
  });
  element.addEventListener("input", showWhatApplies);
  showWhatApplies();

  function value() {
    /** @type {NextGame} */
    const game = { mode: /** @type {Mode} */ (mode.value), opening: opening.checked, no_guess: noGuess.checked };
    if (difficulty.value === "custom") {
      game.width = width.valueAsNumber;
      game.height = height.valueAsNumber;
      game.mines = mines.valueAsNumber;
    } else {
      game.difficulty = /** @type {Difficulty} */ (difficulty.value);
    }
    if (difficulty.value in SQUARE_NAMES) game.width = side.valueAsNumber;
    if (seed.value !== "") game.seed = seed.valueAsNumber;
    return game;
  }

  return { element, value, summary: () => listText([chosenName(difficulty), chosenName(mode)]) };
}
