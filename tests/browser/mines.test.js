import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PHONE } from "./support/browser.js";
import { scenes } from "./support/scene.js";
import { eventually } from "./support/server.js";

const scene = scenes();

/** Its mines are at row 4, column 5, and in the bottom right corner. */
const LAB = new URL("../../crates/games/tests/data/mines/boards/lab.mbf", import.meta.url);

const tile = (visitor, column, row) => visitor.page.locator(`#tile-${column}-${row}`);

const shows = (visitor, column, row, label) =>
  visitor.page.getByRole("gridcell", { name: `Row ${row + 1}, column ${column + 1}, ${label}` }).waitFor();

async function openLab(visit, device) {
  const player = await visit("/", device);
  await player.chooseFile(() => player.button("Open a file").click(), "lab.mbf", readFileSync(LAB));
  return [player, await player.inRoom(), readFileSync(LAB)];
}

scene("a board from a file is played with every kind of click, replayed and downloaded", async ({ visit }) => {
  const [player, , file] = await openLab(visit);
  await player.menu("Download as MBF");
  await player.sees("The mines stay hidden until the game is over.");
  await player.press("Escape");

  await tile(player, 0, 0).hover();
  await player.page.mouse.down();
  await player.page.locator(".tile.pressed").waitFor();
  await shows(player, 0, 0, "hidden");
  await player.page.mouse.up();
  await shows(player, 5, 8, "3");
  for (const [column, row] of [
    [5, 7],
    [6, 8],
    [8, 8],
  ])
    await tile(player, column, row).click({ button: "right" });
  await tile(player, 6, 7).click({ button: "middle" });
  await shows(player, 7, 8, "3");
  await player.isAccessible();
  await tile(player, 9, 7).hover();
  await player.page.mouse.down();
  await player.page.mouse.down({ button: "right" });
  await player.page.mouse.up();
  await player.page.mouse.up({ button: "right" });
  await tile(player, 9, 8).click();
  await tile(player, 7, 9).hover();
  await player.press("Enter");
  await player.sees("Cleared in");
  await player.sees("Efficiency");

  await player.press("Home .");
  await player.sees("Click 1");
  await shows(player, 5, 7, "hidden");
  assert.deepEqual((await player.download(() => player.menu("Download as MBF"))).content, file);
  await player.press("n");
  await player.page.getByRole("dialog").getByRole("button", { name: "New game" }).click();
  await player.sees("The first click is safe");
});

scene("a hint names its numbers, the odds are a heat map, and a loss is explained", async ({ visit }) => {
  const [player] = await openLab(visit);
  await tile(player, 0, 0).click();
  await player.button("Hint").click();
  await player.sees("Every hidden cell around the 3 is a mine");
  await shows(player, 5, 8, "3, a clue");
  await shows(player, 7, 8, "hidden, safe");
  await player.press("o");
  await shows(player, 4, 3, "hidden, 100% a mine");
  await player.isAccessible();
  await tile(player, 9, 9).click({ button: "right" });
  await tile(player, 4, 3).click();
  await player.sees("That cell was sure to be a mine. There was no need to guess.");
  await shows(player, 9, 9, "wrong flag");
  await player.isAccessible();
});

scene("a finger opens with a tap, and flags with a long press or in flag mode", async ({ visit }) => {
  const [player] = await openLab(visit, PHONE);
  await tile(player, 0, 0).tap();
  await shows(player, 5, 8, "3");
  const { x, y } = await tile(player, 4, 3).boundingBox();
  const devtools = await player.context.newCDPSession(player.page);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 9, y: y + 9 }] });
  await shows(player, 4, 3, "flag");
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await player.button("Tap flags").tap();
  await tile(player, 5, 7).tap();
  await shows(player, 5, 7, "flag");
  await player.isAccessible();
});

scene(
  "clicks made while the server is down arrive in order, and a win of one's own is a best time",
  async ({ server, visit }) => {
    const player = await visit("/");
    await player.page.getByText("Options: Beginner").click();
    await player.page.getByRole("combobox", { name: "Board" }).selectOption("custom");
    const card = player.page.getByRole("form", { name: "Minesweeper" });
    for (const [label, value] of Object.entries({ Width: "3", Height: "3", Mines: "8" }))
      await card.getByLabel(label).fill(value);
    await player.button("Play Minesweeper").click();
    await player.inRoom();
    await server.kill();
    for (const column of [0, 1, 0]) await tile(player, column, 0).click({ button: "right" });
    await tile(player, 0, 0).click();
    await server.start();
    await player.sees("Best time!");
    await player.menu("My results");
    await player.sees("3 × 3, 8 mines");
  },
);

scene("two people share a board, and see who opened what and where the other points", async ({ visit }) => {
  const [ann, room] = await openLab(visit);
  await ann.rename("Ann");
  const bob = await visit(`/r/${room}`);
  await bob.button("Play together").click();
  await tile(ann, 0, 0).click();
  await bob.page.locator(".pointer").waitFor();
  await shows(bob, 5, 8, "3");
  await tile(bob, 7, 8).click();
  await shows(bob, 5, 8, "3, opened by Ann");
});

scene("a race starts for all at once, shows a watcher only progress, and ranks them", async ({ server, visit }) => {
  const { id, watch_id } = await server.api("rooms", { game: "mines", mode: "race", difficulty: "expert", seed: 7 });
  const ann = await visit(`/r/${id}`);
  const bob = await visit(`/r/${id}`);
  const watcher = await visit(`/r/${watch_id}`);
  await ann.button("Start the race").click();
  await Promise.all([ann, bob].map((racer) => shows(racer, 15, 8, "blank")));
  assert.equal(await ann.button("Hint").count(), 0);
  await watcher.sees("A race is on");
  await shows(watcher, 15, 8, "hidden");
  assert.equal((await fetch(`${server.url}/api/v1/rooms/${watch_id}/record`)).status, 409);
  for (const racer of [ann, bob]) {
    await racer.button("Give up").click();
    await racer.page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
  }
  await watcher.sees("The race is tied");
  await eventually(async () => assert.equal(await watcher.page.locator(".tile.mine").count(), 99));
  await ann.isAccessible();
});

scene("best times that an earlier version stored keep their boards' names", async ({ server, visit }) => {
  const { id } = await server.api("rooms", { game: "mines" });
  const ann = await visit(`/r/${id}`);
  const boards = ["Expert", "Beginner, no guessing", "2 × 3, 1 mine", "20 × 10, 30 mines, no guessing"];
  const times = Object.fromEntries(boards.map((board) => [board, { time: 1000, bbbv: 3, at: 0 }]));
  await ann.page.evaluate((json) => localStorage.setItem("boardroom.best-times", json), JSON.stringify(times));
  await ann.menu("My results");
  assert.deepEqual((await ann.page.locator(".mines-results h3").allTextContents()).sort(), boards.sort());
});
