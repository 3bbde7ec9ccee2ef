// The board on the page. It draws what it is given, and knows nothing of rooms.

import { cellAt, isStone } from "../lib/cells.js";
import { html, setAttributes, svg } from "../lib/dom.js";
import { isSamePoint } from "../lib/points.js";
import { drawShading } from "./analysis.js";
import { UNIT, fit, pointAt } from "./geometry.js";
import { Grid } from "./grid.js";
import { NO_MARKUP, describeMarkup, drawMarkup } from "./markup.js";
import { Pointers } from "./pointers.js";
import { Stones, piece, stonePaints } from "./stones.js";
import { drawSurface } from "./surface.js";

/** @import { Point } from "../../protocol.js" */
/** @import { Markup } from "./markup.js" */
/** @import { Face } from "./orientation.js" */
/** @import { Pointer } from "./pointers.js" */
/** @typedef {{ rows: string[], markup: Markup, pointers: Pointer[] }} Scene */

/** Each disc of a line starts to turn this many milliseconds after the one before. */
const RIPPLE = 45;

/** @type {Scene} */
const BLANK = { rows: [], markup: NO_MARKUP, pointers: [] };

export class Board {
  #surface = svg("g");
  #shading = svg("g");
  #stones = new Stones();
  #marks = svg("g");
  #preview = svg("g");
  #pieces = svg("g", {}, this.#shading, this.#stones.element, this.#marks, this.#preview);
  #drawing = svg("svg", { "aria-hidden": "true" }, stonePaints(), this.#surface, this.#pieces);
  #pointers = new Pointers();
  #scene = BLANK;
  #markupDrawn = "";
  #face;
  grid = new Grid();
  zoom = 1;

  /**
   * @param {HTMLElement} viewport The board fills it, and scrolls in it when zoomed.
   * @param {Face} face
   */
  constructor(viewport, face) {
    this.viewport = viewport;
    this.#face = face;
    this.element = html("div", { class: "board" }, this.#drawing, this.#pointers.element, this.grid.element);
    viewport.replaceChildren(this.element);
    this.geometry = this.#fit();
    this.turnTo(face);
    new ResizeObserver(() => this.resize()).observe(viewport, { box: "border-box" });
  }

  /**
   * Empties the board, to be drawn again as seen from another side.
   * @param {Face} face
   */
  turnTo(face) {
    this.#face = face;
    this.#scene = BLANK;
    this.#markupDrawn = "";
    this.#stones.clear();
    this.grid.build(face);
    for (const surface of ["wood", "baize"]) this.element.classList.toggle(surface, surface === face.surface);
    this.viewport.style.setProperty("--shape", `${face.columns.length + 1} / ${face.rows.length + 1}`);
    this.resize();
  }

  resize() {
    this.geometry = this.#fit();
    const { width, height, left, top, cell } = this.geometry;
    this.viewport.classList.toggle("zoomed", this.zoom > 1);
    this.element.style.width = `${width}px`;
    this.element.style.height = `${height}px`;
    setAttributes(this.#drawing, { width, height });
    setAttributes(this.#pieces, { transform: `translate(${left} ${top}) scale(${cell / UNIT})` });
    this.#surface.replaceChildren(...drawSurface(this.#face, this.geometry));
    this.grid.place(this.geometry);
    this.#pointers.draw(this.#scene.pointers, this.geometry);
    this.viewport.dispatchEvent(new Event("refit"));
  }

  /**
   * Redraws the points that changed, and says whether a stone was put down.
   * @param {Scene} scene
   */
  draw(scene) {
    const before = this.#scene;
    this.#scene = scene;
    let hasNewStone = false;
    for (const [row, symbols] of scene.rows.entries()) {
      if (symbols === before.rows[row]) continue;
      for (let column = 0; column < symbols.length; column++) {
        if (symbols[column] === before.rows[row]?.[column]) continue;
        const wasStone = isStone(cellAt(before.rows, [column, row]));
        this.#drawPoint([column, row], wasStone);
        if (!wasStone && isStone(this.cellAt([column, row]))) hasNewStone = true;
      }
    }
    this.#drawMarkup(before.markup);
    this.#pointers.draw(scene.pointers, this.geometry);
    // The stones of the first drawing were there already.
    return hasNewStone && before.rows.length > 0;
  }

  /**
   * Shows what a click or a drop would do.
   * @param {SVGElement[]} parts
   * @param {Point | null} lifted The point whose stone is being carried.
   */
  preview(parts, lifted) {
    this.#preview.replaceChildren(...parts);
    this.#stones.lift(lifted);
  }

  /** @param {Point} point */
  cellAt(point) {
    return cellAt(this.#scene.rows, point);
  }

  /**
   * Whether pointing at a point shows a line of play.
   * @param {Point | null} point
   */
  hasCandidate(point) {
    return this.#scene.markup.candidates.some((candidate) => isSamePoint(candidate.point, point));
  }

  /**
   * Where an event happened: the point, if any, and the exact place in points.
   * @param {{ clientX: number, clientY: number }} event
   * @returns {{ point: Point | null, place: Point }}
   */
  locate({ clientX, clientY }) {
    const box = this.element.getBoundingClientRect();
    const x = clientX - box.left;
    const y = clientY - box.top;
    const { left, top, cell } = this.geometry;
    return { point: pointAt(this.geometry, x, y), place: [(x - left) / cell, (y - top) / cell] };
  }

  /**
   * @param {Point} point
   * @param {boolean} wasStone
   */
  #drawPoint(point, wasStone) {
    const cell = this.cellAt(point);
    this.#stones.put(point, piece(point, cell, this.#face.surface));
    if (this.#face.surface === "baize" && wasStone && isStone(cell)) {
      const played = this.#scene.markup.last ?? point;
      const distance = Math.max(Math.abs(point[0] - played[0]), Math.abs(point[1] - played[1]));
      this.#stones.turnOver(point, RIPPLE * distance);
    }
    this.grid.describe(point, cell);
  }

  /** @param {Markup} before */
  #drawMarkup(before) {
    const { rows, markup } = this.#scene;
    // A moving pointer causes a frame too, and should not cost three hundred move numbers.
    const key = JSON.stringify([rows, markup]);
    if (key === this.#markupDrawn) return;
    this.#markupDrawn = key;
    this.#shading.replaceChildren(...drawShading(markup.owners));
    this.#marks.replaceChildren(...drawMarkup(markup, rows));
    this.#stones.fade(markup.dead);
    for (const [point] of describeMarkup(before)) this.grid.describe(point, this.cellAt(point));
    for (const [point, words] of describeMarkup(markup)) this.grid.describe(point, this.cellAt(point), words);
  }

  #fit() {
    const { columns, rows, cut } = this.#face;
    return fit(columns.length, rows.length, this.viewport.getBoundingClientRect(), this.zoom, cut !== undefined);
  }
}
