// Othello for those who prepare: the explorer, values that deepen, and starts that are drawn.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { LAPTOP, PHONE } from "./support/browser.js";
import { scenes } from "./support/scene.js";
import { eventually } from "./support/server.js";
import { Terminal } from "./support/terminal.js";

const scene = scenes();

/** No book goes so far into so bad a line. */
const OUT_OF_BOOK = "f5f6e6f4g7h8g6h7h6f7";

/** Twelve games of the Tiger that Black won, and a drawn Diagonal. A player's name is markup. */
function wthorFolder() {
  const game = (moves, score) => {
    const codes = moves.split(" ").map((name) => 10 * Number(name[1]) + name.charCodeAt(0) - 96);
    return Buffer.concat([Buffer.from([0, 0, 0, 0, 1, 0, score, 0, ...codes])], 68);
  };
  const header = (games, names) => Buffer.from([20, 24, 1, 1, games, 0, 0, 0, names, 0, 0xe5, 7, 8, 0, 24, 0]);
  const games = [...new Array(12).fill(game("f5 d6 c3 d3 c4", 40)), game("f5 f6", 32)];
  const names = (width, ...list) =>
    Buffer.concat([header(0, list.length), ...list.map((it) => Buffer.concat([Buffer.from(it)], width))]);
  const folder = mkdtempSync(join(tmpdir(), "boardroom-wthor-"));
  after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "WTH_2021.wtb"), Buffer.concat([header(games.length, 0), ...games]));
  writeFileSync(join(folder, "WTHOR.JOU"), names(20, "Ann", "<b>Ben</b>"));
  writeFileSync(join(folder, "WTHOR.TRN"), names(26, "Winter Open"));
  return folder;
}

const WITH_GAMES = { flags: ["--wthor", wthorFolder()] };

const row = (visitor, name) => visitor.page.locator("#explorer-moves tr", { hasText: name });

for (const [name, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  scene(
    `on a ${name}, the explorer leads from the home page through an opening to one of its games`,
    async ({ visit }) => {
      const ann = await visit("/", device);
      await ann.button("Explore openings").click();
      await ann.inRoom();
      await ann.sees("13 games have this position.");
      const firstRow = () => ann.page.locator("#explorer-moves tr").first().boundingBox();
      const { y, height } = await firstRow();
      assert.ok(y + 2 * height < device.viewport.height, "two moves are in sight");
      await ann.button("c4").click();
      await eventually(async () =>
        assert.match(await row(ann, "Perpendicular").innerText(), /^e3 Perpendicular\s+[+-]?\d\.\d\s+12\s+0%$/),
      );
      assert.equal((await firstRow()).y, y);
      await ann.button("Show values").click();
      await ann.sees(/, by the book/);
      await ann.isAccessible();

      // The second tap falls on the next position's first move, which it was not meant for.
      await ann.page.locator("#explorer-moves .settling").first().waitFor({ state: "detached" });
      await row(ann, "Perpendicular").locator("td").last().dblclick({ delay: 80 });
      await ann.sees("12 games have this position.");
      assert.equal(await ann.page.locator("#move-number").textContent(), "Move 2");
      assert.equal(await ann.page.locator("#opening-name").textContent(), "Perpendicular");

      const games = ann.page.getByRole("list", { name: "The latest games" }).getByRole("button");
      assert.equal(await games.count(), 8);
      await ann.button("More games").click();
      await eventually(async () => assert.equal(await games.count(), 12));
      assert.match(await games.first().innerText(), /^Ann 40–24 <b>Ben<\/b>\s+f6 · Winter Open · 2021$/);
      await ann.isAccessible();
      await games.first().click();
      await ann.sees("Ann vs <b>Ben</b>");
      await ann.sees("White played e3");
      await ann.sees("12 games have this position.");
    },
    WITH_GAMES,
  );
}

scene(
  "a watcher explores alone, and the explorer is gone while two people play",
  async ({ server, visit }) => {
    const room = await server.openRecord("(;GM[2]RE[B+R];B[fe])");
    const watcher = await visit(`/r/${(await server.view(room)).about.watch_id}`);
    await watcher.openPanel("Analyse");
    await watcher.button("f5").click();
    await watcher.button("f6 Diagonal").click();
    await watcher.sees("One game has this position.");
    assert.equal((await server.view(room)).position.moves, 0);

    const black = await visit("/");
    await black.button("Play Othello").click();
    const white = await visit(`/r/${await black.inRoom()}`);
    await white.page.getByRole("button", { name: /^Play (Black|White)$/ }).click();
    await black.button("Show values").waitFor({ state: "hidden" });
    assert.equal(await black.page.locator("#explorer").getAttribute("hidden"), "");
  },
  WITH_GAMES,
);

scene(
  "against the computer the book is folded away, and a tap on its move only tries it",
  async ({ server, visit }) => {
    const ann = await visit("/", PHONE);
    const card = ann.page.locator("#new-othello");
    await card.locator("summary").click();
    await card.getByLabel("I play").selectOption({ label: "Black" });
    await ann.button("Play Othello").click();
    const room = await ann.inRoom();
    await ann.button("Play the computer").click();
    await ann.sees("Book and games");
    assert.equal(await ann.page.locator("#explorer-moves tr").count(), 0);
    await ann.page.getByText("Book and games").click();
    await ann.button("f5").click();
    await ann.button("d6 Perpendicular").waitFor();
    await ann.sees("Only you see this");
    assert.equal((await server.view(room)).position.moves, 0);
    await ann.isAccessible();
  },
);

scene("values deepen while someone watches, with the line of the move pointed at", async ({ server, visit }) => {
  const ann = await visit(`/r/${await server.openRecord(`${OUT_OF_BOOK} 20-44`)}`);
  await ann.sees("Analyse");
  await ann.press("End");
  await ann.openPanel("Analyse");
  await ann.button("Show values").click();
  const depth = async () => Number(/at depth (\d+)/.exec(await ann.page.locator("#evaluation-text").innerText())?.[1]);
  await ann.sees(/at depth \d+/);
  const first = await depth();
  await eventually(async () => assert.ok((await depth()) > first));
  const second = ann.page.getByRole("group", { name: "The best moves" }).getByRole("button").nth(1);
  await second.hover();
  await ann.page.locator(".line-stone").nth(3).waitFor();
  assert.match(await ann.page.locator("#candidate-line").innerText(), /^([a-h][1-8] ?){4,}$/);
  await ann.isAccessible();
});

scene("a game starts from balanced moves, or from a list whose fault is named first", async ({ server, visit }) => {
  const ann = await visit("/", PHONE);
  const card = ann.page.locator("#new-othello");
  const choose = async (label) => {
    await card.locator("summary").click();
    await card.getByLabel("First moves").selectOption({ label });
  };
  await choose("Balanced (XOT)");
  await ann.button("With holes").click();
  await ann.button("Play Othello").click();
  const view = await server.view(await ann.inRoom());
  assert.deepEqual([view.position.moves, view.rows[0][0]], [8, "#"]);
  await ann.sees("This start was drawn at random");
  assert.equal(await ann.page.locator("#banner p").count(), 0, "nothing covers the discs");
  await ann.isAccessible();

  await ann.page.goto(new URL("/", ann.page.url()).href);
  await choose("From my list");
  const give = (buffer) =>
    card.getByLabel("List of starts").setInputFiles({ name: "mine.txt", mimeType: "text/plain", buffer });
  await give(Buffer.from("f5d6\nf5a1\n"));
  await ann.sees(/line 2 of the list of starts: move 2, a1, is not legal/);
  await ann.isAccessible();
  await give(Buffer.from("\uFEFFF5 D6 C3 D3 C4\r\n", "utf16le"));
  await card.getByRole("alert").waitFor({ state: "hidden" });
  await ann.button("Play Othello").click();
  assert.equal((await server.view(await ann.inRoom())).position.opening, "Tiger");
});

scene(
  "the terminal starts from a list, names the opening, and explores",
  async ({ server, t }) => {
    const list = join(server.folder, "starts.txt");
    writeFileSync(list, "f5d6\n");
    const terminal = new Terminal({ NO_COLOR: "1" });
    t.after(() => terminal.dispose());
    await terminal.run(`play othello --seat both --start-list ${list} --server ${server.url}`);
    await terminal.sees("Opening: Perpendicular");
    terminal.enter("explore");
    await terminal.sees(/c3 +[+-]\d\.\d +12 +100%/);
    terminal.enter("explore 6");
    await terminal.sees("no game with that number");
    terminal.enter("explore");
    terminal.enter("show values");
    await terminal.sees(/by the book/);
    await terminal.sees(/After [a-h][1-8]: [a-h][1-8] /);
    terminal.enter("hide values");
    terminal.enter("explore");
    await terminal.sees("1) c3 Ann 40-24");
    terminal.enter("explore 1");
    await terminal.sees("Ann vs <b>Ben</b>");
    await terminal.sees("White played d6");
  },
  WITH_GAMES,
);
