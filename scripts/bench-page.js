// Times the page in Chromium, from a game to records of 100,000 nodes:
//
//     cargo build --profile dist
//     BOARDROOM_BIN=target/dist/boardroom node scripts/bench-page.js

import { HOST, Visitor, launch } from "../tests/browser/support/browser.js";
import { deepLine, wideTree } from "../tests/browser/support/records.js";
import { Server } from "../tests/browser/support/server.js";
import { quantile } from "./quantile.js";

const STEPS = 40;

/** @param {number} start A reading of `performance.now()`. */
function millisecondsSince(start) {
  return Math.round(performance.now() - start);
}

/**
 * Runs in the page: the time from a key to the frame that shows the server's answer.
 * @param {string} key Or "Pass", which presses that button, since its key asks first.
 * @returns {Promise<number>}
 */
function timeKey(key) {
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      observer.disconnect();
      // A task queued while a frame is drawn runs once that frame is painted.
      setTimeout(() => resolve(performance.now() - start));
    });
    observer.observe(document.querySelector(".status-line"), { childList: true, subtree: true });
    if (key === "Pass") document.getElementById("pass").click();
    else dispatchEvent(new KeyboardEvent("keydown", { key }));
  });
}

/**
 * Presses the keys in rotation, and returns the time that 95% of the presses keep within.
 * @param {import("playwright-core").Page} page
 * @param {string[]} keys
 */
async function timeKeys(page, keys) {
  const times = [];
  for (let step = 0; step < STEPS; step++) times.push(await page.evaluate(timeKey, keys[step % keys.length]));
  return Math.round(quantile(times, 0.95));
}

/**
 * One row of the table, in milliseconds.
 * @param {string} file
 */
async function timeRecord(file) {
  const openStart = performance.now();
  const room = await server.openRecord(file);
  const open = millisecondsSince(openStart);

  const { page, context } = await Visitor.arrive(browser, `http://${HOST}:${server.port}/`);
  await page.goto(`${page.url()}r/${room}`);
  // In the page, the clock starts when the page starts to load.
  const treeDrawnAt = await page.waitForFunction(() => document.querySelector("[data-node]") && performance.now());
  const join = Math.round(await treeDrawnAt.jsonValue());

  await page.evaluate(timeKey, "End");
  const step = await timeKeys(page, ["ArrowLeft", "ArrowRight"]);
  const move = await timeKeys(page, ["Pass"]);

  const saveStart = performance.now();
  await server.sgf(room);
  const save = millisecondsSince(saveStart);

  await context.close();
  return { open, join, "step, p95": step, "new move, p95": move, save };
}

const server = await new Server().start();
const browser = await launch();
try {
  console.table({
    "A game of 300 moves": await timeRecord(deepLine(300)),
    "A line of 100,000": await timeRecord(deepLine(100_000)),
    "A tree of 111,111": await timeRecord(wideTree()),
  });
} finally {
  await browser.close();
  await server.dispose();
}
