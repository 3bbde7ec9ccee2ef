// The shape of the room's tree, for finding one's way in it. Positions come from the server.

/** @import { NodeId, OutlineNode } from "../../protocol.js" */
/** @import { Lines } from "./scratch.js" */

export const ROOT = 0;

export class Outline {
  /** Rises with every change, so that what is drawn from the outline knows when it is stale. */
  revision = 0;
  /** @type {OutlineNode[]} */
  #nodes = [];
  /** @type {NodeId[]} A removed node keeps its entry, which is how `pathTo` finds where it hung. */
  #parents = [];
  /** @type {Lines | undefined} */
  #lines;
  /** @type {Map<NodeId, Partial<OutlineNode> & { children: NodeId[], parent?: NodeId }>} What those add to a node. */
  #own = new Map();

  /**
   * @param {OutlineNode[]} nodes
   * @param {boolean} isWholeTree
   */
  update(nodes, isWholeTree) {
    if (isWholeTree) this.#nodes = [];
    for (const node of nodes) {
      this.#nodes[node.id] = node;
      for (const child of node.children) this.#parents[child] = node.id;
    }
    if (nodes.length > 0) this.revision++;
  }

  /**
   * Shows this person's scratch lines as part of the tree, after the room's own variations.
   * @param {Lines | undefined} lines
   */
  showOwn(lines) {
    if (lines === this.#lines) return;
    const hadNodes = this.#own.size > 0;
    this.#lines = lines;
    this.#own = new Map();
    for (const node of lines?.nodes ?? []) {
      const commented = lines?.commands[node.id].some(({ type }) => type === "comment");
      this.#own.set(node.id, { ...node, commented, children: [] });
      const above = this.#own.get(node.parent) ?? { children: [] };
      above.children.push(node.id);
      this.#own.set(node.parent, above);
    }
    // A large tree is slow to lay out again.
    if (hadNodes || this.#own.size > 0) this.revision++;
  }

  /**
   * @param {NodeId} id
   * @returns {OutlineNode}
   */
  node(id) {
    const node = this.#nodes[id] ?? { id, children: [] };
    const own = this.#own.get(id);
    return own ? { ...node, ...own, children: [...node.children, ...own.children] } : node;
  }

  /**
   * A node and its ancestors, the nearest first.
   * @param {NodeId} id
   * @param {number} most
   */
  ancestry(id, most) {
    const nodes = [this.node(id)];
    let node = id;
    while (node !== ROOT && nodes.length < most) {
      node = this.#parentOf(node);
      nodes.push(this.node(node));
    }
    return nodes;
  }

  /**
   * The nodes from the root to `id`, or to where it hung if it has left the tree.
   * @param {NodeId} id
   */
  pathTo(id) {
    let path = [];
    for (let node = id; node !== ROOT; node = this.#parentOf(node)) {
      const isAttached = this.node(this.#parentOf(node)).children.includes(node);
      if (isAttached) path.push(node);
      // The branch was removed here, and with it all that has been gathered so far.
      else path = [];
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
    let { children } = this.node(line[line.length - 1]);
    while (children.length > 0) {
      line.push(children[0]);
      children = this.node(children[0]).children;
    }
    return line;
  }

  /** @param {NodeId} id */
  #parentOf(id) {
    return this.#parents[id] ?? this.#own.get(id)?.parent ?? ROOT;
  }
}
