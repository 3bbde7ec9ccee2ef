// The parts of a room for Minesweeper.

import { enableZoom } from "../board/zoom.js";
import { byId, onClick } from "../lib/dom.js";
import { downloadsAs } from "../shell/downloads.js";
import { click, listenToKeys } from "../shell/keys.js";
import { offers, performAction } from "../shell/offers.js";
import { pointersOf } from "../shell/people.js";
import { adviceControls } from "./advice.js";
import { keepBestTimes, showBestTimes } from "./best-times.js";
import { changeGame } from "./change-game.js";
import { gauges } from "./gauges.js";
import { MinefieldInput } from "./input.js";
import { Minefield } from "./minefield.js";
import { Moves } from "./moves.js";
import { panel } from "./panel.js";
import { replayControls } from "./replay.js";
import { tilesOfView } from "./tiles-of-view.js";

/** @import { Command, MinesView } from "../../protocol.js" */
/** @import { MinesSession } from "../session/session.js" */

/**
 * @param {MinesSession} session
 * @param {MinesView} firstView
 * @returns {((view: MinesView) => void)[]}
 */
export function minesParts(session, firstView) {
  const moves = new Moves(session, firstView);
  const field = new Minefield(byId("viewport", HTMLElement));
  const input = new MinefieldInput(field, moves, (hasMoved) => {
    if (hasMoved) session.point(input.point);
    session.changed();
  });
  enableZoom(field);

  /** @param {Command} command */
  function send(command) {
    if (command.type === "next_game") moves.nextGame(command);
    else if (command.type === "hint") advice.ask();
    else session.send(command);
  }
  /** @param {Command["type"][]} types */
  function performIfOffered(...types) {
    const action = moves.view.actions.find(({ command }) => types.includes(command.type));
    if (action) performAction(action, send);
  }
  const next = () => performIfOffered("start_race", "next_game");
  const help = { h: () => performIfOffered("hint"), o: () => performIfOffered("odds") };
  const steps = { ",": click("back"), ".": click("forward"), home: click("first"), end: click("last") };
  listenToKeys({
    shortcuts: { n: next, f2: next, p: click("replay"), ...help, ...steps },
    onBoardKey: (event) => input.onKey(event),
  });
  keepBestTimes(session);

  onClick("flag-mode", () => {
    input.tapsFlag = !input.tapsFlag;
    byId("flag-mode", HTMLElement).setAttribute("aria-pressed", String(input.tapsFlag));
  });
  onClick("open-options", () => changeGame(moves));
  onClick("open-best-times", showBestTimes);
  downloadsAs(session, "mbf");
  downloadsAs(session, "mine");

  const advice = adviceControls(session, field);

  /** @param {MinesView} view */
  function drawField(view) {
    const { rows, opening } = moves.forecast;
    const tileAt = tilesOfView(view, rows, [...opening, ...input.pressed], input.showsCursor ? input.point : null);
    field.draw(rows[0].length, rows.length, tileAt, pointersOf(session, view));
    field.element.setAttribute("aria-readonly", String(!moves.mayClick));
    // Whoever may not start the next game may not change it either.
    byId("open-options", HTMLElement).hidden = !view.actions.some(
      ({ id }) => id === "next_game" || id === "start_race",
    );
  }

  const drawOffers = offers(byId("mines-actions", HTMLElement), field.element, send);
  return [
    drawField,
    advice.draw,
    gauges(session),
    panel(session),
    replayControls(session),
    ({ actions }) => drawOffers(actions),
  ];
}
