// The shape of the room's tree, for finding one's way in it. Positions come from the server.

/** @import { NodeId, OutlineNode } from "../../protocol.js" */

export const ROOT = 0;

export class Outline {
  /** Rises with every change, so that what is drawn from the outline knows when it is stale. */
  revision = 0;
  /** @type {OutlineNode[]} */
  #nodes = [];
  /** @type {NodeId[]} */
  #parents = [];

  /**
   * @param {OutlineNode[]} nodes
   * @param {boolean} areAll
   */
  update(nodes, areAll) {
    if (areAll) this.#nodes = [];
    for (const node of nodes) {
      this.#nodes[node.id] = node;
      for (const child of node.children) this.#parents[child] = node.id;
    }
    if (nodes.length) this.revision++;
  }

  /** @param {NodeId} id */
  node(id) {
    return this.#nodes[id] ?? { id, children: [] };
  }

  /**
   * A node and its ancestors, the nearest first.
   * @param {NodeId} id
   * @param {number} most
   */
  ancestry(id, most) {
    const nodes = [this.node(id)];
    while (id !== ROOT && nodes.length < most) nodes.push(this.node((id = this.#parents[id] ?? ROOT)));
    return nodes;
  }

  /**
   * The nodes from the root to `id`, or to where it hung if it has left the tree.
   * @param {NodeId} id
   */
  pathTo(id) {
    const path = [];
    for (let node = id; node !== ROOT; node = this.#parents[node] ?? ROOT) {
      if (this.node(this.#parents[node] ?? ROOT).children.includes(node)) path.push(node);
      else path.length = 0;
    }
    path.push(ROOT);
    return path.reverse();
  }

  /**
   * The path to `id`, continued by first children to its end.
   * @param {NodeId} id
   */
  lineThrough(id) {
    const line = this.pathTo(id);
    for (let [next] = this.node(line[line.length - 1]).children; next; [next] = this.node(next).children) {
      line.push(next);
    }
    return line;
  }
}
