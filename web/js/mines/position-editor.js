// Entering a position: what a click or a drag puts on a cell, and the keys.

import { byId, html, onClick } from "../lib/dom.js";
import { positionSize } from "./position-size.js";
import { plainTile } from "./tile.js";

/** @import { MinesView, Point } from "../../protocol.js" */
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
  document.body.classList.add("is-position");
  for (const symbol of SYMBOLS) {
    const { classes, content, label } = plainTile(symbol);
    const radio = html("input", { type: "radio", name: "cell-tool", "aria-label": label });
    radio.checked = symbol === edits.symbol;
    radio.addEventListener("change", () => (edits.symbol = symbol));
    const tool = html("label", { title: label }, radio, html("span", { class: `tile ${classes}` }, content));
    byId("cell-tools", HTMLElement).append(tool);
  }
  paintByDragging(edits, field);
  onClick("position-undo", () => edits.undo());
  const drawSize = positionSize(session, edits);
  let isFirstView = true;

  /**
   * Moves the cursor as in a text, so that row after row can be typed in one go.
   * @param {Point} from
   * @param {number} cells
   */
  function advance([column, row], cells) {
    const { columns, rows } = field.geometry;
    const index = row * columns + column + cells;
    if (index >= 0 && index < columns * rows)
      input.step([(index % columns) - column, Math.floor(index / columns) - row]);
  }

  return {
    /**
     * A key sets the cell under the cursor or the mouse. Says whether it used the key.
     * @param {KeyboardEvent} event
     */
    onKey({ key }) {
      const { point } = input;
      const covers = key === "Delete" || key === "Backspace";
      if (!point || !(covers || /^[0-8f]$/i.test(key))) return false;
      edits.beginChange();
      edits.set(point, covers ? "?" : key.toUpperCase());
      if (input.showsCursor) advance(point, key === "Backspace" ? -1 : 1);
      return true;
    },

    /** @param {MinesView} view */
    draw(view) {
      byId("position-tools", HTMLElement).hidden = !view.you.may_edit;
      byId("position-undo", HTMLButtonElement).disabled = !edits.canUndo;
      drawSize(view);
      if (isFirstView) field.bringIntoSight(firstNumber(view.rows));
      isFirstView = false;
    },
  };
}

/**
 * That is how a large blank area is entered.
 * @param {PositionEdits} edits
 * @param {Minefield} field
 */
function paintByDragging(edits, field) {
  /** @type {Point | null} */
  let last = null;
  field.element.addEventListener("pointerdown", () => edits.beginChange());
  field.element.addEventListener("mousedown", (event) => (last = field.locate(event).point));
  field.element.addEventListener("mousemove", (event) => {
    const { point } = field.locate(event);
    if (event.buttons !== ONLY_LEFT || event.ctrlKey) last = null;
    if (!last || !point) return;
    // A quick mouse passes several cells between two events.
    const [across, down] = [point[0] - last[0], point[1] - last[1]];
    const steps = Math.max(Math.abs(across), Math.abs(down), 1);
    for (let step = 0; step <= steps; step++) {
      edits.open([last[0] + Math.round((across * step) / steps), last[1] + Math.round((down * step) / steps)]);
    }
    last = point;
  });
}

/**
 * A list of that one cell, or an empty one.
 * @param {string[]} rows
 * @returns {Point[]}
 */
function firstNumber(rows) {
  const row = rows.findIndex((cells) => /[1-8]/.test(cells));
  return row < 0 ? [] : [[rows[row].search(/[1-8]/), row]];
}
