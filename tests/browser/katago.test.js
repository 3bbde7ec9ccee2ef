// Go with an engine in the room: KataGo's analysis and review, and the opponents.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./support/browser.js";
import { goAgainstApi } from "./support/games.js";
import { scenes } from "./support/scene.js";
import { Server, WITH_KATAGO, eventually } from "./support/server.js";
import { Terminal } from "./support/terminal.js";

const scene = scenes();

/** Black's fourth move, in the corner, leaves the stone on E5 to be captured. */
const BLUNDER = "(;SZ[9]KM[7]RU[Chinese]RE[W+R];B[ee];W[de];B[ff];W[ed];B[dg];W[fe];B[aa];W[ef])";

/** KataGo starts, and a review takes its time, on a computer that may be busy. */
const PATIENCE = 90_000;

const drawn = (visitor, selector) => visitor.page.locator(`.board ${selector}`);

function seesBest(visitor, point) {
  const cell = visitor.page.getByRole("gridcell", { name: new RegExp(`^${point} .*KataGo's best move`) });
  return cell.waitFor({ timeout: PATIENCE });
}

scene(
  "the whole room sees the analysis, a candidate shows its line, and a line of one's own is analysed too",
  async ({ server, visit }) => {
    const room = await server.openRecord(BLUNDER);
    await server.command(room, { type: "show", at: 6 });
    const teacher = await visit(`/r/${room}`);
    const pupil = await visit(`/r/${room}`, PHONE);
    await teacher.openPanel("Analyse");
    await teacher.button("Show analysis").click();
    for (const visitor of [teacher, pupil]) {
      await seesBest(visitor, "E4");
      await visitor.sees(/leads by [\d.]+ points?, with a \d+% win rate/);
      assert.ok((await drawn(visitor, ".shade").count()) > 1);
      await visitor.isAccessible();
    }

    await teacher.hover("E4");
    await drawn(teacher, ".line-stone").nth(1).waitFor();
    // On points as large as these a tap would play at once, but a candidate first shows its line.
    await pupil.button("Browse alone").tap();
    await pupil.sees("Only you see this.");
    await pupil.tap("E4");
    await drawn(pupil, ".line-stone").first().waitFor();
    await pupil.sees("Move 6");

    await pupil.tap("J1");
    await pupil.sees("Move 7");
    await pupil.sees(/White leads by \d\d/, PATIENCE);
    await pupil.button("Hide analysis").tap();
    await drawn(pupil, ".shade").first().waitFor({ state: "detached" });
    await seesBest(teacher, "E4");
  },
  WITH_KATAGO,
);

scene(
  "a review fills in, and a mistake is tried again with its answer out of sight",
  async ({ server, visit }) => {
    const room = await server.openRecord(BLUNDER);
    const ann = await visit(`/r/${room}`);
    await ann.openPanel("Analyse");
    await ann.button("Review the game").click();
    await ann.page.locator("#review svg").waitFor({ timeout: PATIENCE });
    await ann.page.getByRole("progressbar").waitFor();
    await ann.page.getByRole("button", { name: /^Move 7 loses/ }).click({ timeout: PATIENCE });
    await ann.sees(/A9 loses about [\d.]+ points against E4\./);
    await ann.button("Show analysis").click();
    await drawn(ann, ".candidate").first().waitFor();

    await ann.button("Try it again").click();
    await ann.sees("Move 7: find a better one for Black.");
    await eventually(async () => assert.equal(await drawn(ann, ":is(.candidate, .best, .variation)").count(), 0));
    await ann.isAccessible();
    await ann.click("J1");
    await ann.sees(/J1 loses about [\d.]+ points\. The move in the game lost/, PATIENCE);
    await ann.button("Try it again").click();
    await ann.sees("Move 7: find a better one for Black.");
    await ann.click("E4");
    await ann.sees("Yes, E4 is the best move.");
    assert.doesNotMatch(await server.sgf(room), /B\[ii\]/);

    await ann.button("Rejoin").click();
    await drawn(ann, ".candidate").first().waitFor();
  },
  WITH_KATAGO,
);

scene(
  "nobody is offered analysis while two people play, and everyone is afterwards",
  async ({ server, visit }) => {
    const { room, black, reply } = await goAgainstApi(server, visit);
    const watcher = await visit(`/r/${(await server.view(room)).about.watch_id}`);
    await black.click("E5");
    await reply(1, [2, 2]);
    for (const visitor of [black, watcher]) assert.equal(await visitor.button("Show analysis").count(), 0);

    await server.command(room, { type: "resign" });
    await watcher.openPanel("Analyse");
    await watcher.button("Show analysis").click();
    await watcher.sees("win rate", PATIENCE);
    assert.equal(await drawn(black, ".candidate").count(), 0);
  },
  WITH_KATAGO,
);

scene("without KataGo the page says how to get it, and still graphs a file's win rates", async ({ server, visit }) => {
  const room = await server.openRecord("(;SZ[9]RE[W+R];B[ee]SBKV[55.5];W[de]SBKV[61];B[aa]SBKV[12.25])");
  const ann = await visit(`/r/${room}`, PHONE);
  await ann.openPanel("Analyse");
  await ann.sees("brew install katago");
  const graph = ann.page.locator("#review svg");
  await graph.tap({ position: { x: (await graph.boundingBox()).width - 5, y: 20 } });
  await ann.sees("The file gives Black a 12% win rate here.");
  await ann.isAccessible();
});

scene("a child plays capture Go against the computer, which needs nothing installed", async ({ visit }) => {
  const child = await visit("/", PHONE);
  const card = child.page.locator("#new-go");
  await card.getByRole("combobox", { name: "Game" }).selectOption("Capture Go");
  await card.getByRole("button", { name: /capture Go/i }).tap();
  await child.inRoom();
  await child.button("Play the computer").tap();
  await child.sees("Computer, level 1");
  await child.sees("Your move");
  const empty = await child.page
    .getByRole("gridcell", { name: /^[CG][37] empty/ })
    .first()
    .getAttribute("aria-label");
  await child.tap(empty.slice(0, 2));
  await child.sees(/Move [23]/);
});

test("the terminal shows the score, the candidates, and the line at the cursor", WITH_KATAGO, async (t) => {
  const server = await new Server(...WITH_KATAGO.flags).start();
  const terminal = new Terminal({ NO_COLOR: "1" });
  t.after(async () => {
    await terminal.dispose();
    await server.dispose();
  });
  const room = await server.openRecord(BLUNDER);
  await server.command(room, { type: "show", at: 6 });
  await terminal.run(`join ${server.url}/r/${room}`);
  await terminal.clickAction("Show analysis");
  await eventually(() => assert.match(terminal.screen(), /Points lost: 1\)\sE4\s0/), PATIENCE);
  await terminal.sees(/leads by [\d.]+ point/);
  terminal.press("Down");
  await terminal.sees(/After E4: [A-J]\d/);
});
