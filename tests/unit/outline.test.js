import assert from "node:assert/strict";
import { test } from "node:test";
import { Outline } from "../../web/js/session/outline.js";
import { nodes } from "./support/views.js";

/** The main line is 0 1 2 3, and 4 5 is a variation after 1. */
function forked() {
  const outline = new Outline();
  outline.update(nodes({ 0: [1], 1: [2, 4], 2: [3], 3: [], 4: [5], 5: [] }), true);
  return outline;
}

test("a line runs from the root through a node, and on by first children", () => {
  const outline = forked();
  assert.deepEqual(outline.pathTo(4), [0, 1, 4]);
  assert.deepEqual(outline.lineThrough(4), [0, 1, 4, 5]);
  assert.deepEqual(outline.lineThrough(0), [0, 1, 2, 3]);
  outline.update(nodes({ 1: [4, 2] }), false);
  assert.deepEqual(outline.lineThrough(0), [0, 1, 4, 5]);
});

test("ancestry starts at the node, and stops at the root or at its limit", () => {
  const ids = (most) =>
    forked()
      .ancestry(5, most)
      .map(({ id }) => id);
  assert.deepEqual(ids(10), [5, 4, 1, 0]);
  assert.deepEqual(ids(2), [5, 4]);
});

test("the path to a removed node ends where its branch hung, until that is restored", () => {
  const outline = forked();
  outline.update(nodes({ 1: [2] }), false);
  assert.deepEqual(outline.pathTo(5), [0, 1]);
  outline.update(nodes({ 1: [2, 4] }), false);
  assert.deepEqual(outline.pathTo(5), [0, 1, 4, 5]);
});

test("a whole tree replaces the old one", () => {
  const outline = forked();
  outline.update(nodes({ 0: [] }), true);
  assert.deepEqual(outline.node(1).children, []);
  assert.deepEqual(outline.lineThrough(5), [0]);
});

test("the revision rises only with a change", () => {
  const outline = forked();
  const before = outline.revision;
  outline.update([], false);
  assert.equal(outline.revision, before);
  outline.update(nodes({ 3: [6], 6: [] }), false);
  assert.ok(outline.revision > before);
});

test("a line of 100,000 nodes needs no recursion", () => {
  const outline = new Outline();
  outline.update(
    Array.from({ length: 100_000 }, (_, id) => ({ id, children: [id + 1] })),
    true,
  );
  assert.equal(outline.lineThrough(50_000).length, 100_001);
});
