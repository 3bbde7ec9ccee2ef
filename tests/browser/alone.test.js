// Scratch lines: what someone tries alone.
import assert from "node:assert/strict";
import { HOST, PHONE } from "./support/browser.js";
import { cableTo } from "./support/cable.js";
import { changesNothing, goAgainstApi } from "./support/games.js";
import { scenes } from "./support/scene.js";
import { eventually } from "./support/server.js";
import { Terminal } from "./support/terminal.js";

const scene = scenes();

/** White to play can capture at A8. */
const ATARI = "(;SZ[9]AB[aa]AW[ba]PL[W];W[ee];B[cc])";

const comment = (visitor) => visitor.page.getByLabel("Comment", { exact: true });
const commentIs = (visitor, expected) =>
  eventually(async () => assert.equal(await comment(visitor).inputValue(), expected));

scene("moves, marks and comments stay private through a reload, until they are shared", async ({ server, visit }) => {
  const room = await server.openRecord(ATARI);
  const ann = await visit(`/r/${room}`);
  const bob = await visit(`/r/${room}`);
  await changesNothing(server, room, ann, async () => {
    await ann.button("Browse alone").click();
    await ann.click("A8", "G7");
    await ann.seesStones("B9 white", "A8 white", "G7 black");
    await ann.openPanel("Mark");
    await ann.click("G7");
    await comment(ann).fill("Tenuki");
    await ann.openPanel("Edit");
    await ann.click("G3");
    await ann.seesStones("B9 white", "A8 white", "G7 black", "G3 white");
    await ann.button("Remove this branch").click();
    await ann.seesStones("B9 white", "A8 white", "G7 black");
    await ann.isAccessible();

    await ann.page.reload();
    await ann.inRoom();
    await ann.sees("Only you see this.");
    await ann.page.getByRole("gridcell", { name: "G7 black, triangle" }).waitFor();
    await commentIs(ann, "Tenuki");
    await ann.hover("B2");

    // The room's own branches and facts are not to be changed from here.
    await ann.page.locator('#tree [data-node="1"]').click();
    await ann.sees("White played E5");
    assert.equal(await ann.button("Remove this branch").isDisabled(), true);
    await ann.openPanel("Game");
    assert.equal(await ann.page.getByLabel("Lift captured stones").isVisible(), false);
  });
  await bob.seesStones("A9 black", "B9 white");
  assert.equal(await bob.page.locator("#tree [data-node], .pointer").count(), 3);

  await ann.button("Rejoin").click();
  await ann.seesStones("A9 black", "B9 white");
  await ann.menu("Go to my own line");
  await ann.seesStones("B9 white", "A8 white", "G7 black");
  await ann.button("Show everyone").click();
  await bob.page.getByRole("gridcell", { name: "G7 black, triangle" }).waitFor();
  await commentIs(bob, "Tenuki");
  assert.match(await server.sgf(room), /\(;W\[ee\];B\[cc\]\)\(;W\[ab\];B\[gc\]TR\[gc\]C\[Tenuki\]\)/);
  await eventually(async () => assert.equal(await ann.page.locator("#open-own-line").getAttribute("hidden"), ""));
});

scene("a watcher and a pupil on a locked board try moves, and undo them", async ({ server, visit }) => {
  const room = await server.openRecord(ATARI);
  await server.command(room, { type: "lock" });
  for (const id of [room, (await server.view(room)).about.watch_id]) {
    const pupil = await visit(`/r/${id}`, PHONE);
    await changesNothing(server, room, pupil, async () => {
      await pupil.button("Try moves").click();
      await pupil.tap("A8");
      await pupil.seesStones("B9 white", "A8 white");
      assert.equal(await pupil.button("Show everyone").isVisible(), false);
      await pupil.button("One step back").click();
      await pupil.tap("E5");
      await pupil.button("One step forward").click();
      await pupil.seesStones("A9 black", "B9 white", "E5 white", "C7 black");
      await pupil.button("Undo my last edit").click();
      await pupil.seesStones("A9 black", "B9 white");
      await pupil.button("Redo").click();
      await pupil.seesStones("B9 white", "A8 white");
    });
  }
});

scene("a line outlasts a lost link and a restart, and is told when its start goes", async ({ server, visit, t }) => {
  const room = await server.openRecord(ATARI);
  await server.command(room, { type: "show", at: 2 });
  const cable = await cableTo(server.port, t);
  const ann = await visit(`http://${HOST}:${cable.port}/r/${room}`);
  await ann.menu("Try moves alone");
  await ann.click("G7");
  await ann.sees("White played G7");
  await server.kill();
  await ann.sees("Reconnecting");
  await ann.click("G3", "A8");
  await server.start();
  await ann.seesStones("B9 white", "E5 white", "C7 black", "G7 white", "G3 black", "A8 white");
  assert.equal((await server.api(`rooms/${room}`)).seq, 1);

  await server.command(room, { type: "remove_branch" });
  await ann.sees("no longer in the room");
  await server.command(room, { type: "restore_branch", node: 2 });
  await ann.menu("Go to my own line");
  await ann.sees("White played A8");
});

scene("a player reads ahead under the referee, unless the game is for one sitting", async ({ server, visit }) => {
  const { room, black, reply } = await goAgainstApi(server, visit);
  await black.click("B9");
  await reply(1, [4, 4]);
  await changesNothing(server, room, black, async () => {
    await black.button("Try moves").click();
    await black.click("A8", "A9");
    await black.sees(/suicide|no liberty|liberties/i);
    await black.click("C3");
    await black.seesStones("B9 black", "E5 white", "A8 black", "C3 white");
    assert.equal(await black.button("Pass").isVisible(), false);
    // Stepping back to the game's own position does not make the next tap a move in the game.
    await black.press(", ,");
    await black.seesStones("B9 black", "E5 white");
    await black.click("G7");
    await black.seesStones("B9 black", "E5 white", "G7 black");
  });
  await black.button("Rejoin").click();
  await black.click("D4");
  await eventually(async () => assert.equal((await server.view(room)).position.moves, 3));

  const timed = await goAgainstApi(server, visit, undefined, { clock: { system: "absolute", main: 600 } });
  await timed.black.click("B9");
  await timed.black.sees("Move 1");
  assert.equal(await timed.black.button("Try moves").isVisible(), false);
  await timed.black.press(",");
  await timed.black.click("C3");
  await timed.black.sees("This game is played without trying moves.");
  await timed.black.seesStones();
});

scene("a line that another tab discards leaves this one alone, and out of the game", async ({ server, visit }) => {
  const { room, black } = await goAgainstApi(server, visit);
  await changesNothing(server, room, black, async () => {
    await black.button("Try moves").click();
    await black.click("C3");
    await black.sees("Black played C3");
    const first = black.page;
    await black.openTab(first.url());
    await black.menu("Discard my own lines");
    black.page = first;
    await first.bringToFront();
    await black.sees("This line was shared or discarded in another tab.");
    await black.click("C4");
    await black.seesStones("C4 black");
  });
});

scene("a line stays out of the count, the file and a sequel, and a rematch asks first", async ({ server, visit }) => {
  const { room, black, reply } = await goAgainstApi(server, visit);
  await visit(`/r/${room}`);
  await black.click("E5");
  await reply(1, [0, 0]);
  await black.button("Pass").click();
  await reply(3, null);
  const status = black.page.locator("#contest-status");
  const before = await status.textContent();
  assert.match(before, /^Unfinished/);
  await black.button("Try moves").click();
  await black.click("A9");
  await black.page.locator("caption").waitFor({ state: "attached" });
  assert.equal(await status.textContent(), before);

  await black.button("Rejoin").click();
  await server.command(room, { type: "resign" });
  await black.button("One step back").click();
  await black.click("G7");
  await black.sees("played G7");
  await black.download(() => black.menu("Download as SGF"));
  await black.sees("without your own lines");
  await black.menu("Play from here");
  await black.button("Start the game").click();
  await black.page.waitForURL((url) => !url.href.includes(room));
  assert.equal((await server.view(room)).about.sequel, null);

  await black.page.goBack();
  await black.inRoom();
  await black.button("Rematch").click();
  await black.sees("Your own lines are discarded.");
  await black.page.getByRole("dialog").getByRole("button", { name: "Rematch" }).click();
  await black.placeOf("Withdraw");
  await server.command(room, { type: "accept", wish: "rematch" });
  await black.sees("Your own lines have gone with the last game.");
});

scene("the terminal tries a line, finds it again after leaving, and shares it", async ({ server, t }) => {
  const room = await server.openRecord(ATARI);
  await server.command(room, { type: "lock" });
  const terminal = new Terminal({ NO_COLOR: "1" });
  t.after(() => terminal.dispose());
  await terminal.run(`join ${server.url}/r/${room}`);
  for (const line of ["alone", "a8", "g7", "comment Tenuki"]) terminal.enter(line);
  await terminal.sees(/Black played G7[^]*Only you see this[^]*Tenuki/);
  assert.doesNotMatch(terminal.screen(), /type alone/);
  terminal.press(",");
  await terminal.sees(/White played A8[^]*9 +· +O /);
  terminal.press(".");
  await terminal.sees("Tenuki");
  await server.kill();
  await terminal.sees("Reconnecting");
  await server.start();
  await eventually(() => assert.doesNotMatch(terminal.screen(), /Reconnecting/));
  await terminal.sees("Black played G7");

  terminal.press("C-c");
  await terminal.sees("boardroom join");
  await terminal.run(`join ${server.url}/r/${room}`);
  await terminal.sees("Tenuki");
  terminal.enter("show");
  await terminal.sees("this stays with you");
  terminal.press("Escape");
  await terminal.sees("Your own line is kept");
  assert.equal((await server.api(`rooms/${room}`)).seq, 1);

  await server.command(room, { type: "unlock" });
  terminal.enter("show");
  await terminal.sees("first type mine");
  terminal.enter("discard");
  await terminal.sees("Your own line is discarded");
  terminal.enter("mine");
  await terminal.sees("To share it");
  terminal.enter("show");
  await eventually(async () => assert.match(await server.sgf(room), /\(;W\[ab\];B\[gc\]C\[Tenuki\]\)/));
  await eventually(() => assert.doesNotMatch(terminal.screen(), /own line|Only you/));
});
