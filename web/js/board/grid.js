// The board as a screen reader meets it: an unseen grid that lies exactly over the points.

import { html, setAttributes } from "../lib/dom.js";
import { listText, text } from "../lib/text.js";

/** @import { Cell, Point } from "../../protocol.js" */
/** @import { Geometry } from "./geometry.js" */
/** @import { Face } from "./orientation.js" */

export class Grid {
  element = html("div", { class: "grid", role: "grid", tabindex: 0 });
  /** @type {HTMLElement[][]} */
  #cells = [];
  /** @type {Face["nameOf"]} */
  #nameOf = String;

  /** @param {Face} face */
  build({ columns, rows, nameOf }) {
    this.#nameOf = nameOf;
    this.#cells = rows.map((_, row) =>
      columns.map((__, column) => html("div", { role: "gridcell", id: `point-${column}-${row}` })),
    );
    this.element.replaceChildren(...this.#cells.map((cells) => html("div", { role: "row" }, ...cells)));
    setAttributes(this.element, {
      "aria-label": text("page-board-label", { columns: columns.length, rows: rows.length }),
      "aria-activedescendant": false,
    });
  }

  /** @param {Geometry} geometry */
  place({ columns, rows, cell, left, top }) {
    const box = { left: left - cell / 2, top: top - cell / 2, width: columns * cell, height: rows * cell };
    for (const [side, length] of Object.entries(box)) this.element.style.setProperty(side, `${length}px`);
  }

  /**
   * @param {Point} point
   * @param {Cell} cell
   * @param {string} [markup] What is drawn over it, in words.
   */
  describe([column, row], cell, markup) {
    const label = text("page-point-label", { point: this.#nameOf([column, row]), cell });
    this.#cells[row][column].setAttribute("aria-label", markup ? listText([label, markup]) : label);
  }

  /** @param {Point} point */
  moveCursor([column, row]) {
    const cell = this.#cells[row][column];
    setAttributes(this.element, { "aria-activedescendant": cell.id });
    cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
