// Where other people are pointing.

import { html } from "../lib/dom.js";

/** @import { Point } from "../../protocol.js" */
/** @typedef {{ id: string, name: string, color: string, point: Point }} Pointer */

export class Pointers {
  element = html("div", { class: "pointers", "aria-hidden": "true" });
  /** @type {Map<string, HTMLElement>} Kept between frames, so that each glides to its next point. */
  #drawn = new Map();

  /**
   * @param {Pointer[]} pointers
   * @param {{ cell: number, left: number, top: number, columns: number, rows: number }} geometry
   */
  draw(pointers, { cell, left, top, columns, rows }) {
    for (const [id, element] of this.#drawn) {
      if (pointers.some((pointer) => pointer.id === id)) continue;
      element.remove();
      this.#drawn.delete(id);
    }
    for (const { id, name, color, point } of pointers) {
      const element = this.#drawn.get(id) ?? this.element.appendChild(html("div", { class: "pointer" }));
      this.#drawn.set(id, element);
      if (element.textContent !== name) element.replaceChildren(html("bdi", {}, name));
      // The name hangs towards the middle, so it never leaves the board.
      element.classList.toggle("name-left", point[0] >= columns / 2);
      element.classList.toggle("name-above", point[1] >= rows / 2);
      element.style.color = color;
      element.style.width = `${cell}px`;
      element.style.height = `${cell}px`;
      element.style.translate = `${left + (point[0] - 0.5) * cell}px ${top + (point[1] - 0.5) * cell}px`;
    }
  }
}
