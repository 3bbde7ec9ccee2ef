import assert from "node:assert/strict";
import { PHONE } from "./support/browser.js";
import { scenes } from "./support/scene.js";
import { eventually } from "./support/server.js";

const scene = scenes();

scene("each tool does what it says, and nothing is captured", async ({ server, visit }) => {
  const ann = await visit(`/r/${await server.newRoom()}`);
  await ann.click("A2", "A1", "B1");
  await ann.seesStones("A2 black", "A1 white", "B1 black");
  await ann.click("A1");
  await ann.choose("White");
  await ann.click("E5", "F5", "B1");
  await ann.seesStones("A2 black", "B1 white", "E5 white", "F5 white");
  await ann.page.keyboard.down("Shift");
  await ann.click("G7");
  await ann.page.keyboard.up("Shift");
  await ann.page.mouse.click(...(await ann.centre("F5")), { button: "right" });
  await ann.choose("Remove");
  await ann.click("A2", "J9");
  await ann.drag("E5", "E6");
  await ann.drag("E6", "G7");
  await ann.seesStones("B1 white", "E6 white", "G7 black");
  await ann.menu("Clear the board");
  await ann.seesStones();
  await ann.button("Undo").click();
  await ann.seesStones("B1 white", "E6 white", "G7 black");
});

scene("undo and redo touch only one's own edits", async ({ server, visit }) => {
  const room = await server.newRoom();
  const ann = await visit(`/r/${room}`);
  const bob = await visit(`/r/${room}`);
  await ann.click("C3");
  await bob.seesStones("C3 black");
  assert.ok(await bob.button("Undo my last edit").isDisabled());
  await bob.click("G7");
  await ann.seesStones("C3 black", "G7 white");
  await ann.page.keyboard.press("Control+z");
  await bob.seesStones("G7 white");
  await ann.button("Redo").click();
  await bob.seesStones("C3 black", "G7 white");
});

scene("the slider looks back alone, while play goes on", async ({ server, visit }) => {
  const room = await server.newRoom();
  const ann = await visit(`/r/${room}`);
  const bob = await visit(`/r/${room}`);
  await ann.click("A1", "B2", "C3");
  await bob.seesStones("A1 black", "B2 white", "C3 black");
  await bob.page.getByRole("slider").fill("1");
  await bob.seesStones("A1 black");
  await ann.click("D4");
  await eventually(async () => assert.equal(await bob.page.getByRole("slider").getAttribute("max"), "4"));
  await bob.seesStones("A1 black");
  await bob.button("Rejoin").click();
  await bob.seesStones("A1 black", "B2 white", "C3 black", "D4 white");

  await bob.page.keyboard.press("Home");
  await bob.page.keyboard.press(".");
  await bob.seesStones("A1 black");
  await bob.click("J9", "H8");
  await bob.sees("Only you see this.");
  await bob.button("Show everyone").click();
  await ann.seesStones("A1 black", "J9 white", "H8 black");
});

scene("the keyboard alone places, moves and removes stones, and each is announced", async ({ server, visit }) => {
  const ann = await visit(`/r/${await server.newRoom()}`);
  await ann.press("ArrowUp Enter ArrowRight Enter ArrowRight b Enter Delete");
  await ann.seesStones("E5 black", "F5 white");
  await ann.press("ArrowLeft m ArrowUp ArrowUp Enter");
  await ann.seesStones("E5 black", "F7 white");
  await ann.page.locator("[aria-live]", { hasText: "White stone moved from F5 to F7" }).waitFor();
  assert.equal(await ann.page.getByRole("grid").getAttribute("aria-activedescendant"), "point-5-2");
  await ann.press("?");
  await ann.sees("Move the cursor");
});

scene("on a phone the first tap previews, the second confirms, and a finger drags", async ({ server, visit }) => {
  const room = await server.newRoom(19);
  const phone = await visit(`/r/${room}`, PHONE);
  assert.equal((await phone.page.locator(".board").boundingBox()).width, 360);
  await phone.tap("D4");
  await phone.tap("D5");
  await phone.seesStones();
  await phone.tap("D5");
  await phone.seesStones("D5 black");
  await phone.touch([await phone.centre("D5")], [await phone.centre("F9")], [await phone.centre("K10")]);
  await phone.seesStones("K10 black");
  await eventually(async () => assert.equal((await server.view(room)).rows[9], ".........B........."));
});

scene("the largest board zooms by pinch and by button, and pans", async ({ server, visit }) => {
  const phone = await visit(`/r/${await server.newRoom(52)}`, PHONE);
  const spacing = async () => (await phone.centre("B1"))[0] - (await phone.centre("A1"))[0];
  const fitted = await spacing();
  const [x, y] = await phone.centre("Z26");
  await phone.touch(
    ...[20, 40, 60].map((reach) => [
      [x - reach, y],
      [x + reach, y],
    ]),
  );
  await eventually(async () => assert.ok((await spacing()) > 2.5 * fitted));
  assert.ok(Math.abs((await phone.centre("Z26"))[0] - x) < 10, "the point between the fingers stays there");
  await phone.tap("Z26");
  await phone.tap("Z26");
  await phone.seesStones("Z26 black");
  await phone.touch([[300, 100]], [[260, 100]], [[200, 100]], [[200, 100]]);
  await eventually(async () => assert.ok((await phone.centre("Z26"))[0] < x - 50));
  while (await phone.button("Zoom out").isEnabled()) await phone.button("Zoom out").click();
  assert.equal(await spacing(), fitted);
});

scene("every shape of board fits a laptop and a phone without scrolling sideways", async ({ server, visit }) => {
  for (const [width, height] of [
    [2, 2],
    [52, 2],
    [2, 52],
    [19, 19],
    [52, 52],
  ]) {
    const room = await server.newRoom(width, height);
    for (const device of [undefined, PHONE]) {
      const { page } = await visit(`/r/${room}`, device);
      const box = await page.locator(".board").boundingBox();
      const screen = page.viewportSize();
      assert.ok(box.x >= 0 && box.x + box.width <= screen.width && box.y + box.height <= screen.height);
      const scroll = await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight]);
      assert.ok(scroll[0] <= screen.width && (device === PHONE || scroll[1] <= screen.height), `${width}x${height}`);
    }
  }
});
