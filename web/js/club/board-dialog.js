// What an organiser can do about one board: step into it, set its result, or pair it otherwise.

import { ask, showDialog } from "../lib/dialogs.js";
import { html } from "../lib/dom.js";
import { labelled } from "../lib/form.js";
import { text } from "../lib/text.js";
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
    others.push(choice(text("page-everyone-here"), () => club.send({ type: "gather", watch_id })));
  }
  if (board.round !== null && !board.begun && !board.over) {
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
  const result = (label, winner, forfeit) =>
    choice(label, async () => {
      const endsGame = board.watch_id !== null && !board.over;
      if (endsGame && !(await ask(titleOf(club, board), text("page-club-ends-game"), { label, value: true }))) return;
      club.send({ type: "set_result", board: board.id, winner, forfeit });
    });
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
 * @param {Sender} club
 * @param {ClubBoard} board
 */
function askForDiscs(club, board) {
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
