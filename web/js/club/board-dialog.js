// What an organiser can do about one board: step into it, set its result, or pair it otherwise.

import { ask, showDialog } from "../lib/dialogs.js";
import { html } from "../lib/dom.js";
import { labelled } from "../lib/form.js";
import { text } from "../lib/text.js";
import { canGather } from "../session/calls.js";
import { choice } from "./controls.js";
import { changePairing } from "./pairing.js";

/** @import { ClubBoard, Color } from "../../protocol.js" */
/** @import { Sender } from "./sender.js" */

/**
 * @param {Sender} club
 * @param {ClubBoard} board
 */
export function titleOf(club, { number, black, white }) {
  return text("page-club-board-title", { number, black: club.nameOf(black), white: club.nameOf(white) });
}

/**
 * @param {Sender} club
 * @param {ClubBoard} board
 */
export function boardDialog(club, board) {
  const { id, watch_id } = board;
  const others = [];
  if (watch_id) {
    others.push(choice(text("page-club-step-in"), () => location.assign(club.linkTo(watch_id))));
  }
  if (watch_id && canGather(club.view.actions)) {
    others.push(choice(text("page-everyone-here"), () => club.send({ type: "gather", watch_id })));
  }
  const { tournament } = club.view.club;
  const isInOpenRound = tournament?.number === board.tournament && tournament.round === board.round && !tournament.over;
  if (isInOpenRound && !board.begun && (!board.over || board.outcome?.reason === "forfeit")) {
    others.push(choice(text("page-club-change-pairing"), () => changePairing(club, board)));
  }
  if (board.round === null && !board.over) {
    others.push(choice(text("page-club-call-off"), () => callOff(club, id)));
  }
  if (!watch_id && board.over) {
    others.push(choice(text("page-club-clear-result"), () => club.send({ type: "clear_result", board: id })));
  }
  showDialog(
    titleOf(club, board),
    html("div", { class: "choices", hidden: others.length === 0 }, ...others),
    html("h3", {}, board.result ? text("page-club-correct-result", { result: board.result }) : text("page-set-result")),
    html("div", { class: "result-choices" }, ...resultChoices(club, board)),
  );
}

/**
 * @param {Sender} club
 * @param {ClubBoard} board
 */
function resultChoices(club, board) {
  /** @type {(label: string, winner: Color | null, forfeit: boolean) => HTMLElement} */
  const result = (label, winner, forfeit) => choice(label, () => setResult(club, board, label, winner, forfeit));
  const [black, white] = [board.black, board.white].map((member) => club.nameOf(member));
  const choices = [
    result(text("page-club-name-won", { name: black }), "black", false),
    result(text("page-club-name-won", { name: white }), "white", false),
    result(text("page-club-name-forfeits", { name: white }), "black", true),
    result(text("page-club-name-forfeits", { name: black }), "white", true),
    result(text("page-club-draw"), null, false),
    result(text("page-club-both-forfeit"), null, true),
  ];
  if (board.game === "othello") {
    const byDiscs = choice(text("page-club-by-discs"), () => askForDiscs(club, board));
    byDiscs.classList.add("primary");
    choices.unshift(byDiscs);
  }
  for (const element of choices) element.classList.add("button");
  return choices;
}

/**
 * Asks first if that ends a game, or if whoever forfeits may have gone home and should not be paired again.
 * @param {Sender} club
 * @param {ClubBoard} board
 * @param {string} label
 * @param {Color | null} winner
 * @param {boolean} forfeit
 */
async function setResult(club, board, label, winner, forfeit) {
  const { tournament } = club.view.club;
  const isPairedAgain = tournament?.number === board.tournament && tournament.round !== tournament.rounds;
  const losers =
    forfeit && isPairedAgain ? [board.black, board.white].filter((id) => !winner || id !== board[winner]) : [];
  const absent = losers.filter((id) => club.member(id)?.attendance === "playing");
  const endsGame = board.watch_id !== null && !board.over;
  let withdraws = false;
  if (endsGame || absent.length > 0) {
    const answers = [{ label, value: false }];
    if (absent.length > 0) answers.unshift({ label: text("page-club-and-withdraw"), value: true });
    const meaning = absent.length > 0 ? text("page-club-forfeit-meaning") : text("page-club-ends-game");
    const answer = await ask(titleOf(club, board), meaning, ...answers);
    if (answer === undefined) return;
    withdraws = answer;
  }
  for (const member of withdraws ? absent : []) club.send({ type: "attend", member, attendance: "withdrawn" });
  club.send({ type: "set_result", board: board.id, winner, forfeit });
}

/**
 * @param {Sender} club
 * @param {ClubBoard} board
 */
export function askForDiscs(club, board) {
  const [black, white] = [0, 1].map(() => html("input", { type: "number", min: 0, required: true }));
  const fields = [labelled(club.nameOf(board.black), black), labelled(club.nameOf(board.white), white)];
  const content = [html("div", { class: "fields" }, ...fields)];
  if (board.watch_id !== null && !board.over)
    content.push(html("div", { class: "quiet" }, text("page-club-ends-game")));
  club.form(text("page-club-by-discs"), content, text("page-set-result"), () => [
    { type: "set_discs", board: board.id, discs: [black.valueAsNumber, white.valueAsNumber] },
  ]);
  black.focus();
}

/**
 * @param {Sender} club
 * @param {number} [board] Without one, it is for every game outside a tournament.
 */
export async function callOff(club, board) {
  const label = board ? text("page-club-call-off") : text("page-club-call-off-all");
  const isSure = await ask(label, text("page-club-call-off-meaning"), { label, value: true });
  if (isSure) club.send({ type: "call_off", board });
}
