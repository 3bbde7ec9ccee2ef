// Where each node of the tree goes: its depth is its column, and each variation has a row.

import { ROOT } from "../../session/outline.js";

/** @import { NodeId } from "../../../protocol.js" */
/** @import { Outline } from "../../session/outline.js" */

/**
 * @typedef {object} Place
 * @property {NodeId} id
 * @property {number} column
 * @property {number} row
 * @property {number} moves How many moves lead here.
 * @property {Place} [parent]
 *
 * @typedef {{ places: Place[], columns: Place[][], rows: number }} TreeLayout `places` is indexed by id.
 */

/**
 * Later forks are placed first, and each variation below all that it passes, so no two lines cross. It takes time in
 * proportion to the number of nodes, and does not recurse.
 * @param {Outline} outline
 * @returns {TreeLayout}
 */
export function layOut(outline) {
  /** @type {TreeLayout} */
  const layout = { places: [], columns: [], rows: 1 };
  /** @type {number[]} The first free row of each column. */
  const firstFreeRow = [];
  /** @type {{ start: NodeId, fork?: Place }[]} Variations that are still to be placed. */
  const waiting = [{ start: ROOT }];

  for (let variation = waiting.pop(); variation; variation = waiting.pop()) {
    const { start, fork } = variation;
    const line = mainLineFrom(start, outline);
    const firstColumn = fork ? fork.column + 1 : 0;

    // The way down to the variation runs through its fork's column.
    let row = fork ? Math.max(fork.row + 1, firstFreeRow[fork.column]) : 0;
    for (let column = firstColumn; column < firstColumn + line.length; column++) {
      row = Math.max(row, firstFreeRow[column] ?? 0);
    }
    if (fork) firstFreeRow[fork.column] = row;
    layout.rows = Math.max(layout.rows, row + 1);

    let parent = fork;
    for (const [index, { id, color, children }] of line.entries()) {
      const column = firstColumn + index;
      /** @type {Place} */
      const place = { id, column, row, moves: (parent?.moves ?? 0) + (color ? 1 : 0), parent };
      layout.places[id] = place;
      layout.columns[column] ??= [];
      layout.columns[column].push(place);
      firstFreeRow[column] = row + 1;
      // Backwards, so that the stack gives them back in their order.
      for (let other = children.length - 1; other > 0; other--) waiting.push({ start: children[other], fork: place });
      parent = place;
    }
  }
  return layout;
}

/**
 * A node, followed by first children to the end.
 * @param {NodeId} start
 * @param {Outline} outline
 */
function mainLineFrom(start, outline) {
  let node = outline.node(start);
  const line = [node];
  while (node.children.length > 0) {
    node = outline.node(node.children[0]);
    line.push(node);
  }
  return line;
}
