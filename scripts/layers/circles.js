// Finding circles in a graph of imports.

/**
 * @typedef {object} Edge
 * @property {string} from
 * @property {string} to
 * @property {string} description Names the file and the import.
 */

/**
 * Searches depth first, and gives a circle for each edge that leads back into the current trail.
 * @param {Edge[]} edges
 * @returns {Edge[][]}
 */
export function findCircles(edges) {
  /**
   * One edge is kept for each pair of nodes, so that a circle is not given once for each import.
   * @type {Map<string, Map<string, Edge>>}
   */
  const outgoing = new Map();
  for (const edge of edges) {
    const targets = outgoing.get(edge.from) ?? new Map();
    outgoing.set(edge.from, targets);
    if (!targets.has(edge.to)) {
      targets.set(edge.to, edge);
    }
  }

  /** @type {Edge[][]} */
  const circles = [];
  /** @type {Set<string>} */
  const visited = new Set();

  /**
   * @param {string} node
   * @param {Edge[]} trail The edges that led here.
   */
  function visit(node, trail) {
    const start = trail.findIndex((edge) => edge.from === node);
    if (start >= 0) {
      circles.push(trail.slice(start));
    } else if (!visited.has(node)) {
      visited.add(node);
      for (const edge of outgoing.get(node)?.values() ?? []) {
        visit(edge.to, [...trail, edge]);
      }
    }
  }

  for (const node of outgoing.keys()) {
    visit(node, []);
  }
  return circles;
}
