// Opening a file again in another encoding.

import assert from "node:assert/strict";
import { PHONE } from "./support/browser.js";
import { scenes } from "./support/scene.js";

const scene = scenes();

const REOPEN = "Open it again in another encoding";

/** A game between 古力 and 常昊, whose names are in GBK. */
function chineseGame(declaration, move = "ee") {
  return Buffer.from(`(;${declaration}SZ[9]PB[\xb9\xc5\xc1\xa6]PW[\xb3\xa3\xea\xbb]AB[${move}])`, "latin1");
}

async function open(visitor, content) {
  await visitor.chooseFile(() => visitor.button("Open a file").click(), "game.sgf", content);
}

/** Picks the line that shows the right names, as a person would. */
function chooseReadableNames(visitor) {
  return visitor.page.getByRole("button", { name: /GB18030.*古力 · 常昊/ }).click();
}

scene(
  "a file that declares a wrong encoding opens with a warning, and again without being found again",
  async ({ server, visit }) => {
    const ann = await visit("/", PHONE);
    await open(ann, chineseGame("CA[UTF-8]"));
    const garbled = await ann.inRoom();
    await ann.sees("�");
    await ann.button("Show").click();
    await ann.button(REOPEN).click();
    await ann.sees("古力 · 常昊");
    await ann.isAccessible();
    await chooseReadableNames(ann);
    await ann.page.waitForURL((url) => !url.href.includes(garbled));
    const { record } = await server.view(await ann.inRoom());
    assert.deepEqual(record.warnings, []);
    await ann.sees("古力");
    await ann.seesStones("E5 black");
  },
);

scene(
  "a wrong encoding that gives no warning can be changed too, and another tab asks for the file",
  async ({ server, visit }) => {
    const ann = await visit("/");
    await open(ann, chineseGame("CA[windows-1251]"));
    const garbled = await ann.inRoom();
    assert.deepEqual((await server.view(garbled)).record.warnings, []);

    await ann.openTab(ann.page.url());
    await ann.openPanel("Game");
    await ann.button(REOPEN).click();
    await ann.sees("This tab does not have game.sgf");
    await ann.chooseFile(() => ann.button("Choose the file").click(), "game.sgf", chineseGame("CA[windows-1251]"));
    await chooseReadableNames(ann);
    await ann.page.waitForURL((url) => !url.href.includes(garbled));
    await ann.sees("古力");
  },
);

scene(
  "a collection is listed again in another encoding, and a room of one reopens as the same game",
  async ({ visit }) => {
    const ann = await visit("/");
    const collection = Buffer.concat([chineseGame("CA[UTF-8]", "aa"), chineseGame("CA[UTF-8]", "bb")]);
    await open(ann, collection);
    await ann.button(REOPEN).click();
    await ann.page.getByRole("button", { name: /Windows-1251/ }).click();
    await ann.page.getByRole("button", { name: /^2\. №ЕБ¦/ }).click();
    const garbled = await ann.inRoom();

    await ann.openPanel("Game");
    await ann.button(REOPEN).click();
    await chooseReadableNames(ann);
    await ann.page.waitForURL((url) => !url.href.includes(garbled));
    await ann.sees("古力");
    await ann.seesStones("B8 black");
  },
);

scene(
  "a guess is offered for change even where only a comment depends on it, and a plain file is not",
  async ({ visit }) => {
    for (const [comment, offers] of [
      ["caf\xe9", 1],
      ["tea", 0],
    ]) {
      const ann = await visit("/");
      await open(ann, Buffer.from(`(;SZ[9]PB[Ann]C[${comment}])`, "latin1"));
      await ann.inRoom();
      await ann.openPanel("Game");
      await ann.sees("Your view");
      assert.equal(await ann.button(REOPEN).count(), offers);
    }
  },
);
