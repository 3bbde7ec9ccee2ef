// One person's way of looking at the board. Everything in `board/` works in points as they appear on the screen.

/** @import { Layout, Point } from "../../protocol.js" */
/** @typedef {Layout & { nameOf: (point: Point) => string }} Face The empty board as it appears. */

/** Left and right are swapped if `mirrored`, and then the board is turned clockwise, as the server's diagrams are. */
export class Orientation {
  #layout;

  /**
   * @param {Layout} layout
   * @param {number} turns
   * @param {boolean} mirrored
   */
  constructor(layout, turns, mirrored) {
    this.#layout = layout;
    // From 0 to 3, also for a negative number.
    this.turns = ((turns % 4) + 4) % 4;
    this.mirrored = mirrored;
    this.face = this.#face();
  }

  rotated() {
    return new Orientation(this.#layout, this.turns + 1, this.mirrored);
  }

  /** Swaps left and right as they now appear. */
  flipped() {
    return new Orientation(this.#layout, -this.turns, !this.mirrored);
  }

  /**
   * @param {Point} point
   * @returns {Point}
   */
  toScreen([column, row]) {
    const right = this.#layout.columns.length - 1;
    const bottom = this.#layout.rows.length - 1;
    const x = this.mirrored ? right - column : column;
    return turn([x, row], right, bottom, this.turns);
  }

  /**
   * @param {Point} point
   * @returns {Point}
   */
  fromScreen(point) {
    const { width, height } = this.#screenSize();
    // The rest of a full circle undoes the turns.
    const [x, row] = turn(point, width - 1, height - 1, 4 - this.turns);
    return [this.mirrored ? this.#layout.columns.length - 1 - x : x, row];
  }

  /** @param {string[]} rows */
  rows(rows) {
    if (this.turns === 0 && !this.mirrored) return rows;
    /** @type {(point: Point) => string} */
    const symbol = ([column, row]) => rows[row][column];
    return this.face.rows.map((_, y) => this.face.columns.map((__, x) => symbol(this.fromScreen([x, y]))).join(""));
  }

  get #isSideways() {
    return this.turns % 2 === 1;
  }

  #screenSize() {
    const { columns, rows } = this.#layout;
    if (this.#isSideways) return { width: rows.length, height: columns.length };
    return { width: columns.length, height: rows.length };
  }

  /** @returns {Face} */
  #face() {
    const { columns, rows, stars } = this.#layout;
    /** @param {Point} point */
    const columnName = (point) => columns[this.fromScreen(point)[0]];
    /** @param {Point} point */
    const rowName = (point) => rows[this.fromScreen(point)[1]];
    // On a board that lies sideways, the rows' names run along the top.
    const nameAlongTop = this.#isSideways ? rowName : columnName;
    const nameAlongSide = this.#isSideways ? columnName : rowName;
    const { width, height } = this.#screenSize();
    return {
      ...this.#layout,
      columns: Array.from({ length: width }, (_, x) => nameAlongTop([x, 0])),
      rows: Array.from({ length: height }, (_, y) => nameAlongSide([0, y])),
      stars: stars.map((star) => this.toScreen(star)),
      nameOf: (point) => columnName(point) + rowName(point),
    };
  }
}

/**
 * Where a point goes when its board is turned clockwise.
 * @param {Point} point
 * @param {number} right The last column, before the turn.
 * @param {number} bottom The last row, before the turn.
 * @param {number} quarters
 * @returns {Point}
 */
function turn([x, y], right, bottom, quarters) {
  switch (quarters) {
    case 1:
      return [bottom - y, x];
    case 2:
      return [right - x, bottom - y];
    case 3:
      return [y, right - x];
    default:
      return [x, y];
  }
}
