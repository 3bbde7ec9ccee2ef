// A club's evening and a class, as their hosts and members go through them.

import assert from "node:assert/strict";
import { HOST, PHONE } from "./support/browser.js";
import { Member, countActions, joinClub, startClub } from "./support/club.js";
import { printToPdf } from "./support/pdf.js";
import { CORNERS } from "./support/problems.js";
import { scenes } from "./support/scene.js";
import { eventually } from "./support/server.js";
import { Terminal } from "./support/terminal.js";

const scene = scenes();

const SMALL_GO = { game: "go", width: 9 };

/** Each is a browser of their own, so the host's page sees that they are here. */
async function joinAll(visit, club, names) {
  const members = [];
  for (const name of names) members.push(await joinClub(visit, club, name));
  return members;
}

async function pairTwo(host) {
  await host.button("Pair two").click();
  await host.page.getByLabel("Size").selectOption({ label: "9 × 9" });
  await host.page.getByText("Options").click();
  await host.page.getByLabel("Clock").selectOption({ label: "Absolute" });
  await host.button("Start the game").click();
}

async function backToClub(visitor) {
  await visitor.page.getByRole("link", { name: "Club", exact: true }).click();
  await visitor.inClub();
}

scene("an evening of ten players and four rounds takes its host at most 20 actions", async ({ server, visit, t }) => {
  const host = await visit("/");
  const actions = await countActions(host);
  const club = await startClub(host, "Tuesdays");
  await host.page.locator("#welcome").getByRole("img", { name: /QR/ }).waitFor();
  const ann = await joinClub(visit, club, "<b>=Ann", "5k");
  const others = [];
  for (let number = 1; number < 10; number++) others.push(await Member.join(server, club, `P${number}`, `${number}k`));
  await host.sees("10 members");

  await host.button("Tournament").click();
  await host.page.getByLabel("System").selectOption({ label: "McMahon" });
  await host.page.getByLabel("Size").selectOption({ label: "13 × 13" });
  await host.page.getByText("Options").click();
  await host.page.getByLabel("Handicap by rank").selectOption({ label: "Difference less 1" });
  await host.page.getByLabel("Clock").selectOption({ label: "Absolute" });
  await host.sees("Players: 10 of 10");
  await host.isAccessible();
  await host.button("Make the tournament").click();

  for (let round = 1; round <= 4; round++) {
    await host.button(`Start round ${round}`).click();
    await ann.sees(`Round ${round}, board`);
    await ann.inRoom();
    await host.sees(`Round ${round} of 4: 5 games to go`);
    // Ann's opponent gives up, and so does one player on each other board.
    const rooms = await Promise.all(others.map((member) => member.room()));
    for (const room of new Set(rooms)) await others[rooms.indexOf(room)].send(room, { type: "resign" });
  }
  await ann.sees("Tournament 1 is over");
  await host.page.locator("#standings").getByText("<b>=Ann").first().waitFor();
  await host.isAccessible();
  const { name, content } = await host.download(() => host.button("Download").click());
  assert.equal(name, "Tuesdays.zip");
  const paths = new Set(content.toString("latin1").match(/round-0\d\/.*?\.sgf|\w+\.(csv|h9)/g));
  assert.equal(paths.size, 20 + 3);

  await host.button("Print").click();
  await host.context.addInitScript(() => (window.print = () => {}));
  const [sheet] = await Promise.all([
    host.context.waitForEvent("page"),
    host.page.getByRole("dialog").getByRole("button", { name: "Print" }).click(),
  ]);
  await sheet.getByText("<b>=Ann").waitFor();
  assert.equal((await printToPdf(sheet)).pages, 1);
  t.diagnostic(`The host took ${actions.count} actions.`);
  assert.ok(actions.count >= 12 && actions.count <= 20, `${actions.count} actions`);
});

scene("twelve children are in six games after at most four actions", async ({ visit, t }) => {
  const teacher = await visit("/");
  const actions = await countActions(teacher);
  const club = await startClub(teacher);
  const children = await joinAll(visit, club, [..."ABCDEFGHIJKL"]);
  await teacher.sees("12 members are here");
  await teacher.button("Pair everyone").click();
  await teacher.page.getByLabel("Game").selectOption({ label: "Capture Go" });
  await teacher.button("Start the games").click();

  const rooms = await Promise.all(children.map((child) => child.inRoom()));
  assert.equal(new Set(rooms).size, 6);
  await teacher.sees("6 games are being played");
  t.diagnostic(`The teacher took ${actions.count} actions.`);
  assert.ok(actions.count >= 3 && actions.count <= 4, `${actions.count} actions`);

  await teacher.isAccessible();
  await teacher.menu("Show on a projector");
  await eventually(async () => {
    const { scrollHeight, clientHeight } = await teacher.page.locator("#boards").evaluate((it) => ({
      scrollHeight: it.scrollHeight,
      clientHeight: it.clientHeight,
    }));
    assert.equal(scrollHeight, clientHeight);
  });
});

scene("the host steps into a game from the wall, and calls everyone to a lesson and back", async ({ visit }) => {
  const host = await visit("/");
  const club = await startClub(host);
  const [ann, ben] = await joinAll(visit, club, ["Ann", "Ben"]);
  await ben.isAccessible();
  await pairTwo(host);
  const game = await ann.inRoom();
  await ann.tap("C3");
  await ben.seesStones("C3 black");
  await ben.tap("G7");
  await host.page.locator('#wall [data-moves="2"]').waitFor();

  await host.page.getByRole("link", { name: "Board 1: Ann vs Ben" }).click();
  await host.button("Pause").click();
  await ann.sees("The game is paused");
  await host.button("Take back").click();
  await ben.seesStones("C3 black");
  await ben.sees("An organiser took a move back.");
  await host.button("White +2 min").click();
  await ann.sees(/^1[12]:\d\d$/);
  await host.openPanel("Mark");
  await host.click("E5");
  await ben.page.getByRole("gridcell", { name: /^E5 .*triangle/ }).waitFor();
  await host.isAccessible();
  await host.button("Go on playing").click();

  await backToClub(host);
  await host.button("Everyone here").click();
  await host.button("A new board: 13 × 13").click();
  await ann.sees("A lesson is on here.");
  await host.inRoom();
  await host.click("K10");
  await ben.seesStones("K10 black");
  // Someone who comes now gives their name first.
  const cem = await visit(`/c/${club}`, PHONE);
  await cem.page.getByLabel("What is your name?").fill("Cem");
  await cem.press("Enter");
  await cem.seesStones("K10 black");

  await backToClub(ben);
  await host.button("Call again").click();
  await ben.seesStones("K10 black");

  await host.button("Let everyone go").click();
  await cem.inClub();
  await ben.seesStones("C3 black");
  assert.equal(await ben.inRoom(), game);
  await host.button("Result and more for board 1").click();
  await host.button("Ann forfeits").click();
  await host.page.getByRole("dialog").last().getByRole("button", { name: "Ann forfeits" }).click();
  await ann.sees("White wins by forfeit");
  await cem.sees("Ben won by forfeit");
});

scene("a class is pasted in, a pupil gets a tablet, and problems show progress by name", async ({ server, visit }) => {
  const teacher = await visit("/");
  const club = await startClub(teacher, "4B");
  await teacher.choose("People");
  await teacher.button("Add people").click();
  await teacher.page.getByLabel("Names").fill("Name\tRank\nMia\t30x");
  await teacher.button("Add").click();
  await teacher.sees("Line 2: “30x” is not a rank.");
  await teacher.page.getByLabel("Names").fill("Name\tRank\nMia\t30k\nNoah\t");
  await teacher.button("Add").click();
  await teacher.page.getByLabel("Newcomers can join").uncheck();
  await teacher.button("Change Mia").click();
  await teacher.isAccessible();
  await teacher.button("Put on a new device").click();
  const link = new URL(await teacher.link(/#member=/));
  await teacher.press("Escape");

  const mia = await visit(`http://${HOST}:${server.port}${link.pathname}${link.hash}`, PHONE);
  await mia.page.getByRole("dialog").getByRole("button", { name: /Mia/ }).tap();
  await mia.sees("You are in.");

  await teacher.choose("Lessons");
  await teacher.chooseFile(() => teacher.button("Give problems").click(), "Week 3.sgf", CORNERS);
  await teacher.page.locator("#lesson-list").getByRole("button", { name: "Everyone here" }).click();
  await mia.inRoom();
  await mia.tap("A1");
  await teacher.inRoom();
  await teacher.choose("Class");
  await teacher.button("Problem 1: missed").waitFor();
  await teacher.sees("Mia");

  // A week later.
  await server.restart([]);
  await teacher.button("Let everyone go").click();
  await mia.inClub();
  await mia.page.goto(`http://${HOST}:${server.port}/`);
  await mia.page.getByRole("link", { name: /4B/ }).tap();
  await mia.sees("You are in.");
  assert.equal(await mia.inClub(), club);
});

scene("someone on the list joins by phone, and someone else goes home", async ({ server, visit }) => {
  const host = await visit("/");
  const club = await startClub(host);
  await host.choose("People");
  await host.button("Add people").click();
  await host.page.getByLabel("Names").fill("Ann 5k");
  await host.button("Add").click();
  const [ben] = await joinAll(visit, club, ["Ben"]);
  await host.sees("2 members");
  await host.button("Tournament").click();
  await host.sees("2 players have all met after 1 round");
  await host.button("Make the tournament").click();

  const ann = await joinClub(visit, club, "ann");
  await Member.join(server, club, "Ben");
  await ann.sees("Ann is on the list already");
  await host.sees("2 people have joined under names that are on the list already.");
  await host.button("The same person?").click();
  assert.ok(await host.page.getByLabel("ann (2) is Ann").isChecked());
  assert.ok(!(await host.page.getByLabel("Ben (2) is Ben").isChecked()));
  await host.isAccessible();
  await host.button("Save").click();
  await ann.page.locator("#myself").getByText("5k").waitFor();
  await host.button("Change Ben (2)").click();
  await host.page.getByLabel("In the tournament").selectOption({ label: "Sits out the next round" });
  await host.button("Save").click();

  await host.button("Start round 1").click();
  assert.equal(await ann.inRoom(), await ben.inRoom());
  await ben.page.close();
  await host.choose("Boards");
  await host.page.locator("#wall .player", { hasText: "Ben" }).getByText("away").waitFor();
  assert.equal(await host.page.locator("#wall .away:visible").count(), 1);
  await host.button("Result and more for board 1").click();
  await host.button("Ben forfeits").click();
  await host.button("Forfeit and withdraw").click();
  await host.button("Start round 2").click();
  await host.page.getByRole("link", { name: /Board 1:.*Ben \(2\)/ }).waitFor();
  assert.equal(await host.page.locator("#wall .game").count(), 1);
});

scene("a teacher sees who has no game, pairs nobody who is away, and teaches Othello", async ({ server, visit }) => {
  const teacher = await visit("/");
  const club = await startClub(teacher);
  await Member.join(server, club, "Absent");
  const [ann] = await joinAll(visit, club, ["Ann", "Ben", "Cem"]);
  await teacher.sees("3 members are here");
  await teacher.button("Pair everyone").click();
  await teacher.page.getByRole("checkbox", { name: "Ann" }).uncheck();
  await teacher.button("Start the games").click();
  await teacher.sees("Without a game: Ann");
  await ann.sees("You have no game now.");
  await teacher.button("Pair everyone").click();
  await teacher.sees("Players: 1 of 4");
  await teacher.press("Escape");

  await teacher.button("Everyone here").click();
  await teacher.button("A new board: Othello").click();
  await teacher.inRoom();
  await teacher.click("d3");
  await ann.page.getByRole("gridcell", { name: /^d3 black/ }).waitFor();
  assert.equal(await ann.page.getByText(/unfinished|Free seat/).count(), 0);
});

scene("a round robin of Othello has its discs typed in, for a real board or a room", async ({ visit }) => {
  const host = await visit("/");
  const club = await startClub(host);
  const [ann] = await joinAll(visit, club, ["Ann", "Ben"]);
  await host.choose("People");
  await host.button("Add people").click();
  await host.page.getByLabel("Names").fill("Cem");
  await host.button("Add").click();
  await host.sees("3 members");
  await host.button("Tournament").click();
  await host.page.getByLabel("System").selectOption({ label: "Round robin" });
  await host.page.getByLabel("Game").selectOption({ label: "Othello" });
  await host.button("Make the tournament").click();

  for (let round = 1; round <= 3; round++) {
    await host.button(`Start round ${round}`).click();
    await host.sees(`Round ${round}: 1 game to go`);
    await host.choose("Boards");
    await host.page.locator("#wall .game").waitFor();
    const isInRoom = await host.page.getByRole("link", { name: /^Board 1/ }).isVisible();
    if (isInRoom) await host.button("Result and more for board 1").click();
    await host.button("Enter the discs").click();
    const discs = host.page.getByRole("dialog").getByRole("spinbutton");
    await discs.first().fill("40");
    await discs.last().fill("24");
    await host.press("Enter");
  }
  // Each won as Black, lost as White and had the bye: 40 + 24 + 32 discs, and 6 times 2 points thrice.
  await ann.sees("Tournament 1 is over");
  for (const name of ["Ann", "Ben", "Cem"]) {
    await ann.page.getByRole("row", { name: new RegExp(`^1 ${name} 2 132 96 `) }).waitFor();
  }
});

scene("members challenge each other, and race in a round of Minesweeper", async ({ visit }) => {
  const host = await visit("/", PHONE);
  const club = await startClub(host);
  const [ann, ben] = await joinAll(visit, club, ["Ann", "Ben"]);
  await host.choose("People");
  await host.page.getByLabel("Members can challenge each other").check();
  await ann.choose("People");
  await ann.button("Challenge Ben").tap();
  await ann.page.getByLabel("Game").selectOption({ label: "Othello" });
  await ann.page.getByRole("dialog").getByRole("button", { name: "Challenge" }).tap();
  await ben.sees("Ann challenges you to Othello 8 × 8.");
  await ben.doubleTap(await ben.placeOf("Accept"));
  assert.equal(await ann.inRoom(), await ben.inRoom());
  await host.menu("Call off unfinished games");
  await host.page.getByRole("dialog").getByRole("button", { name: "Call off unfinished games" }).tap();

  await host.button("Tournament").tap();
  await host.page.getByLabel("Game").selectOption({ label: "Minesweeper races" });
  await host.page.getByLabel("Rounds").fill("1");
  await host.button("Make the tournament").tap();
  await host.doubleTap(await host.placeOf("Start round 1"));
  await ann.page.locator("body[data-game=mines]").waitFor();
  await ben.page.locator("body[data-game=mines]").waitFor();
  await host.choose("Boards");
  await host.page.getByRole("progressbar", { name: "Ann" }).waitFor();
  assert.equal(await host.button("Everyone here").count(), 0);
  await host.isAccessible();
});

scene("`join` takes a club's link, and its game opens in the terminal by itself", async ({ server, t }) => {
  const { id: club } = await server.api("clubs", { title: "Tuesdays" });
  const ben = await Member.join(server, club, "Ben");
  const terminal = new Terminal({ NO_COLOR: "1" });
  t.after(() => terminal.dispose());
  terminal.enter(`boardroom join ${server.url}/c/${club}`);
  await terminal.sees("Your name in Tuesdays");
  terminal.enter("Ann");
  await terminal.sees("Your rank");
  terminal.enter("strong");
  await terminal.sees("is not a rank");
  terminal.enter("5k");
  await terminal.sees("Tuesdays · Ann");

  await server.command(club, { type: "start_tournament", system: "swiss", rounds: 1, room: SMALL_GO });
  await server.command(club, { type: "pair_round" });
  await terminal.sees("Round 1, board 1");
  await ben.send(await ben.room(), { type: "resign" });
  await terminal.sees("by resignation");
  await server.command(club, { type: "club_options", challenges: true });
  const { view } = await ben.api(`clubs/${club}`);
  await ben.send(club, { type: "challenge", opponent: view.members[1].id, room: SMALL_GO });
  await terminal.sees("Ben challenges you to Go 9 × 9. Type :q");
  terminal.enter(":q");
  await terminal.sees(/1\. Ann +Points 1/);
  await server.command(club, { type: "delete" });
  await terminal.sees(/error: .*deleted/);
});
