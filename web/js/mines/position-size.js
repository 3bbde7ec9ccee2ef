// The fields for a position's size and its total of mines.

import { ask } from "../lib/dialogs.js";
import { byId, html } from "../lib/dom.js";
import { text } from "../lib/text.js";
import { CLASSICS, CLASSIC_NAMES, classicOf } from "./board-names.js";

/** @import { MinesView } from "../../protocol.js" */
/** @import { MinesSession } from "../session/session.js" */
/** @import { BoardSpec } from "./board-names.js" */
/** @import { PositionEdits } from "./position-edits.js" */

/**
 * Returns the function that draws them.
 * @param {MinesSession} session
 * @param {PositionEdits} edits
 */
export function positionSize(session, edits) {
  const level = byId("position-level", HTMLSelectElement);
  const width = byId("position-width", HTMLInputElement);
  const height = byId("position-height", HTMLInputElement);
  const mines = byId("position-mines", HTMLInputElement);
  const numbers = [width, height, mines];
  for (const [value, name] of Object.entries(CLASSIC_NAMES)) level.append(html("option", { value }, name));
  level.append(html("option", { value: "", hidden: true }, text("page-mines-custom")));

  /** @type {EventTarget | null} The field that is being typed in, which an answer must not overwrite. */
  let unsent = null;

  /** @param {MinesView} view */
  function show({ rows, field }) {
    const board = { width: rows[0].length, height: rows.length, mines: field.mines };
    level.value = classicOf(board) ?? "";
    for (const [index, value] of [board.width, board.height, board.mines].entries()) {
      // Writing even the same value would drop the selection.
      if (numbers[index] !== unsent && numbers[index].valueAsNumber !== value) numbers[index].valueAsNumber = value;
    }
  }

  /** @param {BoardSpec} board */
  async function change(board) {
    const { rows } = edits.forecast;
    const cutOff = rows.map((row, index) => (index < board.height ? row.slice(board.width) : row));
    if (/[^?]/.test(cutOff.join(""))) {
      const yes = { label: text("page-position-shrink"), value: true };
      if (!(await ask(text("page-position-shrink-question"), text("page-position-shrink-why"), yes))) {
        show(edits.view);
        return;
      }
    }
    session.send({ type: "set_field", ...board });
  }

  level.addEventListener("change", () => change(CLASSICS[level.value]));
  for (const number of numbers) {
    number.addEventListener("input", () => (unsent = number));
    number.addEventListener("change", () => {
      unsent = null;
      const board = { width: width.valueAsNumber, height: height.valueAsNumber, mines: mines.valueAsNumber };
      mines.max = String(board.width * board.height - 1);
      if (numbers.every((each) => each.reportValidity())) change(board);
    });
    // The digits that follow are for the cells.
    number.addEventListener("keyup", ({ key }) => key === "Enter" && number.blur());
  }

  // Each change of size or total has a new number.
  let shownNumber = 0;

  /** @param {MinesView} view */
  return (view) => {
    const isChanging = session.pending.some(({ type }) => type === "set_field");
    if (view.field.number === shownNumber || isChanging) return;
    shownNumber = view.field.number;
    show(view);
  };
}
