import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createServer } from "node:tls";
import { once } from "node:events";
import { makeCertificate } from "./support/certificate.js";
import { scenes } from "./support/scene.js";
import { binary, eventually } from "./support/server.js";
import { Terminal } from "./support/terminal.js";

const scene = scenes();

const PLAIN = { NO_COLOR: "1" };

function open(t, options) {
  const terminal = new Terminal(options);
  t.after(() => terminal.dispose());
  return terminal;
}

/**
 * Compares the screen with a file in `screens`, which `UPDATE_SCREENS=1` rewrites. `lastText` is
 * text that appears only once everything typed has been answered.
 */
async function looksLike(terminal, name, lastText) {
  const file = new URL(`screens/${name}.txt`, import.meta.url);
  // Running times are blanked out.
  const screen = () =>
    terminal
      .screen()
      .replace(/[\d.]+ s$/gm, "_ s")
      .replace(/ [\d.]+ s\b/g, " _ s");
  await terminal.sees(lastText);
  if (process.env.UPDATE_SCREENS) writeFileSync(file, screen());
  await eventually(() => assert.equal(screen(), readFileSync(file, "utf8")));
}

const LAB = new URL("../../crates/games/tests/data/mines/boards/lab.mbf", import.meta.url).pathname;

const SCREENS = [
  {
    name: "free-board",
    command: "play board",
    lines: ["q16", "k10", "black d4", "move d4 d5", "j3", "clear j3"],
    lastText: "taken off J3",
  },
  {
    name: "go",
    command: "play go --size 5",
    lines: "c1 d1 c2 d2 c3 d3 c4 d4 c5 d5 pass a3 pass pass".split(" "),
    lastText: "White leads",
  },
  { name: "gomoku", command: "play gomoku", lines: "h8 a1 j9 a2 k10 a3 l11 a4 m12".split(" "), lastText: "Black wins" },
  { name: "othello", command: "play othello --holes a1,h8 --clock 5+3", lines: [], lastText: "Ann (you)" },
  { name: "mines", command: `play ${LAB}`, lines: ["1 1", ":flag 4 5", ":hint"], lastText: "neighbour is safe" },
  { name: "mines-expert", command: "play mines --difficulty expert --mode race", lines: [], lastText: "^C quit" },
];

for (const { name, command, lines, lastText } of SCREENS) {
  scene(`the screen of ${name} at 80x24`, async ({ t }) => {
    const terminal = open(t, PLAIN);
    await terminal.run(command);
    for (const line of [":name Ann", ...lines]) terminal.enter(line);
    await looksLike(terminal, name, lastText);
  });
}

scene("a terminal and a browser play one game across a restart of the server", async ({ server, visit, t }) => {
  const terminal = open(t);
  await terminal.run(`play gomoku --size 9 --seat black --server ${server.url}`);
  const [link] = /http:\S+\/r\/\w+/.exec(terminal.screen());
  const browser = await visit(link);
  await browser.button("Play White").click();
  const answer = async (point) => {
    await browser.page.getByText("Your move", { exact: true }).waitFor();
    await browser.click(point);
    await terminal.sees(`White played ${point}`);
  };
  terminal.press("Enter");
  await answer("A1");

  await server.kill();
  await terminal.sees("Reconnecting");
  terminal.press("l Enter /");
  terminal.enter("still there?");
  await terminal.sees("2 kept to be sent");
  await server.start();
  await browser.sees("still there?");
  await answer("A2");

  terminal.press("Right Space");
  await answer("A3");
  await terminal.clickAction("[Take back]");
  await browser.button("Decline").click();
  await terminal.sees("White declined a take-back.");
  terminal.enter("h5");
  await answer("A4");
  terminal.enter("d5");
  await Promise.all([terminal, browser].map((side) => side.sees("Black wins with a row")));
  terminal.enter("save won");
  await terminal.sees("Saved as won.sgf");
  assert.equal(
    readFileSync(join(terminal.home, "won.sgf"), "utf8").replaceAll("\n", ""),
    await server.sgf(link.split("/").at(-1)),
  );
  assert.equal(statSync(join(terminal.home, ".config/boardroom/secret")).mode & 0o077, 0);
});

scene(
  "a pupil in a terminal follows a lesson, and steps through its variations alone",
  async ({ server, visit, t }) => {
    const room = await server.openRecord("(;SZ[9];B[ee]C[Two ways.]TR[ee]LB[cc:A](;W[gg];B[gc])(;W[cg]C[Calmer.]))");
    const teacher = await visit(`/r/${room}`);
    const pupil = open(t, { ...PLAIN, LANG: "C" });
    await pupil.run(`join ${server.url}/r/${(await server.view(room)).about.watch_id}`);
    await teacher.rename("Ann");
    await teacher.button("One step forward").click();
    await looksLike(pupil, "lesson-in-ascii", "Two ways.");
    pupil.press(". ]");
    await pupil.sees("Calmer.");
    pupil.enter("a1");
    assert.equal((await server.view(room)).position.moves, 1);
    pupil.press("Escape");
    await pupil.sees("Two ways.");
  },
);

scene("two terminals share a minefield, and then race", async ({ server, t }) => {
  const { id } = await server.api("rooms", { game: "mines", mode: "coop", difficulty: "intermediate", seed: 1 });
  const ann = open(t, PLAIN);
  const bob = open(t, PLAIN);
  await Promise.all([ann, bob].map((player) => player.run(`join ${server.url}/r/${id}`)));
  ann.press("Enter");
  await bob.sees("safe cells to go");
  bob.click("■", 2);
  await ann.sees("Flags 39");
  bob.enter("change expert race");
  await bob.sees("The others are still playing this one.");
  bob.press("y");
  await ann.sees("Everyone here will race");
  ann.press("n");
  for (const racer of [ann, bob]) {
    await racer.sees("[Give up]");
    racer.enter("give");
    await racer.sees("Press y");
    racer.press("y");
  }
  await ann.sees("The race is tied");
});

scene("other people's text is only text, and wide characters leave the board in line", async ({ server, t }) => {
  const room = await server.openRecord(
    "(;SZ[9]PB[\x1b]0;owned\x07碁碁]C[\x1b[2J\x1b[?1049l\u009b31m\u202eafter]LB[cc:碁][dc:\x1bc])".replace(
      "\x1b]0",
      "\x1b\\]0",
    ),
  );
  await server.command(room, { type: "say", text: "碁".repeat(60) });
  const terminal = open(t, PLAIN);
  await terminal.run(`join ${server.url}/r/${room}`);
  await terminal.sees("after");
  assert.deepEqual([terminal.ask("alternate_on"), terminal.ask("pane_title") === "owned"], ["1", false]);
  assert.equal(terminal.screen().match(/^[1-9] {3}· {3}·/gm).length, 9);
  assert.doesNotMatch(terminal.screen(), /[\u009b\u202e]/);
});

scene(
  "it follows a resize, gives the terminal back however it ends, and resumes from the menu",
  async ({ t }) => {
    const terminal = open(t, PLAIN);
    const isRestored = () =>
      eventually(() =>
        assert.deepEqual(
          ["alternate_on", "mouse_any_flag", "cursor_flag"].map((variable) => terminal.ask(variable)),
          ["0", "0", "1"],
        ),
      );
    await terminal.run("play board --size 52");
    terminal.enter("a1");
    await terminal.sees("Black played A1");
    for (const [columns, rows, expected] of [
      [21, 6, "Free board"],
      [3, 2, "Too"],
      [40, 12, "Free board"],
      [150, 60, /^52 [^]*^ 1 /m],
    ]) {
      terminal.tmux("resize-window", "-x", String(columns), "-y", String(rows));
      await terminal.sees(expected);
    }
    const shell = terminal.ask("pane_pid");
    process.kill(Number(readFileSync(`/proc/${shell}/task/${shell}/children`, "utf8")), "SIGTERM");
    await isRestored();
    await terminal.run("play");
    await terminal.sees(/Your games\n. Free board +Black played A1 · 1 move · just now/);
    terminal.press("Enter");
    await terminal.sees("Black played A1 · move 1");
    await terminal.sees("^C quit");
    terminal.press("C-c");
    await terminal.sees("To return to this game: boardroom play");
    await isRestored();
  },
  { skip: process.platform !== "linux" },
);

scene("an https link is joined, if its certificate is trusted", async ({ server, t }) => {
  const terminal = open(t);
  const { key, certificate } = makeCertificate(terminal.home);
  const proxy = createServer({ key: readFileSync(key), cert: readFileSync(certificate) }, (secure) => {
    const plain = connect(server.port, "127.0.0.1");
    // Either end may be reset as the test ends.
    secure.on("error", () => {});
    plain.on("error", () => {});
    secure.pipe(plain).pipe(secure);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close());
  const address = `https://127.0.0.1:${proxy.address().port}`;
  terminal.enter(`boardroom play board --server ${address}`);
  await terminal.sees(/error: cannot reach .*certificate/s);
  terminal.enter(`export SSL_CERT_FILE=${certificate}`);
  await terminal.run(`play board --server ${address}`);
  await terminal.sees("The board is empty");
});

scene("a wrong link, an absent server and a pipe each get one line", async ({ server, t }) => {
  const terminal = open(t, { columns: 200 });
  const complains = async (command, line) => {
    terminal.enter(`clear; boardroom ${command}; echo status $?`);
    await terminal.sees(new RegExp(`^error: ${line}.*\\nstatus [12]\\n`));
  };
  await complains("join nonsense", '"nonsense" is not a room\'s link');
  await complains(`join ${server.url}/r/gone`, "There is no room at this link");
  await complains("play chess", "chess is none of board, go");
  await complains("play gomoku --komi 7", "--komi is for a new game of: go");
  await complains("play go --size 99", "A board cannot be 99x99");
  await server.kill();
  await complains(`join ${server.url}/r/gone`, "cannot reach 127.0.0.1");
  const piped = spawnSync(binary, ["play", "go"], { encoding: "utf8" });
  assert.deepEqual([piped.status, piped.stderr.split("\n").length], [1, 2]);
  assert.match(piped.stderr, /needs a terminal/);
});
