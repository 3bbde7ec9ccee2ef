// Taps and keys that come too soon, twice, or in the wrong place.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { HOST, PHONE } from "./support/browser.js";
import { cableTo } from "./support/cable.js";
import { changesNothing, goAgainstApi } from "./support/games.js";
import { scenes } from "./support/scene.js";
import { eventually } from "./support/server.js";
import { Terminal } from "./support/terminal.js";

const scene = scenes();

scene("a double tap on a button does what one tap does", async ({ server, visit }) => {
  const { id: room } = await server.api("rooms", { game: "go", width: 9, seat: "black" });
  const contest = async () => (await server.view(room)).contest;
  const white = await visit(`/r/${room}`, PHONE);
  await white.doubleTap(await white.placeOf("Play White"));
  await white.placeOf("Leave my seat");
  assert.notEqual((await contest()).seats[1].person, null);

  await server.command(room, { type: "play", point: null, after: 0 });
  await white.doubleTap(await white.placeOf("Pass"));
  await white.placeOf("Accept the score");
  assert.doesNotMatch((await contest()).request ?? "", /accepts/);

  await white.doubleTap(await white.placeOf("Accept the score"));
  await white.sees("White accepts this score.");
  await white.doubleTap(await white.placeOf("Resign"));
  await white.placeOf("Cancel");
  assert.equal((await contest()).stage, "counting");
});

scene("the buttons of the home page and of a dialog are high enough for a finger", async ({ visit }) => {
  const ann = await visit("/", PHONE);
  await ann.button("Paste").tap();
  await ann.placeOf("Open");
  const heights = await ann.page
    .locator(".button:visible")
    .evaluateAll((buttons) => buttons.map((button) => button.offsetHeight));
  assert.equal(Math.min(...heights), 44);
});

scene("on a slow link a button that is still there takes no second tap", async ({ server, visit, t }) => {
  const { id: room } = await server.api("rooms", { game: "go", width: 9 });
  const cable = await cableTo(server.port, t, 200);
  const ann = await visit(`http://${HOST}:${cable.port}/r/${room}`, PHONE);
  await ann.button("Play both sides").click();
  for (const [index, point] of ["A1", "B1", "C1"].entries()) {
    await ann.placeOf("Pass");
    await ann.tap(point);
    await ann.sees(`Move ${index + 1}`);
  }
  await ann.doubleTap(await ann.placeOf("Take back"), 100);
  await ann.sees("Move 2");
  await ann.page.waitForTimeout(600);
  assert.equal((await server.view(room)).position.moves, 2);
});

scene("a player's buttons keep their places as the turn changes", async ({ server, visit }) => {
  const clock = { system: "absolute", main: 600 };
  const { black, reply } = await goAgainstApi(server, visit, PHONE, { clock });
  await black.tap("E5");
  const places = async () => Promise.all(["Take back", "Pause", "Resign"].map((name) => black.placeOf(name)));
  const waiting = await places();
  await reply(1, [0, 0]);
  await black.placeOf("Pass");
  assert.deepEqual(await places(), waiting);
});

scene("a double tap on a dialog's button places no stone under it", async ({ server, visit }) => {
  const { room, black, reply } = await goAgainstApi(server, visit, PHONE);
  await black.tap("E5");
  await reply(1, [0, 0]);
  await black.button("Resign").click();
  const place = await black.placeOf("Cancel");
  await changesNothing(server, room, black, () => black.doubleTap(place, 120));
});

scene("words typed beside the chat go into it, and P asks before it passes", async ({ server, visit }) => {
  const { room, black } = await goAgainstApi(server, visit);
  await black.page.getByRole("grid").focus();
  await black.hover("C3");
  for (const words of ["oops", "pass me the salt", "really?"]) {
    await changesNothing(server, room, black, () => black.page.keyboard.type(words, { delay: 20 }));
    assert.equal(await black.page.getByLabel("Message", { exact: true }).inputValue(), words);
    await black.page.getByLabel("Message", { exact: true }).fill("");
    await black.press("Escape");
  }
  await changesNothing(server, room, black, () => black.press("p Enter"));
  await black.press("p");
  await black.page.getByRole("dialog").getByRole("button", { name: "Pass" }).click();
  await black.sees("Black passed");
});

scene("with nobody to talk to, typed words do nothing", async ({ server, visit }) => {
  const { id: room } = await server.api("rooms", { game: "go", width: 9 });
  const ann = await visit(`/r/${room}`);
  await ann.button("Play both sides").click();
  await ann.placeOf("Pass");
  await changesNothing(server, room, ann, () => ann.page.keyboard.type("oops"));
  assert.equal(await ann.page.getByRole("dialog").count(), 0);
});

scene("two taps place one stone on a small board, as they do on a large one", async ({ server, visit }) => {
  const room = await server.newRoom(9);
  const ann = await visit(`/r/${room}`, PHONE);
  await ann.doubleTap(await ann.centre("E5"), 500);
  await changesNothing(server, room, ann, async () => {});
  await ann.seesStones("E5 black");
  await ann.tap("E5");
  await ann.seesStones();
  // However slow, a second tap only offers to take the stone back.
  await ann.doubleTap(await ann.centre("C3"), 1700);
  await ann.sees("Tap the same point again");
  await ann.seesStones("C3 black");
  await ann.tap("C3");
  await ann.seesStones();
});

scene("an agreed count is not rewritten by a tap, even in study", async ({ server, visit }) => {
  const { room, black, reply } = await goAgainstApi(server, visit);
  await black.click("E5");
  await reply(1, null);
  await black.button("Pass").click();
  await black.button("Accept the score").click();
  await server.command(room, { type: "agree", dead: [] });
  await black.sees("Black wins by 73.5 points");
  for (const tab of ["Play", "Study"]) {
    await black.openPanel(tab);
    await changesNothing(server, room, black, () => black.click("E5"));
    await black.page.getByRole("gridcell", { name: "E5 black, dead" }).waitFor();
    await black.sees("Only you see this.");
    await black.button("Rejoin").click();
    await black.page.getByRole("gridcell", { name: "E5 black", exact: true }).waitFor();
  }
});

scene("a move that comes after the flag does not reach the shared board", async ({ server, visit, t }) => {
  const clock = { system: "absolute", main: 2 };
  const { id: room } = await server.api("rooms", { game: "go", width: 9, seat: "black", clock });
  const cable = await cableTo(server.port, t);
  const white = await visit(`http://${HOST}:${cable.port}/r/${room}`);
  await white.button("Play White").click();
  await white.sees("White, you");
  await server.command(room, { type: "play", point: [4, 4], after: 0 });
  await white.sees("Your move");
  cable.carriesUp = false;
  cable.carriesDown = false;
  await white.click("C3");
  await eventually(async () => assert.equal((await server.view(room)).contest.status, "Black wins on time"));
  cable.replug();
  await white.sees("The game had ended before that arrived");
  await white.seesStones("E5 black");

  // A finger that was on its way as the page heard of the end.
  await changesNothing(server, room, white, () => white.click("D3"));
  await white.sees("Only you see this.");
});

scene("a rematch asks before it puts a studied game away", async ({ server, visit }) => {
  const { room, black } = await goAgainstApi(server, visit);
  await black.click("E5");
  await black.sees("Move 1");
  await server.command(room, { type: "resign" });
  await server.command(room, { type: "comment", text: "Too strong for me" });
  await black.sees("Too strong for me");
  await changesNothing(server, room, black, () => black.button("Rematch").click());
  await black.page.getByRole("dialog").getByRole("button", { name: "Rematch" }).click();
  await eventually(async () => assert.match((await server.view(room)).contest.request, /rematch/));
});

scene("a double tap on Save or Rejoin does not reach what takes its place", async ({ server, visit }) => {
  const room = await server.openRecord("(;SZ[9];B[ee];W[cc];B[gg];W[cg])");
  await visit(`/r/${room}`);
  const ann = await visit(`/r/${room}`, PHONE);
  await ann.page.getByLabel("What is your name?").fill("Ann");
  const [x, y] = await ann.placeOf("Save");
  await ann.doubleTap([x, y + 8]);
  await ann.placeOf("One step forward");
  assert.equal(await ann.button("One step back").isDisabled(), true);
  await ann.button("Browse alone").click();
  await ann.doubleTap(await ann.placeOf("Rejoin"));
  await ann.placeOf("Browse alone");
  assert.equal(await ann.page.getByRole("dialog").count(), 0);
  assert.equal((await server.view(room)).position.moves, 0);
});

scene("a double click in the terminal takes one action", async ({ server, t }) => {
  const { id: room } = await server.api("rooms", { game: "go", width: 9, seat: "white" });
  const terminal = new Terminal();
  t.after(() => terminal.dispose());
  await terminal.run(`join ${server.url}/r/${room}`);
  for (const label of ["Play Black", "Pass]"]) {
    const { seq } = await server.api(`rooms/${room}`);
    await terminal.clickAction(label, 2);
    await sleep(600);
    assert.equal((await server.api(`rooms/${room}`)).seq, seq + 1, label);
  }
});
