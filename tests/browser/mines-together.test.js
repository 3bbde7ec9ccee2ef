// Minesweeper under a finger, and beside other people.
import assert from "node:assert/strict";
import { PHONE, SMALL_PHONE } from "./support/browser.js";
import { changesNothing } from "./support/games.js";
import { scenes } from "./support/scene.js";
import { eventually } from "./support/server.js";

const scene = scenes();

const LARGE = { game: "mines", mode: "coop", width: 60, height: 60, mines: 500, seed: 7 };

const scrollOf = (visitor) =>
  visitor.page.locator("#viewport").evaluate(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]);
const sideOf = (visitor) =>
  visitor.page
    .locator(".tile")
    .first()
    .evaluate((tile) => tile.offsetWidth);

scene("a touch that stops the board's glide opens nothing", async ({ server, visit }) => {
  const { id: room } = await server.api("rooms", { ...LARGE, width: 200, height: 200 });
  const ann = await visit(`/r/${room}`, PHONE);
  const devtools = await ann.context.newCDPSession(ann.page);
  const send = (type, y, timestamp) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 180, y }] : [], timestamp });
  await changesNothing(server, room, ann, async () => {
    // The times are given, so that it is a flick however slow the machine is.
    const start = Date.now() / 1000;
    await send("touchStart", 420, start);
    for (let step = 1; step <= 8; step++) await send("touchMove", 420 - 35 * step, start + step / 100);
    await send("touchEnd", 0, start + 0.085);
    const [, top] = await scrollOf(ann);
    await eventually(async () => assert.ok((await scrollOf(ann))[1] > top));
    await Promise.all([send("touchStart", 250), send("touchEnd", 0)]);
  });
  await ann.page.touchscreen.tap(180, 250);
  await ann.sees("cells to go");
});

scene("a pinch goes on while the rows are rebuilt", async ({ server, visit }) => {
  const { id: room } = await server.api("rooms", LARGE);
  const ann = await visit(`/r/${room}`, PHONE);
  const frames = [];
  for (let spread = 150; spread >= 50; spread -= 10)
    frames.push([
      [180 - spread, 270],
      [180 + spread, 270],
    ]);
  await ann.touch(...frames);
  await eventually(async () => assert.equal(await sideOf(ann), 12));
});

scene("a hint scrolls only its asker's board, to the cells that its sentence speaks of", async ({ server, visit }) => {
  const { id: room } = await server.api("rooms", LARGE);
  await server.command(room, { type: "reveal", point: [2, 2] });
  const ann = await visit(`/r/${room}`, SMALL_PHONE);
  const bob = await visit(`/r/${room}`, PHONE);
  const before = await scrollOf(bob);
  await ann.button("Hint").click();
  await bob.placeOf("Show me");
  assert.deepEqual(await scrollOf(bob), before);
  await bob.button("Show me").click();

  const { clues, safe } = (await server.view(room)).advice;
  for (const visitor of [ann, bob]) {
    await eventually(async () => {
      const frame = await visitor.page.locator("#viewport").boundingBox();
      for (const [column, row] of [...clues, ...safe]) {
        const { x, y } = await visitor.page.locator(`#tile-${column}-${row}`).boundingBox();
        assert.ok(x >= frame.x && x < frame.x + frame.width && y >= frame.y && y < frame.y + frame.height);
      }
      const sentence = await visitor.page.locator("#advice").boundingBox();
      assert.ok(frame.y >= 0 && sentence.y + sentence.height <= visitor.page.viewportSize().height);
    });
  }
});

scene("a hint keeps its other cells, names a wrong flag, and odds have their sign", async ({ server, visit }) => {
  const room = await server.openRecord(Uint8Array.of(4, 2, 0, 1, 1, 0));
  await server.command(room, { type: "share" });
  await server.command(room, { type: "reveal", point: [3, 0] });
  const ann = await visit(`/r/${room}`);
  await ann.button("Show odds").click();
  await ann.page.locator(".tile").getByText("50%").first().waitFor();
  await ann.page.locator("#tile-0-1").click({ button: "right" });
  await ann.button("Hint").click();
  await ann.sees("A wrong flag is in the way");
  await ann.page.locator("#tile-0-1").click({ button: "right" });
  await ann.page.locator("#tile-0-0").click();
  await ann.sees("The marked cell is safe too.");
  assert.equal(await ann.page.locator("#tile-0-1").textContent(), "✓");
});

scene("N and another game ask before a running one is lost, and are not a visitor's", async ({ server, visit }) => {
  const ann = await visit("/");
  await ann.button("Play Minesweeper").click();
  const room = await ann.inRoom();
  await ann.menu("Change the game");
  await ann.page.getByRole("combobox", { name: "Board" }).selectOption({ label: "Expert" });
  await ann.button("Start a new game").click();
  await ann.page.locator("#tile-20-8").waitFor();
  const bob = await visit(`/r/${room}`);
  await changesNothing(server, room, bob, () => bob.press("n"));
  assert.equal(await bob.page.locator("#open-options").getAttribute("hidden"), "");

  await ann.page.locator("#tile-20-8").click();
  await ann.sees("cells to go");
  await changesNothing(server, room, ann, async () => {
    await ann.press("n");
    await ann.button("Cancel").click();
    await ann.menu("Change the game");
    await ann.button("Start a new game").click();
    await ann.sees("The game that you are playing is given up.");
  });
  await ann.page.getByRole("dialog").getByRole("button", { name: "New game" }).click();
  await ann.sees("The first click is safe");
});

scene("a race whose host has left can be ended", async ({ visit }) => {
  const host = await visit("/");
  const card = host.page.getByRole("form", { name: "Minesweeper" });
  await card.getByText("Options").first().click();
  await card.getByRole("combobox", { name: "Board" }).selectOption({ label: "Expert" });
  await card.getByRole("combobox", { name: "Mode" }).selectOption({ label: "Race" });
  await card.getByRole("button", { name: "Start with these options" }).click();
  const ann = await visit(`/r/${await host.inRoom()}`);
  await host.button("Start the race").click();
  await ann.button("Give up").click();
  await ann.page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
  await host.page.close();
  await ann.button("End the race").click();
  await ann.page.getByRole("dialog").getByRole("button", { name: "End the race" }).click();
  await ann.placeOf("Next race");
});

scene("a game that someone is replaying is not ended unasked, or unsaid", async ({ server, visit }) => {
  const room = await server.openRecord(Uint8Array.of(4, 2, 0, 1, 1, 0));
  await server.command(room, { type: "share" });
  for (const column of [3, 1]) await server.command(room, { type: "reveal", point: [column, 0] });
  const ann = await visit(`/r/${room}`);
  const bob = await visit(`/r/${room}`);
  await ann.button("One step back").click();
  await ann.sees("Click 1");
  for (const visitor of [ann, bob]) {
    await visitor.press("n");
    await visitor.sees("This game is being replayed");
  }
  await ann.button("Cancel").click();
  await bob.page.getByRole("dialog").getByRole("button", { name: "New game" }).click();
  await ann.sees("Someone has started the next game.");
});
