// The parts of a room for Minesweeper.

import { enableZoom } from "../board/zoom.js";
import { showDialog } from "../lib/dialogs.js";
import { byId, html, onClick, onSubmit, whenChanged } from "../lib/dom.js";
import { downloadsAs } from "../shell/downloads.js";
import { click, listenToKeys } from "../shell/keys.js";
import { offers, takeUp } from "../shell/offers.js";
import { pointersOf } from "../shell/people.js";
import { showBestTimes } from "./best-times.js";
import { gauges } from "./gauges.js";
import { MinefieldInput } from "./input.js";
import { Minefield } from "./minefield.js";
import { Moves } from "./moves.js";
import { minesOptions } from "./options.js";
import { panel } from "./panel.js";
import { replayControls } from "./replay.js";
import { looksOf } from "./tiles-of-view.js";

/** @import { Command, MinesView, Point } from "../../protocol.js" */
/** @import { MinesSession } from "../session/session.js" */

/**
 * @param {MinesSession} session
 * @param {MinesView} firstView
 * @returns {((view: MinesView) => void)[]}
 */
export function minesParts(session, firstView) {
  const sweep = new Moves(session, firstView);
  const field = new Minefield(byId("viewport", HTMLElement));
  const hand = new MinefieldInput(field, sweep, (hasMoved) => {
    if (hasMoved) session.point(hand.point);
    session.changed();
  });
  enableZoom(field);

  /** @param {Command} command */
  const send = (command) => (command.type === "next_game" ? sweep.nextGame(command) : session.send(command));
  /** @param {Command["type"][]} types */
  function whicheverIsOffered(...types) {
    const action = sweep.view.actions.find(({ command }) => types.includes(command.type));
    if (action) takeUp(action, send);
  }
  const next = () => whicheverIsOffered("start_race", "next_game");
  const help = { h: () => whicheverIsOffered("hint"), o: () => whicheverIsOffered("odds") };
  const steps = { ",": click("back"), ".": click("forward"), home: click("first"), end: click("last") };
  listenToKeys({ n: next, f2: next, p: click("replay"), ...help, ...steps }, (event) => hand.onKey(event));

  onClick("flag-mode", () => {
    hand.tapsFlag = !hand.tapsFlag;
    byId("flag-mode", HTMLElement).setAttribute("aria-pressed", String(hand.tapsFlag));
  });
  onClick("open-options", () => changeGame(sweep));
  onClick("open-best-times", showBestTimes);
  downloadsAs(session, "mbf");
  downloadsAs(session, "mine");

  const showAdvised = whenChanged((/** @type {Point | undefined} */ point) => point && field.bringIntoSight(point));
  /** @param {MinesView} view */
  function drawField(view) {
    const { rows, opening } = sweep.forecast;
    const looks = looksOf(view, rows, [...opening, ...hand.pressed], hand.showsCursor ? hand.point : null);
    field.draw(rows[0].length, rows.length, looks, pointersOf(session, view));
    field.element.setAttribute("aria-readonly", String(!sweep.mayClick));
    showAdvised(view.advice.safe[0] ?? view.advice.mines[0] ?? view.advice.guess ?? undefined);
  }

  const drawOffers = offers(byId("mines-actions", HTMLElement), field.element, send);
  return [drawField, gauges(session), panel(session), replayControls(session), ({ actions }) => drawOffers(actions)];
}

/** @param {Moves} sweep */
function changeGame(sweep) {
  const { field, rows } = sweep.view;
  const options = minesOptions({ ...field, width: rows[0].length, height: rows.length }, "Start a new game");
  const form = html("form", {}, options.element);
  const dialog = showDialog("Change the game", form);
  onSubmit(form, () => {
    sweep.nextGame(options.value());
    dialog.close();
  });
}
