// Takes the pictures in docs/images from the real program:
//
//     cargo build && node scripts/screenshots.js

import { fileURLToPath } from "node:url";
import { HOST, Visitor, launch } from "../tests/browser/support/browser.js";
import { Member } from "../tests/browser/support/club.js";
import { Terminal } from "../tests/browser/support/terminal.js";
import { Server } from "../tests/browser/support/server.js";
import { toPage } from "./ansi.js";

const OPENING = "Q16 D4 Q3 D16 R5 C14 F17 F16 G16 F15 E17 D17 K17 O17 R14 C6 F3 D2 J3 R10 R12 R7 P5 P7 O4 P10 M16";
const MINES = { game: "mines", mode: "coop", difficulty: "intermediate", no_guess: true, seed: 12 };
const SCREEN = { viewport: { width: 1120, height: 720 }, deviceScaleFactor: 1.5 };

/** @param {string} name */
function imagePath(name) {
  return fileURLToPath(new URL(`../docs/images/${name}`, import.meta.url));
}

/**
 * Saves a picture of the host's page.
 * @param {string} name
 */
async function shoot(name) {
  // This takes the focus and the pointer off whatever was used last.
  await host.page.getByRole("heading").click();
  await host.page.screenshot({ path: imagePath(`${name}.jpg`), quality: 88, animations: "disabled" });
}

async function shootBoard() {
  await host.button("Start a board").click();
  await host.inRoom();
  await guest.page.goto(host.page.url());
  await guest.inRoom();
  await host.button("Go without a name").click();
  await host.click(...OPENING.split(" "));
  await guest.say("Does O17 still have a way to live?");
  await host.say("Try it. You can always undo.");
  await guest.hover("Q18");
  await host.page.locator(".pointer").waitFor();
  await shoot("board");
}

/** Goes on in the room that `shootBoard` left. */
async function shootStudy() {
  await guest.page.mouse.move(0, 0);
  await host.openPanel("Study");
  for (const line of ["Q18 R17 M18", "O15 P15", "R17 R16 Q17 P16"]) {
    await host.click(...line.split(" "));
    await host.sees(`played ${line.split(" ").at(-1)}`);
    await host.press("j 2 7 Enter");
    await host.sees("Move 27");
  }
  await host.openPanel("Mark");
  await host.choose("Triangle");
  await host.click("O17");
  await host.choose("Letters");
  await host.click("Q18", "O15", "R17");
  await host.choose("Arrow");
  await host.drag("O14", "O12");
  await host.openPanel("Study");
  await host.page
    .getByLabel("Comment", { exact: true })
    .fill("The marked stone can slide at A, run at B or take the corner at C.");
  await shoot("study");
}

async function shootOthello() {
  await host.page.goto(home);
  await host.button("With holes").click();
  await host.page.locator("#new-othello summary").click();
  await host.page.locator("#new-othello").getByLabel("I play").selectOption("black");
  await host.button("Play Othello").click();
  await host.inRoom();
  await guest.page.goto(host.page.url());
  for (const [index, square] of "f5 d6 c3 d3 c4 f4 c5 b3 c2 e6 c6 b4 b5 d2 e3 a6 c1 b6".split(" ").entries()) {
    const mover = index % 2 ? guest : host;
    await mover.page.getByRole("gridcell", { name: `${square} empty, playable` }).waitFor();
    await mover.click(square);
  }
  await guest.page.mouse.move(0, 0);
  await host.sees("Move 18");
  await shoot("othello");
}

/** Six games, which are one opening turned and cut short in different ways. */
async function shootClub() {
  const opening = "44 42 62 64 65 63 52 43 34 33 24 74 75 22 51 41 73 72 83 53 71 61 82 13 14 50".split(" ");
  const { id: club, watch_id } = await server.api("clubs", { title: "Tuesday Go Club" });
  const names = "Ann Ben Chen Dora Emil Fay Gus Hana Ivo Jun Kim Lea".split(" ");
  const members = [];
  for (const [index, name] of names.entries()) members.push(await Member.join(server, club, name, `${3 + index}k`));
  const room = { game: "go", width: 9, clock: { system: "absolute", main: 900 } };
  await server.command(club, { type: "start_tournament", system: "swiss", rounds: 4, room });
  await server.command(club, { type: "pair_round" });
  const view = await server.view(club);
  for (const [index, board] of view.boards.entries()) {
    const players = [board.black, board.white].map((id) => members[view.members.findIndex((it) => it.id === id)]);
    for (const [after, digits] of opening.slice(0, 20 - ((7 * index) % 16)).entries()) {
      let point = [...digits].map(Number);
      for (let turn = 0; turn < index; turn++) point = [8 - point[1], point[0]];
      await players[after % 2].send(club + board.watch_id, { type: "play", point, after });
    }
    if (index === 0) await players[1].send(club + board.watch_id, { type: "resign" });
  }
  await host.page.goto(`${home}c/${watch_id}`);
  await host.sees("won by resignation");
  await shoot("club");
}

async function shootMines() {
  const room = await server.api("rooms", MINES);
  await host.page.goto(`${home}r/${room.id}`);
  await host.page.locator("#tile-8-8").click();
  const safe = host.page.getByRole("gridcell", { name: "safe" }).first();
  for (let hints = 0; hints < 12; hints++) {
    await host.button("Hint").click();
    const tile = `#${await safe.getAttribute("id")}`;
    await host.page.locator(tile).click();
    await host.page.locator(`${tile}.covered`).waitFor({ state: "detached" });
  }
  await host.button("Hint").click();
  await safe.waitFor();
  await shoot("mines");
}

async function shootTerminal() {
  const terminal = new Terminal();
  try {
    await terminal.run(`play go --seat black --clock 20+5x30 --server ${server.url}`);
    await guest.page.goto(/http:\S+/.exec(terminal.screen())[0]);
    await guest.button("Play White").click();
    for (const [index, point] of OPENING.split(" ").slice(0, 26).entries()) {
      if (index % 2 === 0) terminal.enter(point);
      else await guest.click(point);
      await Promise.all([guest, terminal].map((player) => player.sees(`played ${point}`)));
    }
    await guest.say("I am on the bus, so I may be slow.");
    await terminal.sees("slow.");
    const page = await host.context.newPage();
    await page.setContent(toPage(terminal.screen("-e", "-N")));
    await page.locator("main").screenshot({ path: imagePath("terminal.png") });
  } finally {
    await terminal.dispose();
  }
}

const server = await new Server().start();
const browser = await launch();
const home = `http://${HOST}:${server.port}/`;
/** @type {Visitor} */
let host;
/** @type {Visitor} */
let guest;
try {
  host = await Visitor.arrive(browser, home, SCREEN);
  guest = await Visitor.arrive(browser, home, SCREEN);
  await shootBoard();
  await shootStudy();
  await shootOthello();
  await shootMines();
  await shootClub();
  await shootTerminal();
} finally {
  await browser.close();
  await server.dispose();
}
