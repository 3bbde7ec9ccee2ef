// The tools for entering a position: what a click puts on a cell, the board's size and its total of mines.

import { ask } from "../lib/dialogs.js";
import { byId, html } from "../lib/dom.js";
import { text } from "../lib/text.js";
import { plainTile } from "./tile.js";

/** @import { MinesView } from "../../protocol.js" */
/** @import { MinesSession } from "../session/session.js" */
/** @import { MinefieldInput } from "./input.js" */
/** @import { Minefield } from "./minefield.js" */
/** @import { PositionEdits } from "./position-edits.js" */

const SYMBOLS = "012345678F?";
/** As in `MouseEvent.buttons`. */
const ONLY_LEFT = 1;

/**
 * @param {MinesSession} session
 * @param {PositionEdits} edits
 * @param {Minefield} field
 * @param {MinefieldInput} input
 */
export function positionEditor(session, edits, field, input) {
  const tools = byId("cell-tools", HTMLElement);
  const width = byId("position-width", HTMLInputElement);
  const height = byId("position-height", HTMLInputElement);
  const mines = byId("position-mines", HTMLInputElement);
  document.body.classList.add("is-position");

  for (const symbol of SYMBOLS) {
    const { classes, content, label } = plainTile(symbol);
    const radio = html("input", { type: "radio", name: "cell-tool", "aria-label": label });
    radio.checked = symbol === edits.symbol;
    radio.addEventListener("change", () => (edits.symbol = symbol));
    tools.append(html("label", { title: label }, radio, html("span", { class: `tile ${classes}` }, content)));
  }

  // Dragging paints, which is how a large blank area is entered.
  let isPainting = false;
  /** @param {MouseEvent} event */
  function paint(event) {
    const { point } = field.locate(event);
    if (event.buttons !== ONLY_LEFT || event.ctrlKey) isPainting = false;
    if (isPainting && point) edits.open(point);
  }
  field.element.addEventListener("mousedown", (event) => {
    isPainting = true;
    paint(event);
  });
  field.element.addEventListener("mousemove", paint);

  /** @param {MinesView} view */
  function showSize(view) {
    width.valueAsNumber = view.rows[0].length;
    height.valueAsNumber = view.rows.length;
    mines.valueAsNumber = view.field.mines;
  }

  async function changeSize() {
    const request = { width: width.valueAsNumber, height: height.valueAsNumber, mines: mines.valueAsNumber };
    mines.max = String(request.width * request.height - 1);
    if (![width, height, mines].every((number) => number.reportValidity())) return;
    const { rows } = edits.forecast;
    const cutOff = rows.map((row, index) => (index < request.height ? row.slice(request.width) : row));
    if (/[^?]/.test(cutOff.join(""))) {
      const yes = { label: text("page-position-shrink"), value: true };
      if (!(await ask(text("page-position-shrink-question"), text("page-position-shrink-why"), yes))) {
        showSize(edits.view);
        return;
      }
    }
    session.send({ type: "set_field", ...request });
  }
  byId("position-size", HTMLElement).addEventListener("change", changeSize);

  // Each change of size or total has a new number.
  let shownNumber = 0;

  return {
    /**
     * A key sets the cell under the cursor or the mouse. Says whether it used the key.
     * @param {KeyboardEvent} event
     */
    onKey({ key }) {
      const symbol = key === "Delete" || key === "Backspace" ? "?" : key;
      if (!input.point || !/^[0-8?]$/.test(symbol) || key === "?") return false;
      edits.set(input.point, symbol);
      // A row can then be typed in one go.
      if (input.showsCursor) input.step([key === "Backspace" ? -1 : 1, 0]);
      return true;
    },

    /** @param {MinesView} view */
    draw(view) {
      byId("position-tools", HTMLElement).hidden = !view.you.may_edit;
      if (view.field.number !== shownNumber) showSize(view);
      shownNumber = view.field.number;
    },
  };
}
