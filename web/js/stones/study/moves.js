// What the outline adds to the board: the numbers of the stones, and the moves that can follow.

import { cellAt } from "../../lib/cells.js";

/** @import { NodeId, StonesView } from "../../../protocol.js" */
/** @import { Outline } from "../../session/outline.js" */

/** Older stones than this go unnumbered, which only a line far longer than any game has. */
const NODES_SEARCHED = 3000;

/**
 * Each stone on the board with the number of the last move on its point.
 * @param {StonesView} view
 * @param {NodeId} node The one that the view shows.
 * @param {Outline} outline
 */
export function moveNumbers({ rows, position, layout }, node, outline) {
  const numbers = [];
  const seen = new Set();
  let number = position.moves + 1;
  // From the latest move backwards, so the first one met on a point is the one to show.
  for (const { color, point } of outline.ancestry(node, NODES_SEARCHED)) {
    if (color) number -= 1;
    if (!point || seen.has(String(point))) continue;
    seen.add(String(point));
    // A disc keeps its number when it is turned over.
    if (cellAt(rows, point) === color || layout.surface === "baize") numbers.push({ point, number });
  }
  return numbers;
}

/**
 * A single way on is not shown, since it would give the next move away.
 * @param {NodeId} node
 * @param {Outline} outline
 */
export function variations(node, outline) {
  const { children } = outline.node(node);
  if (children.length < 2) return [];
  const moves = [];
  for (const child of children) {
    const { color, point } = outline.node(child);
    if (color && point) moves.push({ color, point });
  }
  return moves;
}
