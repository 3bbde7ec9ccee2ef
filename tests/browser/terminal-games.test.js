// The games that are played with Go stones, in the terminal: by hand on the free board, and refereed.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Server, binary, eventually } from "./support/server.js";
import { Terminal } from "./support/terminal.js";

const PLAIN = { NO_COLOR: "1" };
const CTRL_CLICK = 16;
const RIGHT_CLICK = 2;

/** A terminal that has started a command. */
async function run(t, command, options = PLAIN) {
  const terminal = new Terminal(options);
  t.after(() => terminal.dispose());
  await terminal.run(command);
  return terminal;
}

/** A terminal that has made a room on a server of its own. */
async function host(t, game) {
  const server = await new Server().start();
  t.after(() => server.dispose());
  const terminal = await run(t, `play ${game} --server ${server.url}`);
  const [link, room] = /http:\S+\/r\/(\w+)/.exec(terminal.screen());
  /** Waits for the room's board to be these rows, with a slash between them. */
  const boardIs = (rows) => eventually(async () => assert.equal((await server.view(room)).rows.join("/"), rows));
  return { server, terminal, link, room, boardIs };
}

/** Enters lines that are separated by commas. */
function type(terminal, lines) {
  for (const line of lines.split(", ")) terminal.enter(line);
}

/** Where a point is on the screen, as a terminal reports it: the column and the row, from 1. */
function placeOf(terminal, point) {
  const lines = terminal.screen().split("\n");
  const column = lines[1].toLowerCase().indexOf(` ${point[0]} `) + 2;
  const row = lines.findIndex((line) => line.trimStart().startsWith(`${point.slice(1)} `)) + 1;
  return `${column};${row}`;
}

function drag(terminal, from, to, button = 0) {
  const press = `\x1b[<${button};${placeOf(terminal, from)}M`;
  const release = `\x1b[<${button};${placeOf(terminal, to)}m`;
  terminal.tmux("send-keys", "-l", press + release);
}

function click(terminal, point, button = 0) {
  drag(terminal, point, point, button);
}

/** The stones on the screen, in reading order. */
function stonesShown(terminal) {
  const rows = terminal.screen().match(/^ ?\d+ [ [(].{0,24}/gm);
  return rows.join("").replace(/[^XO?]/g, "");
}

test("a board may be a single row, column or point", async (t) => {
  const alak = await run(t, "play --preset alak", {});
  type(alak, "c1");
  await alak.sees("├─┼[●]┼─┼");
  for (const [size, point] of [
    ["1", "A1"],
    ["1x52", "A52"],
  ]) {
    const terminal = await run(t, `play board --size ${size}`);
    terminal.enter(point);
    await terminal.sees(`Black played ${point}`);
    await terminal.sees(/^\d+ +\[X\]/m);
  }
});

test("squares do not look like crossings, and someone else can change them", async (t) => {
  const { terminal, link } = await host(t, "board --squares");
  await terminal.sees(/^19 \|_\|_\|[^]*^ 1 \|_\|_\|.*\n/m);
  const inColor = await run(t, `join ${link}`, {});
  assert.doesNotMatch(inColor.screen(), /┼/);
  assert.match(inColor.screen("-e"), /48;5;137m/);
  type(inColor, "crossings, coordinates renju");
  await inColor.sees("┼");
  await terminal.sees(/h i j.*\n19 {2}· · ·/);
  await terminal.clickAction("[Tools]");
  await terminal.clickAction("[In the squares]");
  await terminal.sees("|_|_|");

  const ascii = await run(t, "play --preset reversi", { LANG: "C" });
  await ascii.sees("---+---");
});

test("a preset's rules can be read to the end", async (t) => {
  const terminal = await run(t, "play --preset alea-evangelii", { ...PLAIN, rows: 14 });
  await terminal.sees("Ctrl-R shows the rest");
  terminal.enter("rules");
  await terminal.sees(/Black attacks[^]*can\s+be\s+one\./);
});

test("stones are selected, moved, turned, taken off and put back by keys and typed lines", async (t) => {
  const { terminal, boardIs } = await host(t, "board --size 5x2");
  type(terminal, "black a1, black b1, white d1, white e2, select a1-b1");
  await terminal.sees("2 stones. Choose where B1 goes.");
  terminal.enter("move a1 a3");
  await terminal.sees("This board has no point a3");
  terminal.enter("move a1");
  await terminal.sees("In the lids: 1 black, 0 white");
  terminal.press("C-z");
  await boardIs("....W/BB.W.");
  type(terminal, "select a1-b1");
  terminal.press("Right Right Enter");
  await boardIs("....W/..BB.");
  await terminal.sees("In the lids: 0 black, 1 white");
  terminal.press("C-z");
  await boardIs("....W/BB.W.");
  terminal.press("C-y");
  await boardIs("....W/..BB.");

  terminal.press("Left + Right Right Up * ~");
  await boardIs("....B/..WW.");
  terminal.press("~");
  await boardIs("....W/..WW.");
  type(terminal, "turn c1, put white a2");
  await boardIs("W...W/..BW.");
  terminal.enter("put white b2");
  await terminal.sees("No stone of that colour is left in the lid.");
  terminal.enter("select c1 d1");
  terminal.press("DC");
  await terminal.sees("In the lids: 1 black, 1 white");
  terminal.enter("clear a2 e2");
  await boardIs("...../.....");
  terminal.enter("turn");
  await terminal.sees("There is no stone there.");
});

test("the mouse moves, selects, takes off and puts back", async (t) => {
  const { terminal, boardIs } = await host(t, "--preset five-field-kono");
  const start = "BBBBB/B...B/...../W...W/WWWWW";
  await boardIs(start);
  click(terminal, "a2");
  click(terminal, "b3");
  await boardIs("BBBBB/B...B/.W.../....W/WWWWW");
  drag(terminal, "b3", "a4");
  await boardIs("BBBBB/W...B/...../....W/WWWWW");
  drag(terminal, "b2", "c1");
  await terminal.sees("2 stones.");
  drag(terminal, "b1", "b3");
  await boardIs("BBBBB/W...B/.WW../....W/W..WW");
  await terminal.clickAction("[Put back black]");
  click(terminal, "c1");
  click(terminal, "e1", RIGHT_CLICK);
  await boardIs("BBBBB/W...B/.WW../....W/W.BW.");
  await terminal.clickAction("[Tools]");
  await terminal.clickAction("[Alternate]");
  click(terminal, "a1", CTRL_CLICK);
  await terminal.clickAction("[Turn over]");
  await boardIs("BBBBB/W...B/.WW../....W/B.BW.");
  await terminal.clickAction("[Start again]");
  await boardIs(start);
});

test("a preset begins with its tool", async (t) => {
  const reversi = await run(t, "play --preset reversi");
  type(reversi, "d3, d4");
  await eventually(() => assert.match(reversi.screen(), /^4 .* │\[X\]│ X │/m));
  await reversi.sees("White is next");

  const phutball = await run(t, "play --preset phutball");
  type(phutball, ":h11, :h12, :h10, :h13");
  await phutball.sees("White stone moved from H10 to H13");
  type(phutball, ":h11, :h12");
  await phutball.sees("In the lids: 2 black, 0 white");
});

test("edits by hand can be tried alone, and then shown", async (t) => {
  const { terminal, boardIs } = await host(t, "board --size 4x1");
  type(terminal, "a1, b1, alone, select a1 b1, move d1, turn c1, take off d1, put white a1, nigiri odd");
  await terminal.sees("cannot be part of a scratch line");
  await eventually(() => assert.equal(stonesShown(terminal), "OO"));
  terminal.press("C-z");
  await terminal.sees("In the lids: 0 black, 1 white");
  await boardIs("BW..");
  terminal.press("C-y");
  terminal.enter("show");
  await boardIs("W.W.");
  terminal.enter("nigiri even");
  await terminal.sees(/guessed even. The handful had \d+/);
});

test("turns of two stones and moves by hand go on without a server", async (t) => {
  const { server, terminal, boardIs } = await host(t, "board --size 6x2 --alternate one-then-two");
  await server.kill();
  await terminal.sees("Reconnecting");
  type(terminal, "a1, b1, c1, d1, e1, f1, select a1 b1, move b2, turn a2");
  await terminal.sees("White is next, with one stone");
  await eventually(() => assert.equal(stonesShown(terminal), "OOOXXO"));
  await server.start();
  await boardIs("WW..../..WBBW");
  terminal.enter("alternate one");
  await terminal.sees(/Black is next$/m);
});

test("a move by hand takes no stone that its maker has not seen", async (t) => {
  const { server, terminal, room, boardIs } = await host(t, "board --size 3x1");
  type(terminal, "a1, select a1");
  await terminal.sees("Now choose where A1 goes.");
  const { port } = server;
  await server.kill();
  await terminal.sees("Reconnecting");
  terminal.enter("c1");
  await terminal.sees("1 kept to be sent");
  // The server comes back on another port first, where the terminal cannot hear what happens.
  server.port = 0;
  await server.start();
  await server.command(room, { type: "set", point: [2, 0], cell: "white" });
  await server.kill();
  server.port = port;
  await server.start();
  await terminal.sees("Someone has put a stone on C1 meanwhile");
  await boardIs("B.W");
});

test("both stones of a turn in Connect6 land, however slow the server", async (t) => {
  const { server, terminal, boardIs } = await host(t, "connect6 --size 6 --seat both");
  type(terminal, "a1, b1, c1");
  await boardIs("....../....../....../....../....../BWW...");
  await terminal.sees("2 stones to place");
  await server.kill();
  await terminal.sees("Reconnecting");
  terminal.press("Right Enter Right Enter");
  await terminal.sees("2 kept to be sent");
  assert.equal(stonesShown(terminal), "XOOX?");
  await server.start();
  await boardIs("....../....../....../....../....../BWWBB.");
});

test("captures are counted in capture Go and Pente", async (t) => {
  const go = await run(t, "play capture-go --captures-to-win 2 --crosscut");
  assert.equal(go.screen().match(/[ [][XO][ \]]/g).length, 4);
  type(go, ":name Ann, a2, a1, b1");
  await go.sees("Ann (you) · 1 captured");
  type(go, "a9, a8, e1, b9");
  await go.sees("Black wins by capturing");

  const pente = await run(t, "play pente --tournament");
  type(pente, ":name Ann, a1");
  await pente.sees("The first stone goes on the centre point.");
  type(pente, "k10, l10, a1, m10, n10");
  await pente.sees("Ann (you) · 2 captured");
});

test("renju marks a forbidden point, and says why", async (t) => {
  const terminal = await run(t, "play renju", { LANG: "C" });
  type(terminal, "g8, a1, i8, a3, h9, a5, h7, a7");
  await terminal.sees("X % X");
  await terminal.sees("Forbidden for Black: h8");
  terminal.enter("h8");
  await terminal.sees(/^Black may not make a double three/m);
});

test("two terminals open by Swap2, and swap seats", async (t) => {
  const { terminal: ann, link } = await host(t, "gomoku --swap2 --seat black");
  const ben = await run(t, `join ${link}`);
  type(ben, ":name Ben, play white");
  await ann.sees("White  Ben");
  type(ann, ":name Ann, a1");
  await ann.sees(/Your move\n.*The next stone is White's/);
  type(ann, "b1, c1");
  await ben.sees("[Take Black] [Take White] [Place two more]");
  type(ben, "place, d1, e1");
  await ann.clickAction("[Take White]");
  await ben.sees("The colours are chosen: you have Black.");
  await ann.sees("▸ White  Ann (you)");
  assert.doesNotMatch(ben.screen(), /no longer have your seat/);
});

test("pair Go shows every place, and a player keeps their seat while their partner is due", async (t) => {
  const { terminal: ann, link } = await host(t, "go --size 9 --team-size 2 --seat black");
  type(ann, ":name Ann");
  await ann.sees(/▸ Black {2}Ann \(you\)\n.*then Free seat/);
  const ben = await run(t, `join ${link}`);
  const cy = await run(t, `join ${link}`);
  type(ben, ":name Ben, play black");
  type(cy, ":name Cy, play white");
  await ann.sees(/then Ben\n.*White {2}Cy/);
  ann.enter("a1");
  await cy.sees("Your move");
  cy.enter("b2");
  await ben.sees("Your move");
  await ann.sees(/▸ Black {2}Ben\n.*then Ann \(you\)/);
  await ann.sees("Ben to move for Black");
  assert.doesNotMatch(ann.screen(), /no longer have your seat/);
});

test("one-colour Go gives no colour away until it is over", async (t) => {
  const { server, terminal } = await host(t, "go --size 5 --one-color --seat both");
  type(terminal, "a1, b2");
  await terminal.sees("A stone was played on B2");
  terminal.press(",");
  await terminal.sees("Earlier positions would give the colours away");
  terminal.enter("alone");
  await terminal.sees("Trying moves would give the colours away");
  terminal.enter("save");
  await terminal.sees("Not saved: The colours stay hidden");
  await server.kill();
  await terminal.sees("Reconnecting");
  terminal.enter("c3");
  await eventually(() => assert.equal(stonesShown(terminal), "OOO"));
  await server.start();
  await terminal.sees("A stone was played on C3");
  terminal.enter("resign");
  terminal.press("y");
  await eventually(() => assert.equal(stonesShown(terminal), "XOX"));
  terminal.press(",");
  await terminal.sees("White played B2");
});

test("the menu fits, opens lists, and has gomoku against the computer", async (t) => {
  const terminal = await run(t, "play");
  await terminal.sees("Minesweeper...");
  terminal.click("Free board with a preset");
  await terminal.sees("Phutball");
  terminal.press("Escape");
  await terminal.sees("▸ Free board with a preset");
  terminal.press("Enter");
  await terminal.sees("Breakthrough  ");
  terminal.click("Breakthrough");
  await terminal.sees("Choose stones, or drag round them.");
  terminal.press("C-c");
  await terminal.sees("To return to this game");
  await terminal.run("play");
  terminal.click("Gomoku against the computer");
  await terminal.sees("Your move");
  terminal.press("Enter");
  await terminal.sees("White played");
});

test("a level is played, and a file keeps its name from a game", async (t) => {
  const terminal = await run(t, "play renju --level 5");
  await terminal.sees("White  Computer, level 5");
  for (const name of ["pente", "go"]) writeFileSync(join(terminal.home, name), "(;SZ[9]EV[From a file])");
  for (const [command, title] of [
    ["play pente", "From a file"],
    ["play pente --size 9", "Pente"],
    ["play go", "Go"],
  ]) {
    terminal.press("C-c");
    await terminal.sees("To return to this game");
    await terminal.run(command);
    await terminal.sees(new RegExp(`^${title}\n`));
  }
});

test("an option that a game lacks is bad usage", () => {
  for (const [options, complaint] of [
    ["gomoku --level 6", "--level is from 1 to 5 in gomoku"],
    ["othello --level 0", "--level is from 1 to 6 in othello"],
    ["pente --level 1", "--level is for a new game of: go, capture_go, gomoku, renju, othello"],
    ["connect6 --swap2", "--swap2 is for a new game of: gomoku, renju"],
    ["go --preset alak", "--preset is for a new game of: board"],
    ["board --preset chess", "give one of: gomoku, renju, "],
    ["board --alternate three", "give one, two or one-then-two"],
  ]) {
    const { status, stderr } = spawnSync(binary, ["play", ...options.split(" ")], { encoding: "utf8" });
    assert.equal(status, 2);
    assert.ok(stderr.includes(complaint), stderr);
  }
});
