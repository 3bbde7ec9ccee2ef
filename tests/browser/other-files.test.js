// Files and pastes beyond SGF, and SGF that does not say what it is.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PHONE } from "./support/browser.js";
import { scenes } from "./support/scene.js";

const scene = scenes();

const ZIP = readFileSync(new URL("../data/games.zip", import.meta.url));

scene("a zip lists its games, and one is opened", async ({ visit }) => {
  const ann = await visit("/", PHONE);
  await ann.chooseFile(() => ann.button("Open a file").click(), "games.zip", ZIP);
  await ann.sees("club/final.sgf");
  // Plain names cannot have been misread.
  assert.equal(await ann.button("Open it again in another encoding").count(), 0);
  await ann.isAccessible();
  await ann.page.getByRole("button", { name: /club\/renju.txt/ }).click();
  await ann.inRoom();
  await ann.press("End");
  await ann.seesStones("h8 black", "i9 white", "j7 black");
});

scene("a person says whether a file is Go or renju", async ({ visit }) => {
  for (const [game, stones] of [
    ["Go", ["B15 black", "A14 black"]],
    ["Renju", ["b15 black", "a15 white", "a14 black"]],
  ]) {
    const ann = await visit("/");
    await ann.paste("(;GM[1]SZ[15];B[ba];W[aa];B[ab])");
    await ann.sees("Which game is this?");
    await ann.isAccessible();
    await ann.page.getByRole("dialog").getByRole("button", { name: game, exact: true }).click();
    await ann.inRoom();
    await ann.press("End");
    await ann.seesStones(...stones);
  }
});

scene("a diagram from a forum is opened, and given back as text", async ({ visit }) => {
  const ann = await visit("/");
  await ann.paste("[go]$$B Hane\n$$ +------\n$$ | . 1 O\n$$ | X X O[/go]");
  await ann.inRoom();
  await ann.press("End");
  await ann.seesStones("B19 black", "C19 white", "A18 black", "B18 black", "C18 white");
  await ann.menu("Diagram or picture");
  await ann.button("Text").click();
  const text = await ann.page.getByRole("textbox", { name: "Diagram for a forum" }).inputValue();
  assert.match(text, /^\$\$Bc.*\n\$\$ \+------\n\$\$ \| \. 1 O\n\$\$ \| X X O\n$/);
  await ann.isAccessible();
});

scene("a move's annotations are shown with it", async ({ visit }) => {
  const ann = await visit("/");
  await ann.paste("(;SZ[9]PB[Ann];B[aa]BM[1]GW[1];W[ee])");
  await ann.inRoom();
  await ann.press("Home .");
  await ann.sees(/Bad move \(\?\).*Good for White/);
  await ann.isAccessible();
  await ann.press(".");
  await ann.page.getByText("Bad move").waitFor({ state: "hidden" });
});
