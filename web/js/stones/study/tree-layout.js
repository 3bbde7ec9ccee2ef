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
  const floor = [];
  /** @type {[NodeId, Place | undefined][]} */
  const waiting = [[ROOT, undefined]];

  for (let branch = waiting.pop(); branch; branch = waiting.pop()) {
    let [, parent] = branch;
    const first = parent ? parent.column + 1 : 0;
    const line = [outline.node(branch[0])];
    for (const { children } of line) if (children.length) line.push(outline.node(children[0]));

    // The way down to the variation runs through its parent's column.
    let row = parent ? Math.max(parent.row + 1, floor[parent.column]) : 0;
    for (let column = first; column < first + line.length; column++) row = Math.max(row, floor[column] ?? 0);
    if (parent) floor[parent.column] = row;
    layout.rows = Math.max(layout.rows, row + 1);

    line.forEach(({ id, color, children }, index) => {
      /** @type {Place} */
      const place = { id, column: first + index, row, moves: (parent?.moves ?? 0) + (color ? 1 : 0), parent };
      layout.places[id] = parent = place;
      (layout.columns[place.column] ??= []).push(place);
      floor[place.column] = row + 1;
      for (let other = children.length - 1; other > 0; other--) waiting.push([children[other], place]);
    });
  }
  return layout;
}
