// Being the same person from day to day and device to device, and finding one's games.

import assert from "node:assert/strict";
import { PHONE } from "./support/browser.js";
import { scenes } from "./support/scene.js";
import { eventually } from "./support/server.js";
import { Terminal } from "./support/terminal.js";

const scene = scenes();

const DAY = 86_400;

/** A game of gomoku in which the script, under this name, has White. */
async function gameAgainst(server, name, options = {}) {
  const { id } = await server.api("rooms", { game: "gomoku", width: 9, height: 9, ...options });
  await server.command(id, { type: "name", name });
  await server.command(id, { type: "sit", seat: "white" });
  return id;
}

async function reply(server, room, point) {
  await eventually(async () => assert.ok((await server.view(room)).contest.your_turn));
  await server.command(room, { type: "play", point, after: (await server.view(room)).position.node });
}

async function go(visitor, path) {
  await visitor.page.goto(new URL(path, visitor.page.url()).href);
  if (path.includes("/r/")) await visitor.inRoom();
}

/** Takes Black by making the first move. */
async function playIn(visitor, room, point = "E5") {
  await go(visitor, `/r/${room}`);
  await visitor.click(point);
  await visitor.seesStones(`${point} black`);
  await visitor.sees("White to move");
}

async function giveName(visitor, name) {
  await visitor.page.getByLabel("What is your name?").fill(name);
  await visitor.button("Save").click();
}

function listShows(visitor, expected) {
  return eventually(async () => {
    const headings = await visitor.page.locator("#recent[aria-busy=false] li bdi").allTextContents();
    assert.deepEqual(headings, expected);
  });
}

/** Ann, who is the host and has Black, and Ben, each in a browser. */
async function annAndBen(visit) {
  const ann = await visit("/");
  await ann.page.locator("#new-gomoku button.primary").first().click();
  const room = await ann.inRoom();
  // The card draws lots for the colours.
  if (await ann.button("Switch to Black").isVisible()) await ann.button("Switch to Black").click();
  await giveName(ann, "Ann");
  const ben = await visit(`/r/${room}`);
  await giveName(ben, "Ben");
  await ann.click("H8");
  await ben.seesStones("H8 black");
  await ben.click("J9");
  await ann.sees("Your move");
  return { ann, ben, room };
}

scene("a name is asked for once, keeps nobody from moving, and is in every record", async ({ server, visit }) => {
  const room = await gameAgainst(server, "Ben");
  const ann = await visit(`/r/${room}`, PHONE);
  const question = ann.page.getByLabel("What is your name?");
  const box = await question.boundingBox();
  assert.ok(box.y + box.height < PHONE.viewport.height);
  await ann.isAccessible();
  await ann.click("E5");
  const inOtherTab = await gameAgainst(server, "Di");
  const firstTab = ann.page;
  await ann.openTab(new URL(`/r/${inOtherTab}`, firstTab.url()).href);
  await ann.click("E5");
  await ann.sees("White to move");
  ann.page = firstTab;
  await ann.page.bringToFront();
  await reply(server, room, [0, 0]);
  await server.command(room, { type: "resign" });
  await giveName(ann, " Ann <b> ");
  await eventually(async () => assert.match(await server.sgf(room), /PB\[Ann <b>\]/));
  await eventually(async () => assert.match(await server.sgf(inOtherTab), /PB\[Ann <b>\]/));
  await question.waitFor({ state: "hidden" });

  const next = await gameAgainst(server, "Cy");
  await playIn(ann, next);
  assert.ok(await question.isHidden());
  assert.match(await server.sgf(next), /PB\[Ann <b>\]/);

  const shy = await visit(`/r/${room}`);
  await shy.button("Go without a name").click();
  await go(shy, `/r/${next}`);
  assert.ok(await shy.page.getByLabel("What is your name?").isHidden());
  const watcher = await visit(`/r/${(await server.view(room)).about.watch_id}`);
  assert.ok(await watcher.page.getByLabel("What is your name?").isHidden());
});

scene("home leads with my games, those that wait for me first, from one request", async ({ server, visit }) => {
  const ann = await visit("/", PHONE);
  const urgent = await gameAgainst(server, "Ben", { clock: { system: "absolute", main: 3 * DAY } });
  const calm = await gameAgainst(server, "Cy");
  const theirs = await gameAgainst(server, "Di");
  const won = await gameAgainst(server, "<i>Ed</i>");
  const deleted = await gameAgainst(server, "Flo");
  for (const room of [urgent, calm, theirs, won, deleted]) await playIn(ann, room);
  for (let count = 0; count < 2; count++) await go(ann, `/r/${await server.newRoom()}`);
  await go(ann, "/");
  // All this happens while Ann is away.
  await reply(server, urgent, [0, 0]);
  await reply(server, calm, [0, 0]);
  await server.command(won, { type: "resign" });
  await server.command(deleted, { type: "delete" });

  const requests = [];
  ann.page.on("request", (request) => requests.push(new URL(request.url()).pathname));
  await ann.page.reload();
  const first = ["Your move against Ben", "Your move against Cy", "Waiting for Di", "You won against <i>Ed</i>"];
  await listShows(ann, [...first, "Free board", "Free board"]);
  assert.deepEqual(
    requests.filter((path) => /glances|rooms/.test(path)),
    ["/api/v1/glances"],
  );
  await ann.sees(/(3 days|2 days 23 h) left/);
  await ann.sees("resign");
  const top = async (selector) => (await ann.page.locator(selector).boundingBox()).y;
  assert.ok((await top("#recent")) < (await top("#new-board")));
  await ann.button("Show all 7").click();
  await ann.sees("This room is gone");
  await ann.isAccessible();

  await server.kill();
  await ann.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await ann.sees("does not say how your games stand");
  assert.equal(await ann.page.getByText("Your move").count(), 0);
  await ann.sees("Against Ben");
});

scene("no game that waits for me is held back", async ({ server, visit }) => {
  const ann = await visit("/");
  for (let count = 0; count < 7; count++) {
    const room = await gameAgainst(server, "Ben");
    await playIn(ann, room);
    await reply(server, room, [0, 0]);
  }
  await go(ann, "/");
  await listShows(ann, Array(7).fill("Your move against Ben"));
});

scene("a browser that keeps nothing says so, and does not use up a device's link", async ({ server, visit }) => {
  const { key } = await server.api("transfers", { secret: "a".repeat(32) });
  const ann = await visit("/healthz");
  await ann.context.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new Error("blocked");
      },
    });
  });
  await go(ann, `/#device=${key}`);
  await ann.page.getByRole("dialog").getByText("keeps nothing for this site").waitFor();
  assert.equal((await server.api("transfers/look", { key })).rooms, 0);
});

scene("another device asks, becomes me once, and keeps its own seats", async ({ server, visit }) => {
  const [onLaptop, onPhone] = [await gameAgainst(server, "Ben"), await gameAgainst(server, "Cy")];
  const laptop = await visit("/");
  const phone = await visit("/", PHONE);
  const addresses = [];
  for (const { page } of [laptop, phone]) page.on("request", (request) => addresses.push(request.url()));
  await playIn(phone, onPhone);
  await playIn(laptop, onLaptop);
  await giveName(laptop, "Ann");
  for (const room of [onLaptop, onPhone]) await reply(server, room, [0, 0]);

  await laptop.menu("Use another device");
  const link = await laptop.link(/#device=/);
  await laptop.page.getByRole("img", { name: "QR code" }).waitFor();
  await laptop.isAccessible();
  await phone.page.goto(link);
  await phone.sees("Continue as Ann");
  await phone.button("Cancel").click();
  await listShows(phone, ["Your move against Cy"]);
  // As from a home screen, where there is no address bar.
  await phone.button("Open a link").click();
  for (const pasted of ["javascript:alert(1)", link]) {
    await phone.page.getByLabel("Link", { exact: true }).fill(pasted);
    await phone.button("Open").click();
    if (pasted !== link) await phone.sees("does not start with");
  }
  await phone.button("Continue").click();
  await listShows(phone, ["Your move against Cy", "Your move against Ben"]);

  for (const room of [onLaptop, onPhone]) {
    await go(phone, `/r/${room}`);
    await phone.click("F5");
    await eventually(async () => assert.equal((await server.view(room)).position.moves, 3));
    assert.equal((await server.view(room)).contest.seats[0].person.name, "Ann");
  }
  // The first device is still Ann too.
  await reply(server, onLaptop, [1, 0]);
  await laptop.press("Escape");
  await laptop.sees("Your move");

  const latecomer = await visit(link);
  await latecomer.sees("has been used");
  const secret = await laptop.page.evaluate(() => JSON.parse(localStorage["boardroom.secret"]));
  const sent = addresses.map((address) => address.split("#")[0]).join() + server.printed;
  assert.ok(!sent.includes(secret) && !sent.includes(link.split("=")[1]));
});

scene("two devices that swap links each keep their own seat in a game between them", async ({ visit }) => {
  const { ann, ben, room } = await annAndBen(visit);
  for (const [giver, taker] of [
    [ann, ben],
    [ben, ann],
  ]) {
    await go(giver, "/");
    await giver.button("Use another device").click();
    await taker.page.goto(await giver.link(/#device=/));
    await Promise.all([taker.page.waitForEvent("load"), taker.button("Continue").click()]);
  }
  for (const visitor of [ann, ben]) await go(visitor, `/r/${room}`);
  await ann.sees("Black, you");
  await ben.sees("White, you");
});

scene("a host whose browser forgets comes back by their link, and a player by the host's", async ({ visit }) => {
  const { ann, ben, room } = await annAndBen(visit);
  const makeLink = async () => {
    await ann.menu("Keep a host's link");
    await ann.button("Make a link").click();
    const link = await ann.link(/#host=/);
    await ann.isAccessible();
    await ann.press("Escape");
    return link;
  };
  const [replaced, hostLink] = [await makeLink(), await makeLink()];
  // Only looking spoils nothing.
  await ann.menu("Keep a host's link");
  await ann.press("Escape");
  await ann.say("bye");
  await ben.sees("bye");
  await ann.page.close();

  const annAgain = await visit(replaced);
  await annAgain.button("I am Ann: take my seat too").click();
  await annAgain.sees("no longer makes anyone the host");
  await annAgain.page.goto(hostLink);
  await annAgain.button("I am Ann: take my seat too").click();
  await annAgain.sees("You are now the host");
  assert.ok(annAgain.page.url().endsWith(room));
  assert.ok(await annAgain.page.getByLabel("What is your name?").isHidden());
  await annAgain.click("H7");
  await ben.sees("Your move");

  await ben.page.close();
  await annAgain.sees("Nobody else");
  await annAgain.button("Invite").click();
  await annAgain.page.getByRole("button", { name: "Ben is away" }).click();
  const seatLink = await annAgain.link(/#seat=/);
  const benAgain = await visit(`/r/${room}`);
  await benAgain.sees("Are you Ben? Ask the host");
  await benAgain.page.goto(seatLink);
  await benAgain.button("I am Ben").click();
  await benAgain.sees("Your move");
  await annAgain.press("Escape");

  await annAgain.menu("Hand the room over");
  await annAgain.button("Ben").click();
  await annAgain.button("Hand over").click();
  await benAgain.sees("You are now the host");
  await annAgain.sees("Someone else is now the host");
});

scene("the owner sees every room, and gives a host's link for any", async ({ server, visit }) => {
  const room = await gameAgainst(server, "Ben");
  await server.command(room, { type: "rename", title: "<b>Final</b>" });
  for (let count = 0; count < 50; count++) await server.newRoom();
  const owner = await visit(server.ownerPath());
  await owner.button("All rooms on this server").waitFor();
  await go(owner, "/#owner=an-old-key-that-was-replaced");
  await owner.sees("no longer the owner's link");
  await owner.button("All rooms on this server").click();
  await owner.sees("51 rooms");
  await owner.button("Show more").click();
  const row = owner.page.getByRole("listitem").filter({ hasText: "<b>Final</b>" });
  await row.waitFor();
  await owner.isAccessible();
  await row.getByRole("button").click();

  const ben = await visit(await owner.link(/#host=/));
  await ben.button("I am Ben: take my seat too").click();
  await ben.sees("You are now the host");
  assert.equal((await server.view(room)).you.role, "player");
  await owner.page.getByRole("link", { name: "Use it in this browser" }).click();
  await owner.button("Only be the host").click();
  await owner.sees("You are now the host");
});

scene("the terminal takes a device's link, lists my games, and has my name", async ({ server, visit, t }) => {
  const days = { clock: { system: "absolute", main: 3 * DAY } };
  const [inBrowser, inTerminal] = [await gameAgainst(server, "Ben", days), await gameAgainst(server, "Cy")];
  const terminal = new Terminal();
  t.after(() => terminal.dispose());
  await terminal.run(`join ${server.url}/r/${inTerminal}`);
  await terminal.sees("What is your name?");
  terminal.enter("E5");
  await terminal.sees("White to move");
  terminal.enter(":name Annie");
  await terminal.sees("Annie");
  assert.ok(!terminal.screen().includes("What is your name?"));
  terminal.press("C-c");

  const ann = await visit(server.url);
  await playIn(ann, inBrowser);
  await reply(server, inBrowser, [0, 0]);
  await ann.menu("Use another device");
  const link = await ann.link(/#device=/);
  terminal.enter(`clear; boardroom join '${link}'`);
  await terminal.sees("[y/N]");
  terminal.enter("");
  await terminal.sees("still unused");
  terminal.enter(`clear; boardroom join '${link}'`);
  await eventually(() => assert.match(terminal.screen(), /\[y\/N\]\s*$/));
  terminal.enter("y");
  await terminal.sees(/Your games\n▸ Your move against Ben +Gomoku · (3 days|2 days 23 h) left.*\n +Waiting for Cy/);
  terminal.press("Enter");
  await terminal.sees("Annie (you)");
  terminal.enter("F5");
  await terminal.sees("White to move");
  terminal.press("C-c");

  await server.kill();
  await terminal.run("play");
  await terminal.sees("No answer from its server");
});

scene(
  "the terminal at the server's own computer invites by the address that others can reach",
  async ({ server, t }) => {
    const terminal = new Terminal();
    t.after(() => terminal.dispose());
    await terminal.run(`play gomoku --server ${server.url}`);
    await terminal.sees("send them https://club.test/r/");
    await server.restart([]);
    terminal.enter(":invite");
    await terminal.sees("only on this computer");
  },
  { flags: ["--public-url", "https://club.test"] },
);

scene("the terminal takes a host's link and a seat's link", async ({ server, t }) => {
  const room = await gameAgainst(server, "Ben");
  const key = "k".repeat(32);
  await server.command(room, { type: "keep_host", key });
  await server.command(room, { type: "keep_seat", key });
  const [bySeat, byHost] = [new Terminal(), new Terminal()];
  t.after(() => Promise.all([bySeat.dispose(), byHost.dispose()]));
  byHost.enter(`boardroom join '${server.url}/r/${room}#host=${key}'`);
  await byHost.sees("present host?");
  byHost.enter("y");
  await byHost.sees("Are you Ben");
  byHost.enter("n");
  await eventually(async () => assert.equal((await server.view(room)).you.role, "player"));
  await bySeat.run(`join '${server.url}/r/${room}#seat=${key}'`);
  await bySeat.sees("Ben (you)");
});
