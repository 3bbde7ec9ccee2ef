// The minefield on the page. It draws what it is given, and only the part in sight, since there may be 65,000 cells.

import { Pointers } from "../board/pointers.js";
import { html, setAttributes } from "../lib/dom.js";
import { clamp } from "../lib/numbers.js";
import { text } from "../lib/text.js";

/** @import { Point } from "../../protocol.js" */
/** @import { Pointer } from "../board/pointers.js" */
/** @import { Tile } from "./tile.js" */
/** @typedef {(column: number, row: number) => Tile} TileAt */

/** Sides of a cell, in pixels. A board that would be smaller than `usable` starts zoomed in to `comfortable`. */
const SIDE = { least: 12, most: 44, mouse: { usable: 18, comfortable: 24 }, touch: { usable: 22, comfortable: 32 } };
/** Columns are drawn in blocks of this many, so that panning seldom builds anything. */
const BLOCK = 8;

export class Minefield {
  element = html("div", { class: "field tiles", role: "grid", tabindex: 0 });
  geometry = { columns: 0, rows: 0, cell: SIDE.least, left: 0, top: 0 };
  zoom = 1;
  #pointers = new Pointers();
  /** @type {Pointer[]} */
  #pointerList = [];
  /** @type {TileAt | undefined} */
  #tileAt;
  /** @type {Map<number, { element: HTMLElement, cells: HTMLElement[], drawn: string[] }>} The rows in sight. */
  #rows = new Map();
  /** The columns in sight. */
  #columnsInSight = { first: 0, end: 0 };

  /** @param {HTMLElement} viewport */
  constructor(viewport) {
    this.viewport = viewport;
    this.element.append(this.#pointers.element);
    viewport.replaceChildren(this.element);
    new ResizeObserver(() => this.resize()).observe(viewport, { box: "border-box" });
    viewport.addEventListener("scroll", () => this.#paint(), { passive: true });
  }

  /**
   * @param {number} columns
   * @param {number} rows
   * @param {TileAt} tileAt
   * @param {Pointer[]} pointers
   */
  draw(columns, rows, tileAt, pointers) {
    this.#tileAt = tileAt;
    this.#pointerList = pointers;
    if (columns === this.geometry.columns && rows === this.geometry.rows) this.#paint();
    else this.#reshape(columns, rows);
  }

  resize() {
    // Whole screen pixels, so that all tiles look alike. The 0.001 makes up for floating-point error.
    const cell = Math.floor(this.#fittingSide() * this.zoom * devicePixelRatio + 0.001) / devicePixelRatio;
    const { columns, rows } = this.geometry;
    this.geometry = { columns, rows, cell, left: cell / 2, top: cell / 2 };
    const width = columns * cell;
    const height = rows * cell;
    this.element.style.width = `${width}px`;
    this.element.style.height = `${height}px`;
    this.element.style.setProperty("--cell", `${cell}px`);
    // The counter and the timer keep to the field's top corners.
    const drop = Math.max(0, (this.viewport.clientHeight - height) / 2);
    for (const [name, length] of Object.entries({ width, height, drop })) {
      this.viewport.parentElement?.style.setProperty(`--field-${name}`, `${length}px`);
    }
    this.#paint();
    this.viewport.dispatchEvent(new Event("refit"));
  }

  /**
   * Where an event happened: the cell, if one is in sight there, and the exact place in cells.
   * @param {{ clientX: number, clientY: number }} event
   * @returns {{ point: Point | null, place: Point }}
   */
  locate({ clientX: x, clientY: y }) {
    const box = this.element.getBoundingClientRect();
    const frame = this.viewport.getBoundingClientRect();
    const { cell } = this.geometry;
    const column = (x - box.left) / cell;
    const row = (y - box.top) / cell;
    const isInside = [box, frame].every(
      ({ left, right, top, bottom }) => x >= left && x < right && y >= top && y < bottom,
    );
    return { point: isInside ? [Math.floor(column), Math.floor(row)] : null, place: [column, row] };
  }

  /** @returns {Point} The cell in the middle of what is in sight. */
  middle() {
    const { left, top, width, height } = this.viewport.getBoundingClientRect();
    return this.locate({ clientX: left + width / 2, clientY: top + height / 2 }).point ?? [0, 0];
  }

  /**
   * Scrolls no further than it must. If not all the cells fit, the first ones do.
   * @param {Point[]} points
   */
  bringIntoSight(points) {
    const { cell } = this.geometry;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.viewport;
    // One more cell stays in sight on each side.
    /** @type {(scrolled: number, index: number, length: number) => number} */
    const along = (scrolled, index, length) =>
      Math.min((index - 1) * cell, Math.max(scrolled, (index + 2) * cell - length));
    let left = scrollLeft;
    let top = scrollTop;
    for (const [column, row] of [...points].reverse()) {
      left = along(left, column, clientWidth);
      top = along(top, row, clientHeight);
    }
    this.viewport.scrollTo(left, top);
    this.#paint();
  }

  /** @param {Point} point */
  moveCursor(point) {
    this.bringIntoSight([point]);
    this.element.setAttribute("aria-activedescendant", `tile-${point[0]}-${point[1]}`);
  }

  /**
   * @param {number} columns
   * @param {number} rows
   */
  #reshape(columns, rows) {
    this.geometry = { ...this.geometry, columns, rows };
    this.#columnsInSight = { first: 0, end: 0 };
    const label = text("page-minefield-label", { columns, rows });
    setAttributes(this.element, { "aria-label": label, "aria-colcount": columns, "aria-rowcount": rows });
    this.viewport.style.setProperty("--shape", `${columns} / ${rows}`);
    const { usable, comfortable } = matchMedia("(pointer: coarse)").matches ? SIDE.touch : SIDE.mouse;
    this.zoom = this.#fittingSide() < usable ? comfortable / this.#fittingSide() : 1;
    this.resize();
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = this.viewport;
    this.viewport.scrollTo((scrollWidth - clientWidth) / 2, (scrollHeight - clientHeight) / 2);
    this.#paint();
  }

  #fittingSide() {
    const { width, height } = this.viewport.getBoundingClientRect();
    return clamp(Math.min(width / this.geometry.columns, height / this.geometry.rows), SIDE.least, SIDE.most);
  }

  #paint() {
    const { columns, rows, cell } = this.geometry;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.viewport;
    /** @type {(scrolled: number, length: number, count: number, block: number) => { first: number, end: number }} */
    const inSight = (scrolled, length, count, block) => ({
      first: Math.max(0, Math.floor((scrolled / cell - 2) / block) * block),
      end: Math.min(count, Math.ceil(((scrolled + length) / cell + 2) / block) * block),
    });
    const across = inSight(scrollLeft, clientWidth, columns, BLOCK);
    const down = inSight(scrollTop, clientHeight, rows, 1);
    const hasPanned = across.first !== this.#columnsInSight.first || across.end !== this.#columnsInSight.end;
    this.#columnsInSight = across;
    for (const [row, { element }] of this.#rows) {
      if (!hasPanned && row >= down.first && row < down.end) continue;
      element.remove();
      this.#rows.delete(row);
    }
    // From the bottom up, since a new row is put in before the one below it.
    for (let row = down.end - 1; row >= down.first; row--) this.#paintRow(row);
    const cursor = this.element.getAttribute("aria-activedescendant");
    if (cursor && !document.getElementById(cursor)) this.element.removeAttribute("aria-activedescendant");
    this.#pointers.draw(this.#pointerList, this.geometry);
  }

  /** @param {number} row The one below it has been painted. */
  #paintRow(row) {
    if (!this.#tileAt) return;
    const { cells, drawn } = this.#rows.get(row) ?? this.#buildRow(row);
    for (let index = 0; index < cells.length; index++) {
      const column = this.#columnsInSight.first + index;
      const { classes, content, label, style = "" } = this.#tileAt(column, row);
      const key = classes + label + style;
      if (key === drawn[index]) continue;
      drawn[index] = key;
      const cell = cells[index];
      cell.className = `tile ${classes}`;
      cell.textContent = content;
      cell.setAttribute("aria-label", text("page-tile-label", { row: row + 1, column: column + 1, tile: label }));
      if (style || cell.hasAttribute("style")) cell.style.cssText = style;
    }
  }

  /** @param {number} row */
  #buildRow(row) {
    const { first, end } = this.#columnsInSight;
    const cells = Array.from({ length: end - first }, (_, index) =>
      html("div", { role: "gridcell", id: `tile-${first + index}-${row}`, "aria-colindex": first + index + 1 }),
    );
    const element = html("div", { role: "row", "aria-rowindex": row + 1 }, ...cells);
    element.style.left = `calc(${first} * var(--cell))`;
    element.style.top = `calc(${row} * var(--cell))`;
    const next = this.#rows.get(row + 1)?.element ?? this.#pointers.element;
    next.before(element);
    const built = { element, cells, drawn: /** @type {string[]} */ ([]) };
    this.#rows.set(row, built);
    return built;
  }
}
