// This person's changes to a position. They take the place of a game's clicks.

import { setSymbol } from "../lib/cells.js";
import { Moves } from "./moves.js";

/** @import { MinesView, Point } from "../../protocol.js" */
/** @import { MinesSession } from "../session/session.js" */

export class PositionEdits extends Moves {
  /** What a click puts on a cell, as in a view's `rows`. */
  symbol = "1";
  #session;
  /** @type {[Point, string][][]} For each click, drag or key, the cells that it changed and what they were. */
  #changes = [];
  #isNewChange = true;

  /**
   * @param {MinesSession} session
   * @param {MinesView} firstView
   */
  constructor(session, firstView) {
    super(session, firstView);
    this.#session = session;
  }

  /**
   * The position with the changes that are on their way.
   * @override
   */
  get forecast() {
    const rows = [...this.view.rows];
    for (const command of this.#session.pending) {
      if (command.type === "set_cell" && command.game === this.game) setSymbol(rows, command.point, command.symbol);
    }
    return { rows, opening: /** @type {Point[]} */ ([]) };
  }

  /**
   * @param {Point} point
   * @param {string} symbol
   */
  set(point, symbol) {
    const before = this.#symbolAt(point);
    if (!this.view.you.may_edit || before === symbol) return;
    if (this.#isNewChange) this.#changes.push([]);
    this.#isNewChange = false;
    this.#changes.at(-1)?.push([point, before]);
    this.#session.send({ type: "set_cell", point, symbol, game: this.game });
  }

  /** The cells that are set from now on are undone together. */
  beginChange() {
    this.#isNewChange = true;
  }

  get canUndo() {
    return this.#changes.length > 0;
  }

  undo() {
    this.beginChange();
    for (const [point, symbol] of this.#changes.pop()?.reverse() ?? []) {
      // The board may have shrunk since.
      if (this.#symbolAt(point)) this.#session.send({ type: "set_cell", point, symbol, game: this.game });
    }
    this.#session.changed();
  }

  /**
   * @override
   * @param {Point} point
   */
  open(point) {
    this.set(point, this.symbol);
  }

  /**
   * @override
   * @param {Point} point
   */
  flag(point) {
    this.set(point, this.#symbolAt(point) === "F" ? "?" : "F");
  }

  /**
   * @override
   * @param {Point} point
   */
  flagOrChord(point) {
    this.flag(point);
  }

  /** @param {Point} point */
  #symbolAt([column, row]) {
    return this.forecast.rows[row]?.[column];
  }
}
