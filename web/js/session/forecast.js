// The board as it will be once this page's commands are answered, so that a stone appears at once.

import { SYMBOLS, cellAt, isStone, opponent, setSymbol } from "../lib/cells.js";
import { isSamePoint } from "../lib/points.js";
import { EDITS } from "../net/edits.js";

/** @import { Cell, Color, NodeId, Notes, Order, Point, StonesView } from "../../protocol.js" */
/** @typedef {{ rows: string[], last: Point | null, next: Color, legal: Point[], dead: Point[], notes: Notes }} Forecast */

/**
 * Whether a command can lead to another position.
 * @param {Order} command
 */
export function isEdit(command) {
  return EDITS.has(command.type);
}

/**
 * Pairs each undo and redo with the unanswered command that it is about. What else they may reach, only the server knows.
 * @param {Order[]} commands
 */
export function cancelUndone(commands) {
  /** @type {Order[]} */
  const standing = [];
  /** @type {Order[]} */
  let undone = [];
  for (const command of commands) {
    if (command.type === "undo") {
      const latest = standing.pop();
      if (latest) undone.push(latest);
    } else if (command.type === "redo") {
      const latest = undone.pop();
      if (latest) standing.push(latest);
    } else if (isEdit(command) || command.type === "mark" || command.type === "arrow") {
      standing.push(command);
      undone = [];
    }
  }
  return { standing, undone };
}

/**
 * @param {StonesView} view
 * @param {{ pending: Order[], untried: Order[], looking: NodeId | null }} session
 * @returns {Forecast}
 */
export function forecast(view, { pending, untried, looking }) {
  const { node, last, next, legal, count } = view.position;
  const board = { rows: [...view.rows], last, next, legal, dead: count?.dead ?? [], notes: { ...view.notes } };
  const commands = looking === null ? pending.filter(({ at }) => at === undefined || at === node) : untried;
  for (const command of cancelUndone(commands).standing) apply(board, command, node);
  const comment = commands.findLast((command) => command.type === "comment");
  if (comment) board.notes.comment = comment.text;
  return board;
}

/**
 * Lists in `board` still belong to the view, so they are replaced and never changed. Only `rows` is a copy.
 * @param {Forecast} board
 * @param {Order} command
 * @param {NodeId} node
 */
function apply(board, command, node) {
  switch (command.type) {
    case "set":
      put(board, command.point, command.cell);
      if (isStone(command.cell)) board.next = opponent(command.cell);
      break;
    case "set_up":
      put(board, command.point, command.cell);
      break;
    case "play": {
      const isLegal = command.after === node && board.legal.some((point) => isSamePoint(point, command.point));
      if (!command.point || !isLegal) break;
      put(board, command.point, board.next);
      // Only the referee knows what the move flips, and where the next one may go.
      board.legal = [];
      break;
    }
    case "pass":
      board.last = null;
      board.next = opponent(command.color ?? board.next);
      break;
    case "drag": {
      const stone = cellAt(board.rows, command.from);
      if (stone === "empty") break;
      put(board, command.from, "empty");
      put(board, command.to, stone);
      break;
    }
    case "clear":
      board.rows.fill(SYMBOLS.empty.repeat(board.rows[0].length));
      board.last = null;
      board.next = "black";
      break;
    case "mark": {
      const { point, shape, label } = command;
      const marks = board.notes.marks.filter((mark) => !isSamePoint(mark.point, point));
      if (shape) marks.push({ point, shape, label });
      board.notes.marks = marks;
      break;
    }
    case "arrow": {
      const { from, to } = command;
      const arrows = board.notes.arrows.filter(([tail, head]) => !isSamePoint(tail, from) || !isSamePoint(head, to));
      if (command.present) arrows.push([from, to]);
      board.notes.arrows = arrows;
      break;
    }
  }
}

/**
 * @param {Forecast} board
 * @param {Point} point
 * @param {Cell} cell
 */
function put(board, point, cell) {
  setSymbol(board.rows, point, SYMBOLS[cell]);
  board.last = cell === "empty" ? null : point;
}
