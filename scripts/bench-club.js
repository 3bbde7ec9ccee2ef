// Times a club of 200: pairing its rounds, and a move's way to the wall while 100 boards are in play. Everyone has a
// socket to their game and one to the wall, and a projector shows the wall in Chromium. It fails if a target is missed.
//
//     cargo build --release
//     BOARDROOM_BIN=target/release/boardroom node --experimental-websocket scripts/bench-club.js

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { HOST, Visitor, launch } from "../tests/browser/support/browser.js";
import { Server } from "../tests/browser/support/server.js";
import { quantile } from "./quantile.js";

const PLAYERS = 200;
const ROUNDS = 9;
/** These are in milliseconds. */
const PAIRING_TARGET = 1000;
const WALL_TARGET = 250;
/** Each board has a move this often, as in a very quick game. */
const PACE = 2000;
const DURATION = 60_000;
/** Each game has so many moves before the timing starts. */
const OPENING = 100;
const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

/** @type {Map<string, number>} When each move was sent, by its board and number. */
const sentAt = new Map();

class Connection {
  commands = 0;
  /** @type {(message: any) => void} */
  onMessage = () => {};
  /** @type {(message: any) => void} */
  #onAnswer = () => {};

  /**
   * @param {string} room
   * @param {number} person
   */
  async open(room, person) {
    this.socket = new WebSocket(`ws://127.0.0.1:${server.port}/api/v1/rooms/${room}/socket`);
    this.socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.onMessage(message);
      if (["snapshot", "ack", "refused"].includes(message.type)) this.#onAnswer(message);
    };
    await once(this.socket, "open");
    const secret = String(person).padStart(32, "p");
    await this.#ask({ type: "hello", protocol: 1, secret, client: "bench", people_changes: true });
    return this;
  }

  /** @param {object} command */
  async send(command) {
    const answer = await this.#ask({ type: "do", n: ++this.commands, command });
    if (answer.type !== "ack") throw new Error(answer.message);
  }

  /** @param {object} message */
  #ask(message) {
    this.socket.send(JSON.stringify(message));
    return new Promise((resolve) => (this.#onAnswer = resolve));
  }
}

/**
 * A new club that everyone has joined. Each stays on its wall.
 * @returns {Promise<{ club: string, walls: Connection[] }>}
 */
async function foundClub() {
  const { id: club } = await server.api("clubs", {});
  const walls = [];
  for (let person = 0; person < PLAYERS; person++) {
    walls.push(await new Connection().open(club, person));
    await walls[person].send({ type: "join", name: `Player ${person}`, rank: `${1 + (person % 25)}k` });
  }
  return { club, walls };
}

/** @param {string} system */
async function timePairing(system) {
  const { club, walls } = await foundClub();
  await server.command(club, { type: "start_tournament", system, rounds: ROUNDS, room: { game: "go" }, handicap: {} });
  const times = [];
  for (let round = 1; round <= ROUNDS; round++) {
    const start = performance.now();
    await server.command(club, { type: "pair_round" });
    times.push(performance.now() - start);
    const boards = (await server.view(club)).boards.filter(({ over }) => !over);
    const winner = () => (Math.random() < 0.5 ? "black" : "white");
    for (const { id } of boards) await server.command(club, { type: "set_result", board: id, winner: winner() });
    await sleep(500);
  }
  const [median, slowest] = [quantile(times, 0.5), Math.max(...times)];
  console.log(`A round of ${system}, with its rooms: median ${median.toFixed(0)} ms, slowest ${slowest.toFixed(0)} ms`);
  if (slowest > PAIRING_TARGET) process.exitCode = 1;
  for (const wall of walls) wall.socket.close();
}

/**
 * Notes how long each move has taken to reach one wall. A message may bring several of one board.
 * @param {number[]} delays
 */
function wallWatcher(delays) {
  /** @type {Map<number, number>} */
  const shown = new Map();
  return (/** @type {number} */ board, /** @type {number} */ moves, /** @type {number} */ now) => {
    for (let move = (shown.get(board) ?? 0) + 1; move <= moves; move++) {
      const sent = sentAt.get(`${board} ${move}`);
      if (sent) delays.push(now - sent);
    }
    shown.set(board, moves);
  };
}

/** Runs in the page, and keeps in `window.painted` each tile's place and move, and when that was painted. */
function watchTiles() {
  window.painted = [];
  const tiles = [...document.querySelectorAll("#wall > li")];
  const observer = new MutationObserver((changes) => {
    const shown = changes.map(({ target }) => [tiles.indexOf(target), Number(target.dataset.moves)]);
    // A task queued while a frame is drawn runs once that frame is painted.
    setTimeout(() => window.painted.push(...shown.map((tile) => [...tile, Date.now()])));
  });
  observer.observe(document.getElementById("wall"), { subtree: true, attributeFilter: ["data-moves"] });
}

/**
 * Black fills the board from the top and White from the bottom, so nothing is captured.
 * @param {Connection[]} players
 * @param {number} move From 1.
 */
function play(players, move) {
  const [side, stone] = [(move - 1) % 2, Math.floor((move - 1) / 2)];
  const row = Math.floor(stone / 19);
  return players[side].send({ type: "play", point: [stone % 19, side === 0 ? row : 18 - row], after: move - 1 });
}

async function timeWall() {
  const { club, walls } = await foundClub();
  // This process could not read the openings 200 times over as fast as it plays them.
  for (const { socket } of walls) socket.close();
  const room = { game: "go", clock: { system: "fischer", main: 1800, increment: 10 } };
  await server.command(club, { type: "pair_all", room });
  const { boards, members, wall, about } = await server.view(club);
  const personOf = (/** @type {string} */ id) => members.findIndex((member) => member.id === id);
  const games = [];
  for (const { id, black, white, watch_id } of boards) {
    const open = (/** @type {string} */ member) => new Connection().open(club + watch_id, personOf(member));
    const players = await Promise.all([black, white].map(open));
    games.push({ id, players });
  }
  for (let move = 1; move <= OPENING; move++) await Promise.all(games.map(({ players }) => play(players, move)));

  const projector = await Visitor.arrive(browser, `http://${HOST}:${server.port}/c/${about.watch_id}`, PROJECTOR);
  await projector.menu("Show on a projector");
  await sleep(2000);
  await projector.page.evaluate(watchTiles);
  const delays = [];
  for (const [person, connection] of walls.entries()) {
    await connection.open(club, person);
    const note = wallWatcher(delays);
    connection.onMessage = (message) => {
      for (const [, { board, picture }] of message.wall ?? []) note(board, picture.moves, Date.now());
    };
  }

  const end = Date.now() + DURATION;
  const playOn = async ({ id, players }) => {
    for (let move = OPENING + 1; Date.now() < end; move++) {
      await sleep(2 * PACE * Math.random());
      sentAt.set(`${id} ${move}`, Date.now());
      await play(players, move);
    }
  };
  await Promise.all(games.map(playOn));
  await sleep(2000);
  report(`A move, to each of ${PLAYERS} walls`, delays, PLAYERS * sentAt.size);

  const paints = [];
  const note = wallWatcher(paints);
  for (const [tile, moves, at] of await projector.page.evaluate(() => window.painted))
    note(wall[tile].board, moves, at);
  report("A move, to its stone painted on the projector", paints, sentAt.size);
  if (process.env.SCREENSHOT) await projector.page.screenshot({ path: process.env.SCREENSHOT });
}

/**
 * @param {string} name
 * @param {number[]} times
 * @param {number} expected
 */
function report(name, times, expected) {
  const [median, p99] = [quantile(times, 0.5), quantile(times, 0.99)];
  console.log(`${name}: median ${median} ms, p99 ${p99} ms (${times.length} of ${expected} arrived)`);
  if (p99 > WALL_TARGET || times.length !== expected) process.exitCode = 1;
}

// Everyone comes from one address here, and the openings are played at once.
const server = await new Server("--no-rate-limit").start();
const browser = await launch();
try {
  for (const system of ["swiss", "mcmahon"]) await timePairing(system);
  await timeWall();
} finally {
  await browser.close();
  await server.dispose();
}
