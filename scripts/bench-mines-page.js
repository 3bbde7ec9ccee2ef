// Times Minesweeper in Chromium, from letting go of the mouse to the painted frame that shows the
// opened cell. It fails if a target is missed.
//
//     cargo build --profile dist
//     BOARDROOM_BIN=target/dist/boardroom node scripts/bench-mines-page.js

import { execFileSync } from "node:child_process";
import { HOST, Visitor, launch } from "../tests/browser/support/browser.js";
import { Server, binary } from "../tests/browser/support/server.js";
import { quantile } from "./quantile.js";

const FRAME = 1000 / 60;

/**
 * Runs in the page, and leaves a promise of the next click's time in `window.timing`.
 * @param {string} id
 */
function startTiming(id) {
  const tile = document.getElementById(id);
  window.timing = new Promise((resolve) => {
    let start = 0;
    const noteStart = (/** @type {MouseEvent} */ event) => {
      start = event.timeStamp;
    };
    addEventListener("mouseup", noteStart, { capture: true, once: true });
    const observer = new MutationObserver(() => {
      if (tile.ariaLabel.endsWith("hidden")) return;
      observer.disconnect();
      // A task queued while a frame is drawn runs once that frame is painted.
      setTimeout(() => resolve(performance.now() - start));
    });
    observer.observe(tile, { attributes: true });
  });
}

/**
 * Opens a hidden cell, and returns the milliseconds that it took.
 * @param {import("playwright-core").Page} page
 * @param {string} id
 * @returns {Promise<number>}
 */
async function timeClick(page, id) {
  await page.evaluate(startTiming, id);
  // The button is held for a random time, so that its release falls anywhere in a frame.
  await page.locator(`#${id}`).click({ delay: 30 + FRAME * Math.random() });
  return page.evaluate(() => window.timing);
}

/** @param {string} room */
async function visit(room) {
  // Otherwise only the room's maker may click.
  await server.command(room, { type: "share" });
  return Visitor.arrive(browser, `http://${HOST}:${server.port}/r/${room}`);
}

/** Clears an expert board, and returns the time of each click. */
async function timeExpertGame() {
  const dealt = execFileSync(binary, ["mines", "deal", "--json", "--seed", "1"], { encoding: "utf8" });
  // An MBF file is the width, the height, two bytes for the number of mines, and then their places.
  const file = [30, 16, 0, 99];
  const safeTiles = [];
  for (const [row, symbols] of JSON.parse(dealt).layout.entries()) {
    for (const [column, symbol] of [...symbols].entries()) {
      if (symbol === "*") file.push(column, row);
      else safeTiles.push(`tile-${column}-${row}`);
    }
  }
  const { page } = await visit(await server.openRecord(file));
  const times = [];
  for (const id of safeTiles) {
    const label = await page.locator(`#${id}`).getAttribute("aria-label");
    if (label.endsWith("hidden")) times.push(await timeClick(page, id));
  }
  return times;
}

/** Returns the times of first clicks that each open nearly all of the largest board. */
async function timeHugeOpenings() {
  const times = [];
  for (let seed = 0; seed < 7; seed++) {
    const room = await server.api("rooms", { game: "mines", width: 255, mines: 20, seed });
    const { page, context } = await visit(room.id);
    times.push(await timeClick(page, "tile-127-127"));
    await context.close();
  }
  return times;
}

const server = await new Server().start();
const browser = await launch();
try {
  const expert = await timeExpertGame();
  const median = quantile(expert, 0.5);
  const p95 = quantile(expert, 0.95);
  console.log(`Expert, ${expert.length} clicks: median ${median.toFixed(1)} ms, p95 ${p95.toFixed(1)} ms`);

  const huge = await timeHugeOpenings();
  const worst = Math.max(...huge);
  console.log(`255x255 with 20 mines: median ${quantile(huge, 0.5).toFixed(0)} ms, at worst ${worst.toFixed(0)} ms`);

  if (p95 > 2 * FRAME || worst > 500) process.exitCode = 1;
} finally {
  await browser.close();
  await server.dispose();
}
