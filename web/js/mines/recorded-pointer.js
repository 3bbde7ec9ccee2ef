// The mouse pointer of a replay.

import { html, svg } from "../lib/dom.js";

/** @import { Point } from "../../protocol.js" */
/** @import { Minefield } from "./minefield.js" */

export class RecordedPointer {
  #element = html(
    "div",
    { class: "recorded-pointer", "aria-hidden": "true", hidden: true },
    svg("svg", { viewBox: "-1 -1 14 20" }, svg("path", { d: "M0 0v15l3.6-3.4 2.6 6 2.4-1-2.6-5.8H11z" })),
  );

  /** @param {Minefield} field */
  constructor(field) {
    field.element.append(this.#element);
  }

  /** @param {Point | null} place In cells from the top left corner. */
  draw(place) {
    this.#element.hidden = place === null;
    if (place) this.#element.style.translate = `calc(${place[0]} * var(--cell)) calc(${place[1]} * var(--cell))`;
  }
}
