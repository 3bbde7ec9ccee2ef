// Minesweeper beyond playing: positions, replays, reviews and results.

import assert from "node:assert/strict";
import { LAPTOP, PHONE } from "./support/browser.js";
import { REPLAY } from "./support/records.js";
import { scenes } from "./support/scene.js";
import { eventually } from "./support/server.js";

const scene = scenes();

const tile = (visitor, column, row) => visitor.page.locator(`#tile-${column}-${row}`);

const shows = (visitor, column, row, label) =>
  visitor.page.getByRole("gridcell", { name: `Row ${row + 1}, column ${column + 1}, ${label}` }).waitFor();

async function open(visit, name, content, device) {
  const visitor = await visit("/", device);
  await visitor.chooseFile(() => visitor.button("Open a file").click(), name, content);
  return visitor;
}

async function hasRows(server, room, expected) {
  await eventually(async () => {
    const { view } = await (await fetch(`${server.url}/api/v1/rooms/${room}`)).json();
    assert.deepEqual(view.rows.slice(0, expected.length), expected);
  });
}

scene("a replay plays by itself with its pointer, and its review explains the guess", async ({ visit }) => {
  const ann = await open(visit, "lost.rawvf", REPLAY);
  await ann.inRoom();
  const pointer = ann.page.locator(".recorded-pointer");
  await pointer.waitFor();
  await shows(ann, 1, 0, "exploded mine");
  await pointer.waitFor({ state: "hidden" });
  await ann.sees("A mine after 2.50 s");
  await ann.sees("Played by Ann.");

  await ann.press("Home .");
  await ann.sees("Click 1");
  const [arrow, cell] = [await pointer.boundingBox(), await tile(ann, 2, 2).boundingBox()];
  assert.ok(Math.abs(arrow.x - (cell.x + cell.width / 2)) < 3 && Math.abs(arrow.y - (cell.y + cell.height / 2)) < 3);

  await ann.page.getByRole("button", { name: /This cell was sure to be a mine/ }).click();
  await ann.sees("The 1 has its mine already");
  await ann.page.getByRole("gridcell", { name: /^Row 1, column 2, .*clicked next/ }).waitFor();
  await ann.isAccessible();

  await ann.page.reload();
  await ann.inRoom();
  await ann.button("Play this board").click();
  await ann.page.getByRole("dialog").getByRole("button", { name: "Play this board" }).click();
  await shows(ann, 2, 2, "hidden");
  await ann.page.locator("#recap").waitFor({ state: "hidden" });
});

scene("my own game is reviewed on a phone, and its position studied apart", async ({ visit }) => {
  const ann = await open(visit, "board.mine", "5x3x2\n1F2F1\n11211\n00000\n", PHONE);
  await ann.isAccessible();
  await ann.button("Play the board").click();
  const game = await ann.inRoom();
  await tile(ann, 2, 2).tap();
  await shows(ann, 2, 1, "2");
  await tile(ann, 1, 0).tap();
  await ann.doubleTap(await ann.placeOf("Review"));
  await ann.sees("One guess, made while a cell was sure to be safe.");
  await ann.page.getByRole("button", { name: /This cell was sure to be a mine/ }).tap();
  await ann.sees("so its other neighbour is safe");
  await ann.isAccessible();

  await ann.menu("Study this position");
  await ann.sees("3 cells are safe");
  assert.notEqual(await ann.inRoom(), game);
  await ann.isAccessible();
});

scene("a position is entered with clicks, a drag and keys, and asked what is safe", async ({ server, visit }) => {
  const ann = await visit("/");
  await ann.button("Solve a position").click();
  const room = await ann.inRoom();
  await ann.choose("blank");
  await tile(ann, 0, 0).hover();
  await ann.page.mouse.down();
  await tile(ann, 2, 0).hover();
  await ann.page.mouse.up();
  await ann.choose("1");
  await tile(ann, 3, 0).click();
  await tile(ann, 4, 0).click({ button: "right" });
  await tile(ann, 0, 1).hover();
  await ann.press("ArrowRight 0 0 1 3 Backspace Backspace 2");
  await hasRows(server, room, ["0001F????", "002??????"]);

  await tile(ann, 7, 2).hover();
  await ann.press("ArrowRight 1 f 2");
  await hasRows(server, room, ["0001F????", "002??????", "???????1F", "2????????"]);
  await ann.press("Control+z Control+z");
  await ann.button("Undo").click();
  await hasRows(server, room, ["0001F????", "002??????", "?????????", "?????????"]);
  await ann.sees("The marked numbers contradict each other.");

  await ann.page.getByLabel("Width").fill("3");
  await ann.press("Enter");
  await ann.sees("Make the board smaller?");
  await ann.press("Escape");
  await eventually(async () => assert.equal(await ann.page.getByLabel("Width").inputValue(), "9"));

  await tile(ann, 2, 1).click();
  await ann.button("What is safe?").click();
  await ann.page.getByRole("gridcell", { name: /safe/ }).first().waitFor();
  await ann.isAccessible();
  const { content } = await ann.download(() => ann.menu("Download as .mine"));
  assert.match(String(content), /^9x9x10\n0001FHHHH\n001HHHHHH\n/);
});

scene("a size that is typed quickly is the size, and a level sets all three numbers", async ({ server, visit }) => {
  const ann = await visit("/");
  await ann.button("Solve a position").click();
  const room = await ann.inRoom();
  await ann.page.getByLabel("Width").selectText();
  for (const key of "1 2 Tab 1 1 Tab 2 0 Enter".split(" ")) await ann.page.keyboard.press(key, { delay: 80 });
  await tile(ann, 11, 10).waitFor();
  await tile(ann, 0, 0).hover();
  await ann.press("3");
  await hasRows(server, room, ["3???????????"]);
  assert.equal(await ann.page.locator("#viewport [role=grid]").getAttribute("aria-rowcount"), "11");
  assert.equal(await ann.page.getByLabel("Mines", { exact: true }).inputValue(), "20");

  await ann.page.getByRole("combobox", { name: "Board" }).selectOption("Expert");
  await tile(ann, 29, 15).waitFor();
  await ann.button("Paste").click();
  await ann.sees("A line for each row");
  await ann.isAccessible();
  await ann.page.getByRole("dialog").getByRole("textbox").fill("4x3x2\n????\n12F?\n01??");
  await ann.button("Open").click();
  await shows(ann, 2, 1, "flag");
});

scene("in the dark scheme the cursor is not white on the pale odds", async ({ visit }) => {
  const ann = await visit("/", { ...LAPTOP, colorScheme: "dark" });
  await ann.button("Solve a position").click();
  await ann.inRoom();
  await ann.press("ArrowRight");
  const outline = await ann.page.locator(".tile.odds.cursor").evaluate((cell) => getComputedStyle(cell).outlineColor);
  assert.equal(outline, "rgb(11, 83, 196)");
});

scene("a pasted position says what it assumed, and its total can be corrected", async ({ visit }) => {
  const ann = await visit("/");
  await ann.paste("? ? ? ?\r\n1 2 ? ?\r\n");
  await ann.sees("so 2 is assumed");
  await ann.button("Open it").click();
  await ann.inRoom();
  await ann.sees("2 cells are safe");
  await ann.page.getByLabel("Mines", { exact: true }).fill("1");
  await ann.press("Enter");
  await ann.sees("No layout of 1 mine fits these numbers.");
});

scene("my results count each game once, across rooms and reloads", async ({ visit }) => {
  const ann = await visit("/");
  await ann.button("My results").click();
  await ann.sees("None yet.");
  await ann.press("Escape");
  for (let rooms = 0; rooms < 2; rooms++) {
    await ann.page.getByText("Options: Beginner").click();
    await ann.page.getByRole("combobox", { name: "Board" }).selectOption("custom");
    const card = ann.page.getByRole("form", { name: "Minesweeper" });
    for (const [label, value] of Object.entries({ Width: "3", Height: "3", Mines: "8" }))
      await card.getByLabel(label).fill(value);
    await ann.button("Play Minesweeper").click();
    await ann.inRoom();
    await tile(ann, 0, 0).click();
    await ann.sees("Cleared in");
    await ann.page.reload();
    await ann.inRoom();
    await ann.page.goto(new URL("/", ann.page.url()).href);
  }
  await ann.button("My results").click();
  const figures = await ann.page.locator(".mines-results").innerText();
  assert.match(figures, /^3 × 3, 8 mines.*\s+Games\s+2\s+Won\s+2 \(100%\)\s+Streak\s+2\s+Best streak\s+2\s+Best time/);
  await ann.isAccessible();
});
