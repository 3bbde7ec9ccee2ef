// What the outline adds to the board: the numbers of the stones, and the moves that can follow.

import { cellAt } from "../../lib/cells.js";

/** @import { NodeId, StonesView } from "../../../protocol.js" */
/** @import { Outline } from "../../session/outline.js" */

/** Older stones than this go unnumbered, which only a line far longer than any game has. */
const NODES_SEARCHED = 3000;

/**
 * Each stone on the board with the number of the last move on its point.
 * @param {StonesView} view
 * @param {Outline} outline
 */
export function moveNumbers({ rows, position, layout }, outline) {
  const seen = new Set();
  let number = position.moves + 1;
  return outline.ancestry(position.node, NODES_SEARCHED).flatMap(({ color, point }) => {
    if (color) number--;
    const isLatest = point && !seen.has(String(point)) && seen.add(String(point));
    // A disc keeps its number when it is turned over.
    const isThere = point && (cellAt(rows, point) === color || layout.surface === "baize");
    return isLatest && isThere ? [{ point, number }] : [];
  });
}

/**
 * A single way on is not shown, since it would give the next move away.
 * @param {NodeId} node
 * @param {Outline} outline
 */
export function variations(node, outline) {
  const { children } = outline.node(node);
  return (children.length > 1 ? children : []).flatMap((child) => {
    const { color, point } = outline.node(child);
    return color && point ? [{ color, point }] : [];
  });
}
