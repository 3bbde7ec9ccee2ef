// Times a class of thirty on a set of 1,000 real problems: when it begins, and once everyone has been through them all.
// One pupil and the teacher are in Chromium, and the others are sockets. It fails if anyone would feel a wait.
//
//     cargo build --release
//     BOARDROOM_BIN=target/release/boardroom BOARDROOM_CORPUS=... node --experimental-websocket scripts/bench-problems.js

import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { HOST, PHONE, Visitor, launch } from "../tests/browser/support/browser.js";
import { Server } from "../tests/browser/support/server.js";
import { quantile } from "./quantile.js";

const PUPILS = 30;
const PROBLEMS = 1000;
/** In milliseconds. Less than this feels instant. */
const NO_WAIT = 100;
/** Each pupil does something this often, which is far faster than anyone thinks. */
const PACE = 500;
const SAMPLES = 30;

class Pupil {
  /** @type {string[]} */
  rows = [];
  commands = 0;
  /** @type {(message: unknown) => void} */
  #onAnswer = () => {};

  /**
   * @param {string} room
   * @param {number} number
   */
  async join(room, number) {
    this.socket = new WebSocket(`ws://127.0.0.1:${server.port}/api/v1/rooms/${room}/socket`);
    this.socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === "snapshot") this.rows = message.view.rows;
      for (const [index, row] of message.rows ?? []) this.rows[index] = row;
      if (["snapshot", "ack", "refused"].includes(message.type)) this.#onAnswer(message);
    };
    await once(this.socket, "open");
    await this.#ask({ type: "hello", protocol: 1, secret: String(number).padStart(32, "p"), client: `${Date.now()}` });
    return this;
  }

  /** @param {object} message */
  #ask(message) {
    this.socket.send(JSON.stringify(message));
    return new Promise((resolve) => (this.#onAnswer = resolve));
  }

  /**
   * Makes a move in a problem, and returns the milliseconds until its reply was stored and had come.
   * @param {number} number
   */
  async attempt(number) {
    await this.#ask({ type: "do", n: ++this.commands, command: { type: "open_problem", number } });
    const row = this.rows.findIndex((cells) => cells.includes("..."));
    const command = { type: "solve", point: [this.rows[row].indexOf("...") + 1, row] };
    const start = performance.now();
    const answer = await this.#ask({ type: "do", n: ++this.commands, command });
    if (answer.type !== "ack") throw new Error(answer.message);
    return performance.now() - start;
  }
}

/** Runs in the page. Presses Skip, and returns the milliseconds until the next problem is painted. */
function timeSkip() {
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      observer.disconnect();
      // A task queued while a frame is drawn runs once that frame is painted.
      setTimeout(() => resolve(performance.now() - start));
    });
    observer.observe(document.getElementById("problem-number"), {
      childList: true,
      characterData: true,
      subtree: true,
    });
    document.getElementById("next_problem").click();
  });
}

/** Runs in the page, and keeps the time between its frames in `window.gaps`. */
function watchFrames() {
  const gaps = (window.gaps = []);
  let last = performance.now();
  requestAnimationFrame(function frame(now) {
    gaps.push(now - last);
    last = now;
    if (window.gaps === gaps) requestAnimationFrame(frame);
  });
}

/**
 * @param {string} name
 * @param {number[]} times
 */
function report(name, times) {
  const [median, p95] = [quantile(times, 0.5), quantile(times, 0.95)];
  console.log(`  ${name}: median ${median.toFixed(1)} ms, p95 ${p95.toFixed(1)} ms`);
  if (p95 > NO_WAIT) process.exitCode = 1;
}

/**
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} work
 */
async function timed(name, work) {
  const start = performance.now();
  const result = await work();
  console.log(`${name}: ${(performance.now() - start).toFixed(0)} ms`);
  return result;
}

/** @param {string} room */
function joinAll(room) {
  return Promise.all(Array.from({ length: PUPILS - 1 }, (_, number) => new Pupil().join(room, number)));
}

/**
 * @param {Pupil[]} pupils
 * @param {Visitor} child
 * @param {Visitor} teacher
 */
async function lesson(pupils, child, teacher) {
  const moves = [];
  const skips = [];
  await teacher.page.evaluate(watchFrames);
  const work = pupils.map(async (pupil) => {
    for (let number = 1; skips.length < SAMPLES; number++) {
      await sleep(2 * PACE * Math.random());
      moves.push(await pupil.attempt(number));
    }
  });
  while (skips.length < SAMPLES) {
    await sleep(PACE + 100);
    skips.push(await child.page.evaluate(timeSkip));
  }
  await Promise.all(work);
  report("A move, to its reply", moves);
  report("Skip, to the next problem painted", skips);
  report("Between the frames of the teacher's table", await teacher.page.evaluate(() => window.gaps));
}

function collection() {
  const folder = join(process.env.BOARDROOM_CORPUS, "go/problems/easy");
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  return Array.from({ length: PROBLEMS }, (_, index) => files[index % files.length]).join("");
}

const server = await new Server().start();
const browser = await launch();
try {
  const home = `http://${HOST}:${server.port}/`;
  const teacher = await Visitor.arrive(browser, home);
  await teacher.chooseFile(() => teacher.button("Choose files").click(), "set.sgf", collection());
  await timed("Making the set", () => teacher.page.waitForURL(/\/r\//));
  const room = await teacher.inRoom();
  await teacher.choose("Class");
  const child = await Visitor.arrive(browser, `${home}r/${room}`, PHONE);
  const pupils = await timed("All join at once", () => joinAll(room));
  await lesson(pupils, child, teacher);

  const tryAll = async (/** @type {Pupil} */ pupil) => {
    for (let number = 1; number <= PROBLEMS; number++) await pupil.attempt(number);
  };
  await timed("Everyone tries every problem", () => Promise.all(pupils.map(tryAll)));
  await lesson(pupils, child, teacher);

  await server.restart([]);
  await timed("All join at once, after a restart", () => joinAll(room));
} finally {
  await browser.close();
  await server.dispose();
}
