// Pages for paper, printed to PDF by Chromium, and the diagram's dialog.

import assert from "node:assert/strict";
import { PHONE } from "./support/browser.js";
import { printToPdf } from "./support/pdf.js";
import { scenes } from "./support/scene.js";
import { eventually } from "./support/server.js";

const scene = scenes();

/** A game of 190 moves in which nothing is captured. `comments` are by the move's number. */
function game(comments = {}) {
  let sgf = "(;SZ[19]PB[Ann]PW[Bob]KM[6.5]RE[B+R]";
  const letter = (line) => String.fromCharCode(97 + line);
  for (let index = 0; index < 190; index++) {
    sgf += `;${"BW"[index % 2]}[${letter(index % 19)}${letter(2 * Math.floor(index / 19))}]`;
    if (comments[index + 1]) sgf += `C[${comments[index + 1]}]`;
  }
  return `${sgf})`;
}

scene("a game prints two figures to a page, on both papers", async ({ server, visit }) => {
  const room = await server.openRecord(game({ 3: "黒の好手。<script>alert(1)</script>" }));
  for (const [query, expected] of [
    ["", { pages: 2, paper: "a4" }],
    ["paper=letter", { pages: 2, paper: "letter" }],
    ["paper=letter&per_figure=100", { pages: 1, paper: "letter" }],
  ]) {
    const ann = await visit(`/api/v1/rooms/${room}/print?${query}`);
    await ann.sees("黒の好手。<script>alert(1)</script>");
    assert.deepEqual(await printToPdf(ann.page), expected, query);
  }
});

scene("a very long comment runs on over pages, within the margins", async ({ server, visit }) => {
  const room = await server.openRecord(game({ 60: `${"A long remark. ".repeat(1200)} ${"W".repeat(500)}` }));
  const ann = await visit(`/api/v1/rooms/${room}/print`);
  const { pages } = await printToPdf(ann.page);
  assert.ok(pages >= 4 && pages <= 6, `${pages} pages`);
  assert.ok(await ann.page.evaluate(() => document.body.scrollWidth <= document.body.clientWidth));
});

scene("the menu prints the game in a new tab, and remembers the paper", async ({ server, visit }) => {
  const ann = await visit(`/r/${await server.openRecord(game())}`, { ...PHONE, locale: "en-GB" });
  await ann.context.addInitScript(() => {
    window.print = () => (document.title = "Printing");
  });
  await ann.menu("Print the game");
  await ann.isAccessible();
  assert.equal(await ann.page.getByLabel("Paper").inputValue(), "a4");
  await ann.page.getByLabel("Paper").selectOption("Letter");
  await ann.page.getByLabel("Moves in a figure").selectOption("100");
  const [tab] = await Promise.all([ann.context.waitForEvent("page"), ann.button("Print").click()]);
  await eventually(async () => assert.equal(await tab.title(), "Printing"));
  // Without its style, which the room's policy must allow, it would have neither this size nor this length.
  assert.deepEqual(await printToPdf(tab), { pages: 1, paper: "letter" });
  await tab.close();

  await ann.menu("Print the game");
  const file = await ann.download(() => ann.button("Save as a file").click());
  assert.equal(file.name, "Ann vs Bob.html");
  assert.match(String(file.content), /size: letter.*Figure 2 \(101–190\)/s);
});

scene("a game that cannot be printed says why, and leaves no empty tab", async ({ server, visit }) => {
  const ann = await visit(`/r/${await server.openRecord(`(;SZ[5]${";B[];W[]".repeat(1500)})`)}`);
  await ann.menu("Print the game");
  await ann.button("Print").click();
  await ann.sees("This game is too long to print");
  await eventually(() => assert.equal(ann.context.pages().length, 1));
});

scene("a diagram is cropped, captioned and numbered from 1", async ({ server, visit }) => {
  const ann = await visit(`/r/${await server.openRecord("(;SZ[19];B[cc];W[dc];B[dd];W[ec])")}`);
  const words = async () => {
    const { content } = await ann.download(() => ann.button("SVG").click());
    return [...String(content).matchAll(/>([^<]*)<\/text>/g)].map((match) => match[1]).join(" ");
  };
  await ann.menu("Diagram or picture");
  await ann.page.getByLabel("First move", { exact: true }).fill("3");
  await ann.page.getByLabel("Start at 1").check();
  await ann.page.getByLabel("Caption").fill("Hane & <extend>");
  await ann.page.getByLabel("Part of the board").selectOption("Around the stones");
  assert.match(await words(), /G G 19 19 .* 13 13 2 1 Hane &amp; &lt;extend&gt; Moves 3–4, numbered from 1$/);

  await ann.page.getByLabel("Part of the board").selectOption("Between two corners");
  await ann.page.getByLabel("Corners", { exact: true }).fill("C17-Z1");
  await ann.sees("Give two corners on the board, such as A19-T1.");
  await ann.page.getByLabel("Corners", { exact: true }).fill("c17-d16");
  assert.match(await words(), /^C C D D 17 17 16 16 1 Hane.* 2 at E17$/);
});
