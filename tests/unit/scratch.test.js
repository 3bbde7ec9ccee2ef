import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { connected } from "./support/session.js";
import { resetLocalStorage } from "./support/storage.js";

beforeEach(resetLocalStorage);

const stone = (column) => ({ type: "set", point: [column, 0], cell: "black" });
const mark = (shape) => ({ type: "mark", point: [0, 0], shape });

/** A page that has left the others at node 1. `line` is the last look that it sent. */
function alone() {
  const page = connected();
  page.session.look(1);
  page.line = () => page.takeSent().at(-1);
  return page;
}

test("what is tried alone goes out as the line to one node, and never as a command", () => {
  const { session, editor, line } = alone();
  for (const command of [mark("square"), stone(0), mark("circle"), mark("cross"), stone(1)]) editor.change(command);
  assert.deepEqual(line().scratch.commands, [mark("square"), stone(0), mark("cross"), stone(1)]);
  session.look(-1);
  editor.change(stone(2));
  assert.deepEqual(line().scratch.commands.at(-1), stone(2));
  assert.deepEqual(session.outline.node(-1).children, [-2, -3]);
  assert.deepEqual(session.pending, []);

  session.look(null);
  assert.deepEqual(session.outline.node(1).children, [2]);
});

test("the next page of the tab is where this one was, until the room has another game", () => {
  alone().editor.change(stone(0));
  const { session, socket, snapshot, takeSent } = connected();
  socket.opened();
  const [hello] = takeSent();
  assert.deepEqual([session.looking, hello.at, hello.scratch.commands], [-1, 1, [stone(0)]]);
  snapshot({ ...session.view, contest: { number: 2 } });
  assert.deepEqual([session.looking, Object.keys(localStorage)], [null, []]);
});

test("a refused move goes with all that followed it, and no undo brings it back", () => {
  const { session, editor, patch, line } = alone();
  const reasons = [];
  session.on("refused", (reason) => reasons.push(reason));
  for (const column of [0, 1, 2]) editor.change(stone(column));
  const { id } = line().scratch;
  patch({ scratch: { allowed: true, id, applied: 1, refusal: { message: "Ko." } } });
  assert.deepEqual([session.looking, line().scratch.commands, reasons], [-1, [stone(0)], ["Ko."]]);
  editor.undo();
  assert.deepEqual([session.looking, session.cursor.scratch.isEmpty], [1, true]);
});

test("a shared line is kept until the room has it, and its side lines stay", () => {
  const { session, editor, socket } = alone();
  for (const column of [0, 1]) editor.change(stone(column));
  session.look(-1);
  editor.change(stone(2));
  const ownNodes = () => session.cursor.scratch.lines.nodes.map(({ id }) => id);
  editor.showEveryone();
  socket.received({ type: "refused", n: 1, code: "forbidden", message: "Locked." });
  assert.deepEqual(ownNodes(), [-1, -2, -3]);
  session.look(-3);
  editor.showEveryone();
  assert.deepEqual(session.pending[0].commands.length, 2);
  socket.received({ type: "ack", n: 2 });
  assert.deepEqual(ownNodes(), [-1, -2]);
});

test("a line never grows past what one message can carry", () => {
  const { session, editor, obstacles } = alone();
  for (let count = 0; count < 4; count++) {
    editor.change({ type: "pass" });
    editor.noteAlone(session.looking, { type: "comment", text: "碁".repeat(20_000), was: "" });
  }
  assert.deepEqual(obstacles, ["too-long"]);
  assert.ok(Buffer.byteLength(JSON.stringify(session.cursor.place(session.view))) < 256 * 1024);
});

test("undo and redo name their commands, until the page steps elsewhere", () => {
  const { session, editor } = connected();
  editor.change(stone(0));
  editor.change(stone(1));
  editor.undo();
  editor.redo();
  editor.undo();
  editor.undo();
  assert.deepEqual(
    session.pending.slice(2).map(({ of }) => of),
    [2, 3, 4, 1],
  );
  editor.change(stone(2));
  session.show(1);
  editor.undo();
  assert.equal(session.pending.at(-1).of, undefined);
});
