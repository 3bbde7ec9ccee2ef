// The board as it will be once this page's commands are answered, so that a stone appears at once.

import { SYMBOLS, cellAt, isStone, opponent } from "../lib/cells.js";
import { isSamePoint } from "../lib/points.js";

/** @import { At, Cell, Color, Notes, Order, Point, StonesView } from "../../protocol.js" */
/** @typedef {{ rows: string[], last: Point | null, next: Color, legal: Point[], dead: Point[], notes: Notes }} Forecast */

const EDITS = new Set(["restore_branch", "play", "set", "set_up", "drag", "pass", "clear", "undo", "redo"]);

/**
 * Whether a command can lead to another position.
 * @param {Order} command
 */
export function isEdit(command) {
  return EDITS.has(command.type);
}

/**
 * Whether it does so for this page alone.
 * @param {Order} command
 */
export function isAside(command) {
  return isEdit(command) && command.at !== undefined;
}

/**
 * Pairs each undo and redo with the unanswered command that it is about. What else they may reach, only the server knows.
 * @param {Order[]} commands
 */
export function cancelUndone(commands) {
  /** @type {Order[][]} */
  const [standing, undone] = [[], []];
  for (const command of commands) {
    if (command.type === "undo") undone.push(...standing.splice(-1));
    else if (command.type === "redo") standing.push(...undone.splice(-1));
    else if (isEdit(command) || command.type === "mark" || command.type === "arrow") {
      standing.push(command);
      undone.length = 0;
    }
  }
  return { standing, undone };
}

/**
 * @param {StonesView} view
 * @param {{ pending: Order[], looking: At | null }} session
 * @returns {Forecast}
 */
export function forecast(view, { pending, looking }) {
  const isAlone = looking !== null;
  const rows = [...view.rows];
  let { last, next, legal } = view.position;
  let { marks, arrows } = view.notes;
  /** @type {(point: Point, cell: Cell) => void} */
  const put = ([column, row], cell) => {
    rows[row] = rows[row].slice(0, column) + SYMBOLS[cell] + rows[row].slice(column + 1);
    last = cell === "empty" ? null : [column, row];
  };
  /** @param {Order} command */
  const isHere = (command) =>
    isEdit(command)
      ? isAlone === isAside(command)
      : typeof command.at !== "number" || command.at === view.position.node;
  for (const command of cancelUndone(pending.filter(isHere)).standing) {
    if (command.type === "set" || command.type === "set_up") {
      put(command.point, command.cell);
      if (command.type === "set" && isStone(command.cell)) next = opponent(command.cell);
    } else if (command.type === "play" && command.point && command.after === view.position.node) {
      // Only the referee knows what it flips, and where the next move may go.
      if (!legal.some((point) => isSamePoint(point, command.point))) continue;
      put(command.point, next);
      legal = [];
    } else if (command.type === "pass") {
      [last, next] = [null, opponent(command.color ?? next)];
    } else if (command.type === "drag" && cellAt(rows, command.from) !== "empty") {
      const stone = cellAt(rows, command.from);
      put(command.from, "empty");
      put(command.to, stone);
    } else if (command.type === "clear") {
      rows.fill(".".repeat(rows[0].length));
      [last, next] = [null, "black"];
    } else if (command.type === "mark") {
      const { point, shape, label } = command;
      marks = [...marks.filter((mark) => !isSamePoint(mark.point, point)), ...(shape ? [{ point, shape, label }] : [])];
    } else if (command.type === "arrow") {
      arrows = arrows.filter(([from, to]) => !isSamePoint(from, command.from) || !isSamePoint(to, command.to));
      if (command.present) arrows.push([command.from, command.to]);
    }
  }
  return { rows, last, next, legal, dead: view.position.count?.dead ?? [], notes: { ...view.notes, marks, arrows } };
}
