// This person's clicks. They are sent at once, without waiting for the answers to earlier ones.

import { setSymbol } from "../lib/cells.js";
import { isSamePoint } from "../lib/points.js";

/** @import { MinesView, NextGame, Point } from "../../protocol.js" */
/** @import { MinesSession } from "../session/session.js" */

export class Moves {
  #session;
  #firstView;

  /**
   * @param {MinesSession} session
   * @param {MinesView} firstView
   */
  constructor(session, firstView) {
    this.#session = session;
    this.#firstView = firstView;
  }

  get view() {
    return this.#session.view ?? this.#firstView;
  }

  /** The game that a click made now is for. It is the next one as soon as that has been asked for. */
  get game() {
    let game = this.view.field.number;
    for (const command of this.#session.pending) {
      if (command.type === "next_game") game = Math.max(game, (command.after ?? 0) + 1);
    }
    return game;
  }

  get mayClick() {
    const { field } = this.view;
    // A game that has only been asked for takes clicks at once, unless it waits for a countdown.
    return this.game === field.number ? field.may_click : field.mode !== "race";
  }

  /** The board with this person's flags on it, and the cells that they have clicked and the server has yet to open. */
  get forecast() {
    const { game, view } = this;
    const rows = game === view.field.number ? [...view.rows] : view.rows.map((row) => "?".repeat(row.length));
    /** @type {Point[]} */
    const opening = [];
    for (const command of this.#session.pending) {
      const isClick = command.type === "reveal" || command.type === "chord" || command.type === "flag";
      if (!isClick || command.game !== game) continue;
      const [column, row] = command.point;
      if (command.type === "reveal") opening.push(command.point);
      else if (command.type === "chord") opening.push(...this.around(command.point));
      else if (["?", "F"].includes(rows[row]?.[column])) setSymbol(rows, command.point, command.on ? "F" : "?");
    }
    return { rows, opening };
  }

  /**
   * Whether a cell is open, or will be by the time a click made now arrives.
   * @param {Point} point
   */
  isOpen(point) {
    const symbol = this.#symbolAt(point);
    const isRevealing = this.#session.pending.some(
      (command) => command.type === "reveal" && command.game === this.game && isSamePoint(command.point, point),
    );
    return symbol !== "F" && (symbol !== "?" || isRevealing);
  }

  /** @param {Point} point */
  open(point) {
    if (this.isOpen(point)) this.chord(point);
    else if (this.mayClick) this.#session.send({ type: "reveal", point, game: this.game });
  }

  /** @param {Point} point */
  chord(point) {
    if (this.mayClick) this.#session.send({ type: "chord", point, game: this.game });
  }

  /** @param {Point} point */
  flag(point) {
    const on = this.#symbolAt(point) !== "F";
    if (this.mayClick && !this.isOpen(point)) this.#session.send({ type: "flag", point, on, game: this.game });
  }

  /** @param {Point} point */
  flagOrChord(point) {
    if (this.isOpen(point)) this.chord(point);
    else this.flag(point);
  }

  /** @param {NextGame} options */
  nextGame(options) {
    this.#session.send({ ...options, type: "next_game", after: this.game });
  }

  /**
   * A cell and its neighbours.
   * @param {Point} point
   * @returns {Point[]}
   */
  around([column, row]) {
    /** @type {Point[]} */
    const cells = [];
    for (let y = row - 1; y <= row + 1; y++) {
      for (let x = column - 1; x <= column + 1; x++) {
        if (this.view.rows[y]?.[x] !== undefined) cells.push([x, y]);
      }
    }
    return cells;
  }

  /** @param {Point} point */
  #symbolAt([column, row]) {
    return this.forecast.rows[row]?.[column] ?? "?";
  }
}
