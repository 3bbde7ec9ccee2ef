// The list of games, the latest round first. Here an organiser types in and corrects results.

import { byId, html, whenChanged } from "../lib/dom.js";
import { labelled, numberInput } from "../lib/form.js";
import { icon } from "../lib/icons.js";
import { listText, text } from "../lib/text.js";
import { printDialog } from "../shell/print.js";
import { boardDialog, titleOf } from "./board-dialog.js";
import { button, keptList, nameAndRank } from "./controls.js";
import { changePairing } from "./pairing.js";
import { termsOf } from "./tile.js";

/** @import { ClubBoard, ClubView, Color, Tournament } from "../../protocol.js" */
/** @import { Sender } from "./sender.js" */

/**
 * A line of the list. Each has all that it is drawn from.
 * @typedef {{ board: ClubBoard, names: unknown } | { heading: string, round?: number, of?: number, isLatest?: boolean }
 *   | { note: string, round: number }} Line
 */

/** @param {Sender} club */
export function results(club) {
  /** @param {{ line: Line }} item */
  function drawLine({ line }) {
    if ("board" in line) return boardLine(club, line.board);
    if ("note" in line) return html("li", { class: "quiet" }, line.note);
    const tools = line.round ? roundTools(club, line.round, line.isLatest === true) : [];
    return html("li", { class: "heading" }, html("h2", {}, line.heading), ...tools);
  }
  const drawList = keptList(byId("result-list", HTMLElement), drawLine);
  /** @type {(...parts: unknown[]) => void} */
  const draw = whenChanged(() => {
    const { organiser } = club.view.me;
    drawList(linesOf(club).map((line) => ({ line, organiser })));
  });
  return (/** @type {ClubView} */ view) =>
    draw(view.boards, view.members, view.club, view.standings, view.me.organiser);
}

/**
 * @param {Sender} club
 * @returns {Line[]}
 */
function linesOf(club) {
  const { boards, club: info } = club.view;
  const { tournament } = info;
  /** @param {ClubBoard} board */
  const lineOf = (board) => ({
    board,
    names: [club.member(board.black), club.member(board.white)].map((it) => [it?.name, it?.rank]),
  });
  /** @type {Line[]} */
  const lines = [];
  for (let round = tournament?.round ?? 0; tournament && round > 0; round--) {
    const heading = text("page-club-round-of", { title: tournament.title, round });
    lines.push({ heading, round, of: tournament.number, isLatest: round === tournament.round && !tournament.over });
    const own = boards.filter((board) => board.tournament === tournament.number && board.round === round);
    lines.push(...own.sort((one, other) => one.number - other.number).map(lineOf));
    const byes = tournament.byes[round - 1].map((member) => club.nameOf(member));
    if (byes.length > 0) lines.push({ note: text("page-club-no-opponent", { names: listText(byes) }), round });
    if (tournament.game === "mines") lines.push({ note: raceText(club, round), round });
  }
  const others = boards.filter(({ round }) => round === null).reverse();
  if (others.length === 0) return lines;
  const otherLines = [{ heading: text("page-club-other-games") }, ...others.map(lineOf)];
  return info.competing ? [...lines, ...otherLines] : [...otherLines, ...lines];
}

/**
 * Who took part in a finished race, the best first.
 * @param {Sender} club
 * @param {number} round
 */
function placesIn(club, round) {
  const places = club.view.standings.map(({ member, rounds }) => ({ member, place: Number(rounds[round - 1]) }));
  return places.filter(({ place }) => place > 0).sort((one, other) => one.place - other.place);
}

/**
 * @param {Sender} club
 * @param {number} round
 */
function raceText(club, round) {
  const places = placesIn(club, round);
  if (places.length === 0) return text("page-club-race-on");
  return listText(places.map(({ member, place }) => text("page-club-placed", { place, name: club.nameOf(member) })));
}

/**
 * @param {Sender} club
 * @param {number} round
 * @param {boolean} isLatest
 */
function roundTools(club, round, isLatest) {
  const { me, club: info } = club.view;
  const { number, races } = /** @type {Tournament} */ (info.tournament);
  const race = races[round - 1];
  if (race) {
    const open = html("a", { class: "button", href: club.linkTo(race) }, text("page-club-open"));
    return me.organiser
      ? [open, button(text("page-club-correct-places"), () => correctPlaces(club, round, race))]
      : [open];
  }
  const path = `clubs/${club.session.id}/print?sheet=pairings&tournament=${number}&round=${round}`;
  const tools = [button(text("page-print"), () => printDialog(text("page-club-print-pairings"), path))];
  if (me.organiser && isLatest) tools.push(button(text("page-club-change-pairing"), () => changePairing(club)));
  return tools;
}

/**
 * @param {Sender} club
 * @param {number} round
 * @param {string} watch_id
 */
function correctPlaces(club, round, watch_id) {
  const places = placesIn(club, round);
  const inputs = places.map(({ place }) => numberInput(place, 1, places.length));
  const fields = places.map(({ member }, index) => labelled(club.nameOf(member), inputs[index]));
  club.form(
    text("page-club-correct-places"),
    [html("div", { class: "fields" }, ...fields)],
    text("page-name-save"),
    () => [
      {
        type: "set_places",
        watch_id,
        places: places.map(({ member }, index) => [member, inputs[index].valueAsNumber]),
      },
    ],
  );
}

/**
 * @param {Sender} club
 * @param {ClubBoard} board
 */
function boardLine(club, board) {
  /** @param {Color} color */
  const player = (color) => {
    const style = board.outcome?.winner === color ? "player has-won" : "player";
    return html(
      "span",
      { class: style },
      html("i", { class: `stone ${color}` }),
      nameAndRank(club.member(board[color])),
    );
  };
  const standing = html(
    "span",
    { class: "result" },
    board.result ?? text("page-club-in-play"),
    board.komi === null ? "" : " · ",
    html("small", {}, termsOf(board)),
  );
  const content = [html("b", {}, String(board.number)), player("black"), player("white"), standing];
  const href = board.watch_id && club.linkTo(board.watch_id);
  const line = html(
    "li",
    { class: "board-line" },
    href ? html("a", { href }, ...content) : html("div", {}, ...content),
  );
  if (club.view.me.organiser) {
    const label = text("page-club-result-of", { board: titleOf(club, board) });
    const edit = html(
      "button",
      { type: "button", class: "icon-button", "aria-label": label, title: label },
      icon("edit"),
    );
    edit.addEventListener("click", () => boardDialog(club, board));
    line.append(edit);
  }
  return line;
}
