// What was done without a link, and what the page says of it afterwards.
import assert from "node:assert/strict";
import { goAgainstApi } from "./support/games.js";
import { scenes } from "./support/scene.js";
import { eventually } from "./support/server.js";
import { Terminal } from "./support/terminal.js";

const scene = scenes();

const set = (point, cell) => ({ type: "set", point, cell });

/** A visitor whose link can be cut while the server stays up. */
async function visitByLink(visit, room) {
  const visitor = await visit("/");
  let isCut = false;
  let socket;
  await visitor.page.routeWebSocket(/socket/, (route) => {
    if (isCut) {
      route.close();
      return;
    }
    socket = route;
    route.connectToServer();
  });
  await visitor.page.goto(new URL(`/r/${room}`, visitor.page.url()).href);
  await visitor.inRoom();
  /** Runs `act` while the link is down. */
  visitor.offline = async (act) => {
    isCut = true;
    await socket.close();
    await visitor.sees("Reconnecting");
    await act();
    isCut = false;
    await visitor.page.getByText("Reconnecting").waitFor({ state: "hidden" });
  };
  return visitor;
}

scene("an undo is for the edit that it followed, and takes back no older one", async ({ server, visit }) => {
  const room = await server.newRoom(5);
  const ann = await visitByLink(visit, room);
  await ann.click("A5");
  await ann.sees("Move 1");
  await server.command(room, set([2, 2], "white"));
  await ann.seesStones("A5 black", "C3 white");
  await ann.offline(async () => {
    await server.command(room, set([2, 2], "empty"));
    await ann.click("C3");
    await ann.button("Undo my last edit").click();
    await ann.seesStones("A5 black", "C3 white");
  });
  await ann.sees("Nothing was undone");
  await ann.seesStones("A5 black");
  await ann.button("Undo my last edit").click();
  await ann.seesStones();
});

scene(
  "a stone, a drag or a clear made offline leaves a friend's newer stone, and says so",
  async ({ server, visit }) => {
    const room = await server.newRoom(5);
    await server.command(room, set([0, 0], "white"));
    const ann = await visitByLink(visit, room);
    await ann.offline(async () => {
      await server.command(room, set([2, 2], "white"));
      await server.command(room, set([4, 4], "black"));
      await ann.click("C3");
      await ann.drag("A5", "E1");
      await ann.menu("Clear the board");
    });
    await ann.sees("3 changes of yours were not made. Someone has put a stone on C3 meanwhile");
    await ann.seesStones("A5 white", "C3 white", "E1 black");
    await ann.isAccessible();
  },
);

scene("stones that a lock refused are counted, and can be kept as a line of one's own", async ({ server, visit }) => {
  const room = await server.newRoom(5);
  const ann = await visitByLink(visit, room);
  await ann.offline(async () => {
    await ann.click("A1", "B1", "C1");
    await server.command(room, { type: "lock" });
  });
  await ann.sees("3 changes of yours were not made. The host has locked the board.");
  await ann.seesStones();
  await ann.button("Try alone").click();
  await ann.sees("Black played C1");
  await ann.seesStones("A1 black", "B1 white", "C1 black");
  assert.equal((await server.view(room)).position.moves, 0);
});

scene("rejoining offline does not pass an old position off as the present one", async ({ server, visit }) => {
  const room = await server.newRoom(5);
  for (const column of [0, 1]) await server.command(room, set([column, 0], "black"));
  const ann = await visitByLink(visit, room);
  await ann.button("One step back").click();
  await ann.seesStones("A5 black");
  await ann.offline(async () => {
    await ann.button("Rejoin").click();
    await ann.page.locator("#alone").getByText("This is not the present position.").waitFor();
    await ann.click("E1");
  });
  await ann.seesStones("A5 black", "B5 black");
  assert.equal(await ann.page.locator("#alone").isVisible(), false);
});

scene("with the server down, a clock stands and a download says that it failed", async ({ server, visit, t }) => {
  const { room, black } = await goAgainstApi(server, visit, undefined, { clock: { system: "absolute", main: 9 } });
  const terminal = new Terminal();
  t.after(() => terminal.dispose());
  await terminal.run(`join ${server.url}/r/${room}`);
  await black.click("E5");
  await black.page.locator(".clock.urgent").waitFor();
  await server.kill();
  await black.sees("The clock is shown as it last stood.");
  await terminal.sees("Reconnecting");
  const shown = async () => [await black.page.getByRole("timer").allTextContents(), terminal.screen()];
  const before = await shown();
  await black.menu("Download as SGF");
  await black.sees("That did not download");
  await black.page.waitForTimeout(1500);
  assert.deepEqual(await shown(), before);
  assert.equal(await black.page.locator(".clock.urgent").count(), 0);
});

scene("a win that was made offline and never shown reaches the best times", async ({ server, visit }) => {
  const { id: room } = await server.api("rooms", {
    game: "mines",
    mode: "coop",
    width: 3,
    height: 1,
    mines: 1,
    opening: false,
  });
  const ann = await visitByLink(visit, room);
  // With its middle open, this board has a mine at one end. Each game is an even chance.
  await eventually(async () => {
    await ann.page.locator("#tile-1-0").click();
    await ann.sees("1 safe cell to go");
    await ann.offline(async () => {
      await ann.page.locator("#tile-0-0").click();
      await ann.button("New game").click();
      await ann.page.getByRole("dialog").getByRole("button", { name: "New game" }).click();
    });
    await ann.sees("The first click is safe");
    await ann.menu("My results");
    const times = await ann.page.getByRole("dialog").textContent();
    await ann.press("Escape");
    assert.match(times, /3 × 1, 1 mine/);
  }, 150_000);
});

scene("the terminal's undo and stones are guarded too", async ({ server, t }) => {
  const room = await server.newRoom(5);
  const terminal = new Terminal();
  t.after(() => terminal.dispose());
  await terminal.run(`join ${server.url}/r/${room}`);
  terminal.enter("a5");
  await terminal.sees("Black played A5");
  await server.command(room, set([2, 2], "white"));
  await terminal.sees("White played C3");
  // The server comes back on another port first, where the terminal cannot hear what happens.
  const { port } = server;
  await server.kill();
  await terminal.sees("Reconnecting");
  for (const line of ["c3", "undo", "black e1"]) terminal.enter(line);
  await terminal.sees("3 kept to be sent");
  server.port = 0;
  await server.start();
  await server.command(room, set([2, 2], "empty"));
  await server.command(room, set([4, 4], "white"));
  await server.kill();
  server.port = port;
  await server.start();
  await terminal.sees("2 of your changes were not made.");
  assert.deepEqual((await server.view(room)).rows, ["B....", ".....", ".....", ".....", "....W"]);
});

scene("a pupil's offline stone does not land where the teacher has gone since", async ({ server, visit }) => {
  const room = await server.openRecord("(;SZ[9];B[ee];W[cc];B[gg];W[cg])");
  await server.command(room, { type: "show", at: 2 });
  const pupil = await visitByLink(visit, room);
  await pupil.offline(async () => {
    await pupil.click("D3");
    await pupil.openPanel("Mark");
    await pupil.click("D3");
    await server.command(room, { type: "show", at: 3 });
  });
  await pupil.sees("2 changes of yours were not made. Someone has taken the board to another position");
  await pupil.button("Try alone").click();
  await pupil.seesStones("E5 black", "C7 white", "D3 black");
  await pupil.page.getByRole("gridcell", { name: /D3 black.*triangle/ }).waitFor();
  await pupil.button("Rejoin").click();
  await pupil.seesStones("E5 black", "C7 white", "G3 black");
  await pupil.offline(async () => {
    await pupil.click("A9");
    await server.command(room, { type: "mark", point: [0, 0], shape: "circle" });
  });
  await pupil.sees("Someone has marked A9 meanwhile");
  assert.match(await server.sgf(room), /;B\[gg\]CR\[aa\];W\[cg\]\)$/);
});

scene("a move that the referee cannot judge offline is said not to be made", async ({ server, visit }) => {
  const { id: room } = await server.api("rooms", { game: "go", width: 9, seat: "white" });
  const ann = await visitByLink(visit, room);
  await ann.button("Try moves").click();
  await ann.sees("Only you see this.");
  await ann.offline(async () => {
    await ann.click("C3", "D4");
    await ann.sees("That move was not made.");
  });
  await ann.seesStones("C3 black");
});
