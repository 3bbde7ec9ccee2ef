// A set of problems in the terminal.

import { test } from "node:test";
import { CORNERS_PATH, ENDING, newSet } from "./support/problems.js";
import { Server } from "./support/server.js";
import { Terminal } from "./support/terminal.js";

async function run(t, command) {
  const terminal = new Terminal({ NO_COLOR: "1" });
  t.after(() => terminal.dispose());
  await terminal.run(command);
  return terminal;
}

test("a file is solved with no server, and the same command goes on where it was left", async (t) => {
  const terminal = await run(t, `problems solve ${CORNERS_PATH}`);
  await terminal.sees("Kill White.");
  terminal.enter("a1");
  await terminal.sees("White has two eyes.");
  terminal.press("Enter");
  await terminal.sees("Black to play");
  terminal.enter("hint");
  await terminal.sees("One of the marked points is right.");
  terminal.enter("b1");
  await terminal.sees("Your move again");
  terminal.enter("c1");
  await terminal.sees("Right! Well done.");
  terminal.press("Enter");
  await terminal.sees("White to play");
  terminal.enter("3");
  await terminal.sees("Problem 3 · 1 of 3 solved");

  terminal.press("C-c");
  await terminal.sees(/\$ *$/m);
  await terminal.run(`problems solve ${CORNERS_PATH}`);
  await terminal.sees("Problem 3 · 1 of 3 solved");
});

test("a pupil joins a set by its link, and plays an ending against the solver", async (t) => {
  const server = await new Server().start();
  t.after(() => server.dispose());
  const terminal = await run(t, `join ${server.url}/r/${await newSet(server, ENDING)}`);
  terminal.enter("a1");
  await terminal.sees("Your move again");
  terminal.enter("h8");
  await terminal.sees("Right! The best play wins by 16.");
});
