// Minesweeper's positions and replays in the terminal.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { REPLAY } from "./support/records.js";
import { eventually } from "./support/server.js";
import { Terminal } from "./support/terminal.js";

async function play(t, name, content) {
  const terminal = new Terminal({ NO_COLOR: "1" });
  t.after(() => terminal.dispose());
  writeFileSync(join(terminal.home, name), content);
  await terminal.run(`play ${name}`);
  return terminal;
}

test("a replay is stepped through, and its review explains the guess", async (t) => {
  const terminal = await play(t, "lost.rawvf", REPLAY);
  await terminal.sees("A mine after 2.50 s");
  await terminal.sees("One guess, made while");
  terminal.press("g");
  await terminal.sees("The 1 has its mine already");
  terminal.press("Home");
  await terminal.sees("0 of 3");
  terminal.press("Space");
  await terminal.sees("One guess, made while");
  await eventually(() => assert.doesNotMatch(terminal.screen(), /click \d of 3/));
});

test("a position is changed with keys, and asked what is safe", async (t) => {
  const terminal = await play(t, "hard.mine", "3x1x1\nHHH\n");
  await terminal.sees("Enter the numbers that you see");
  terminal.press("Left Left 1");
  await terminal.sees("One cell is safe");
  terminal.enter(":mines 2");
  await terminal.sees("Nothing is sure to be safe");
  terminal.press("Left Left Space");
  await terminal.sees("Enter the numbers that you see");
});
