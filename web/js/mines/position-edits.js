// This person's changes to a position. They take the place of a game's clicks.

import { setSymbol } from "../lib/cells.js";
import { Moves } from "./moves.js";

/** @import { MinesView, Point } from "../../protocol.js" */
/** @import { MinesSession } from "../session/session.js" */

export class PositionEdits extends Moves {
  /** What a click puts on a cell, as in a view's `rows`. */
  symbol = "1";
  #session;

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
    if (!this.view.you.may_edit || this.#symbolAt(point) === symbol) return;
    this.#session.send({ type: "set_cell", point, symbol, game: this.game });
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
    return this.forecast.rows[row][column];
  }
}
