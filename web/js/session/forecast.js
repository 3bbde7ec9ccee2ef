// The board as it will be once this page's commands are answered, so that a stone appears at once.

import { SYMBOLS, cellAt, isStone, opponent, setSymbol } from "../lib/cells.js";
import { isSamePoint } from "../lib/points.js";
import { EDITS } from "../net/edits.js";

/** @import { Cell, Color, NodeId, Notes, Order, Point, StonesView } from "../../protocol.js" */

/**
 * @typedef {object} Forecast
 * @property {string[]} rows
 * @property {Point | null} last
 * @property {Color} next
 * @property {number} stonesLeft How many `next` has yet to place in its turn.
 * @property {Record<Color, number>} lids How many stones of each colour have been taken off.
 * @property {Point[]} legal
 * @property {Point[]} dead
 * @property {Notes} notes
 */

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
    } else if (isEdit(command) || ["mark", "arrow", "mend"].includes(command.type)) {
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
  const { node, last, next, legal, count, lids, stones_left } = view.position;
  const board = {
    rows: [...view.rows],
    last,
    next,
    stonesLeft: stones_left ?? 1,
    // A side's lid holds the other's stones.
    lids: { white: lids[0], black: lids[1] },
    legal,
    dead: count?.dead ?? [],
    notes: { ...view.notes },
  };
  const commands = looking === null ? pending.filter(({ at }) => at === undefined || at === node) : untried;
  for (const command of cancelUndone(commands).standing) apply(board, command, view);
  const comment = commands.findLast((command) => command.type === "comment");
  if (comment) board.notes.comment = comment.text;
  return board;
}

/**
 * Lists in `board` still belong to the view, so they are replaced and never changed. Only `rows` and `lids` are copies.
 * @param {Forecast} board
 * @param {Order} command
 * @param {StonesView} view
 */
function apply(board, command, { position, record }) {
  const stonesPerTurn = record.alternate === "one" ? 1 : 2;
  switch (command.type) {
    case "set":
      if (!isStone(command.cell)) {
        takeOff(board, command.point);
        break;
      }
      if (cellAt(board.rows, command.point) === "empty") countStone(board, command.cell, stonesPerTurn);
      put(board, command.point, command.cell);
      break;
    case "set_up":
      put(board, command.point, command.cell);
      break;
    case "mend":
      for (const [point, cell] of command.stones) put(board, point, cell);
      break;
    case "play": {
      const isLegal = command.after === position.node && board.legal.some((point) => isSamePoint(point, command.point));
      if (!command.point || !isLegal) break;
      put(board, command.point, position.one_color ? "white" : board.next);
      // Only the referee knows what the move flips, and where the next one may go.
      board.legal = [];
      break;
    }
    case "pass":
      board.last = null;
      board.next = opponent(command.color ?? board.next);
      board.stonesLeft = stonesPerTurn;
      break;
    case "drag":
      moveStones(board, [[command.from, command.to]]);
      break;
    case "move_stones":
      moveStones(board, command.moves);
      break;
    case "take_off":
      for (const point of command.points) takeOff(board, point);
      break;
    case "turn_over":
      for (const point of command.points) {
        const stone = cellAt(board.rows, point);
        if (isStone(stone)) put(board, point, opponent(stone));
      }
      break;
    case "put_back":
      put(board, command.point, command.color);
      board.lids[command.color] = Math.max(0, board.lids[command.color] - 1);
      break;
    case "clear":
      board.rows.fill(SYMBOLS.empty.repeat(board.rows[0].length));
      board.last = null;
      board.next = "black";
      board.stonesLeft = record.alternate === "two" ? 2 : 1;
      board.lids = { black: 0, white: 0 };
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

/**
 * Passes the turn on, if this is its last stone. A stone out of turn begins a turn of its own.
 * @param {Forecast} board
 * @param {Color} color
 * @param {number} stonesPerTurn
 */
function countStone(board, color, stonesPerTurn) {
  const left = (color === board.next ? board.stonesLeft : stonesPerTurn) - 1;
  board.next = left > 0 ? color : opponent(color);
  board.stonesLeft = left > 0 ? left : stonesPerTurn;
}

/**
 * @param {Forecast} board
 * @param {Point} point
 */
function takeOff(board, point) {
  const stone = cellAt(board.rows, point);
  if (isStone(stone)) board.lids[stone] += 1;
  put(board, point, "empty");
}

/**
 * @param {Forecast} board
 * @param {[Point, Point | null][]} moves
 */
function moveStones(board, moves) {
  const stones = moves.map(([from]) => cellAt(board.rows, from));
  if (stones.includes("empty")) return;
  for (const [from, to] of moves) {
    if (to) put(board, from, "empty");
    else takeOff(board, from);
  }
  for (const [index, [, to]] of moves.entries()) {
    if (!to) continue;
    takeOff(board, to);
    put(board, to, stones[index]);
  }
}
