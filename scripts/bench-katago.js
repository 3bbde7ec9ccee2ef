// What Boardroom adds to KataGo's own time, and how KataGo's levels do against each other.
//
//   eval "$(scripts/install-katago)"
//   BOARDROOM_BIN=target/release/boardroom node scripts/bench-katago.js review GAME.sgf [VISITS]
//   BOARDROOM_BIN=target/release/boardroom node scripts/bench-katago.js first GAME.sgf
//   BOARDROOM_BIN=target/release/boardroom node scripts/bench-katago.js match SIDE GAMES ENGINE ENGINE

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Server, binary } from "../tests/browser/support/server.js";
import { quantile } from "./quantile.js";

const { BOARDROOM_TEST_KATAGO: katago, BOARDROOM_TEST_KATAGO_MODEL: network } = process.env;
const ROUNDS = 5;
const POSITIONS = 20;
const GAMES_AT_ONCE = 20;

const folder = mkdtempSync(join(tmpdir(), "boardroom-bench-"));
const inFolder = (name) => join(folder, name);

/** A program that stands in KataGo's place, and runs these lines of bash. */
function wrapper(lines) {
  writeFileSync(inFolder("wrapper"), `#!/bin/bash\n${lines}\n`, { mode: 0o755 });
  return inFolder("wrapper");
}

function seconds(program, args, options = {}) {
  const start = performance.now();
  execFileSync(program, args, { stdio: ["pipe", "ignore", "ignore"], ...options });
  return (performance.now() - start) / 1000;
}

/** The whole command, beside KataGo alone with the same settings and all the same queries at once. */
function review(file, visits = "10") {
  const command = (program) => [
    "go",
    "review",
    file,
    "--visits",
    visits,
    "--katago",
    program,
    "--katago-model",
    network,
  ];
  const noting = `cp "$3" ${inFolder("config")}\nexec ${katago} "$@" < <(tee ${inFolder("queries")})`;
  seconds(binary, command(wrapper(noting)));
  const input = readFileSync(inFolder("queries"));
  const ratios = [];
  for (let round = 0; round < ROUNDS; round++) {
    const ours = seconds(binary, command(katago));
    const alone = seconds(katago, ["analysis", "-config", inFolder("config"), "-model", network], { input });
    console.log(`go review ${ours.toFixed(2)} s, KataGo alone ${alone.toFixed(2)} s`);
    ratios.push(ours / alone);
  }
  console.log(`median ratio ${quantile(ratios, 0.5).toFixed(3)}`);
}

/** From KataGo's writing a first result, until a view has it. */
async function first(file) {
  const stamp = `while IFS= read -r line; do [[ $line = *rootInfo* ]] && echo $EPOCHREALTIME; done > ${inFolder("times")}`;
  const program = wrapper(`exec ${katago} "$@" > >(tee >(${stamp}))`);
  const server = await new Server("--no-rate-limit", "--katago", program, "--katago-model", network).start();
  const room = await server.openRecord(readFileSync(file));
  const results = () => readFileSync(inFolder("times"), "utf8").split("\n").filter(Boolean).map(Number);

  /** `replies` is how many of KataGo's it takes to show anything. */
  async function delay(command, isShown, replies) {
    const asked = Date.now();
    await server.command(room, command);
    while (!isShown(await server.view(room))) await sleep(2);
    const shown = Date.now();
    await sleep(100);
    const had = results().filter((time) => 1000 * time > asked)[replies - 1];
    return { sinceKataGo: shown - 1000 * had, sinceAsked: shown - asked };
  }

  const live = [];
  for (let position = 0; position <= POSITIONS; position++) {
    await server.command(room, { type: "show", at: 5 * position });
    live.push(await delay({ type: "values", on: true }, (view) => view.evaluation.visits > 0, 1));
    await server.command(room, { type: "values", on: false });
    await sleep(500);
  }
  const [withStart, ...rest] = live;
  console.log(`live analysis, with KataGo's start: ${withStart.sinceAsked} ms after it was asked for`);
  for (const since of ["sinceKataGo", "sinceAsked"]) {
    const times = rest.map((result) => result[since]);
    console.log(
      `${since}: median ${Math.round(quantile(times, 0.5))} ms, slowest ${Math.round(Math.max(...times))} ms`,
    );
  }
  const began = Date.now();
  console.log("review", await delay({ type: "review" }, (view) => view.review.length > 0, 2));
  while ((await server.view(room)).counsel.progress) await sleep(100);
  console.log(`the whole review: ${(Date.now() - began) / 1000} s`);
  await server.dispose();
}

/** Games in real rooms, with the colours in turn. The clock holds a search to three quarters of a second. */
async function match(side, games, one, other) {
  const server = await new Server("--no-rate-limit", "--katago", katago, "--katago-model", network).start();
  const isSearching = [one, other].includes("KataGo, level 5");
  const clock = isSearching ? { system: "byoyomi", main: 0, period: 1, periods: 100 } : undefined;
  const tally = { [one]: 0, [other]: 0, resignation: 0, score: 0 };

  async function play(number) {
    const request = { game: "go", width: Number(side), rules: number % 4 < 2 ? "chinese" : "japanese", clock };
    const { id: room } = await server.api("rooms", request);
    const seats = number % 2 ? { black: other, white: one } : { black: one, white: other };
    for (const [color, engine] of Object.entries(seats))
      await server.command(room, { type: "seat_engine", color, engine });
    while (true) {
      await sleep(1000);
      const { outcome, request: trouble } = (await server.view(room)).contest;
      if (trouble) throw new Error(`${trouble}\n${await server.sgf(room)}`);
      if (!outcome) continue;
      tally[seats[outcome.winner]] += 1;
      tally[outcome.reason] += 1;
      return;
    }
  }

  let started = 0;
  async function playUntilDone() {
    while (started < Number(games)) await play(started++);
  }
  try {
    await Promise.all(Array.from({ length: isSearching ? 2 : GAMES_AT_ONCE }, playUntilDone));
    console.log(`${side}x${side}`, tally);
  } finally {
    await server.dispose();
  }
}

const [name, ...args] = process.argv.slice(2);
try {
  await { review, first, match }[name](...args);
} finally {
  rmSync(folder, { recursive: true });
}
