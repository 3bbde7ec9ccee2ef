// What the panel shows to whom, and that it fits a small phone.
import assert from "node:assert/strict";
import { SMALL_PHONE } from "./support/browser.js";
import { goAgainstApi } from "./support/games.js";
import { scenes } from "./support/scene.js";
import { eventually } from "./support/server.js";

const scene = scenes();

const LESSON = "(;SZ[19];B[pd];W[dp]C[The open corner first.](;B[pp])(;B[dd]))";

const tabsOf = (visitor) => visitor.page.getByRole("tab").allTextContents();

/** The boxes of the panel's controls, by name. */
function controlsOf(visitor) {
  return visitor.page.evaluate(() =>
    [...document.querySelectorAll("#room :is(button, input, textarea)")]
      .filter((control) => control.checkVisibility())
      .map((control) => {
        const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
        return { name: control.id || control.value || control.textContent, width, height };
      }),
  );
}

/** Fails unless the board is whole on the screen, together with the first so many pixels of each part. */
async function areInSight(visitor, selectors, pixels = 36) {
  const { height } = visitor.page.viewportSize();
  const board = await visitor.page.locator(".board").boundingBox();
  assert.ok(board.y >= 0 && board.width > 350);
  for (const selector of selectors) {
    const box = await visitor.page.locator(selector).first().boundingBox();
    assert.ok(box.y >= board.y + board.height && box.y + Math.min(box.height, pixels) <= height, selector);
  }
}

scene("a pupil and a teacher each get the controls of their task", async ({ server, visit }) => {
  const room = await server.openRecord(LESSON);
  const ann = await visit(`/r/${room}`);
  await ann.button("Go without a name").click();
  assert.deepEqual(await tabsOf(ann), ["Study", "Analyse", "Mark", "Edit", "Game"]);
  await server.command(room, { type: "lock" });
  await eventually(async () => assert.deepEqual(await tabsOf(ann), ["Study", "Game"]));
  const names = (await controlsOf(ann)).map(({ name }) => name);
  const steps = ["first", "back", "slider", "forward", "last"];
  assert.deepEqual(names, [
    "invite",
    "open-menu",
    ...steps,
    "browse",
    "tab-study",
    "tab-game",
    "jump",
    "comment",
    "name",
  ]);
  await visit(`/r/${room}`);
  await eventually(async () => assert.deepEqual(await tabsOf(ann), ["Study", "Chat", "Game"]));
});

scene(
  "at 360x620 the tree and the comment are in sight with the board, and targets fit a finger",
  async ({ server, visit }) => {
    const room = await server.openRecord(LESSON);
    await server.command(room, { type: "show", at: 2 });
    await visit(`/r/${room}`);
    const ann = await visit(`/r/${room}`, SMALL_PHONE);
    await ann.button("Go without a name").click();
    await eventually(() => areInSight(ann, ["#forward", "#tree", "#comment"]));
    for (const tab of await tabsOf(ann)) {
      await ann.openPanel(tab);
      const small = (await controlsOf(ann)).filter(({ width, height }) => Math.min(width, height) < 43.5);
      assert.deepEqual(small, [], tab);
      assert.equal(await ann.page.evaluate(() => document.querySelector("#panel").scrollWidth), 360, tab);
      await ann.isAccessible();
    }
    await ann.openPanel("Edit");
    await ann.button("Remove this branch").scrollIntoViewIfNeeded();
    await areInSight(ann, ["#remove_branch"]);
  },
);

scene("a pass and a resumption are said across the board, and stay beside the status", async ({ server, visit }) => {
  const { room, black, reply } = await goAgainstApi(server, visit, SMALL_PHONE);
  const isSaid = async (sentence) => {
    await black.page.locator("#banner").getByText(sentence).waitFor();
    assert.equal(await black.page.locator("#news").textContent(), sentence);
    await areInSight(black, ["#news", "#play-actions"]);
  };
  await black.tap("E5");
  await reply(1, null);
  await isSaid("White passed.");
  await black.button("Pass").click();
  await black.sees("Unfinished: Black 80, White 6.5");
  assert.equal(await black.page.getByText("leads by").count(), 0);
  await server.command(room, { type: "resume" });
  await isSaid("White resumed play.");
  await black.tap("C3");
  await black.page.locator("#news").waitFor({ state: "hidden" });
  assert.equal(await black.page.getByRole("radio").count(), 0);
});

scene("choosing a mistake marks the better move and offers its line, beside the board", async ({ server, visit }) => {
  const room = await server.openRecord("d3 c3 b3 d2 e1 d6 d7 e3 f4");
  const ann = await visit(`/r/${room}`, SMALL_PHONE);
  await ann.button("Go without a name").click();
  await ann.openPanel("Analyse");
  await ann.button("Show values").click();
  await ann.sees("Those in italics are estimates.", 60_000);
  assert.doesNotMatch(await ann.page.locator("#room").textContent(), /~/);
  await ann.button("Hide values").click();
  await ann.button("Review the game").click();
  const mistake = ann.page.getByRole("group", { name: "Mistakes" }).getByRole("button").first();
  await mistake.click({ timeout: 120_000 });
  await ann.placeOf("Show the better line");
  await areInSight(ann, ["#mistakes", "#counsel", "#better-line"]);
  const marked = await ann.page.getByRole("gridcell", { name: /suggested/ }).getAttribute("aria-label");
  await ann.button("Show the better line").click();
  await ann.sees(new RegExp(`played ${marked.split(" ")[0]}`));
  assert.doesNotMatch(await server.sgf(room), /~/);
});

scene("someone alone has no chat, and people who come get colours that differ", async ({ server, visit }) => {
  const room = await server.newRoom(5);
  const ann = await visit(`/r/${room}`);
  assert.equal(await ann.page.getByText("No messages yet.").isVisible(), false);
  const others = [];
  for (let count = 0; count < 3; count++) others.push(await visit(`/r/${room}`));
  await ann.sees("No messages yet.");
  const colorsOn = (visitor) =>
    visitor.page.locator(".people .avatar").evaluateAll((all) => all.map(({ style }) => style.background));
  await eventually(async () => assert.equal(new Set(await colorsOn(ann)).size, 4));
  assert.equal((await colorsOn(others[2]))[0], (await colorsOn(ann))[3]);
});

scene("at 360x620 a count says what to do, and Study brings the tree into sight", async ({ server, visit }) => {
  const clock = { system: "absolute", main: 600 };
  const { room, black, reply } = await goAgainstApi(server, visit, SMALL_PHONE, { clock });
  await black.button("Go without a name").click();
  await black.button("Pass").click();
  await reply(1, null);
  await areInSight(black, ["#request"]);
  await server.command(room, { type: "resign" });
  await black.openPanel("Study");
  await eventually(() => areInSight(black, ["#forward", "#tree"]));
});
