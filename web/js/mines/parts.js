// The parts of a room for Minesweeper.

import { enableZoom } from "../board/zoom.js";
import { byId, onClick, oneAtATime } from "../lib/dom.js";
import { downloadsAs } from "../shell/downloads.js";
import { click, listenToKeys } from "../shell/keys.js";
import { offers, performAction } from "../shell/offers.js";
import { pointersOf } from "../shell/people.js";
import { goOnTo } from "../shell/sequel.js";
import { adviceControls, withoutAdvice } from "./advice.js";
import { keepBestTimes } from "./best-times.js";
import { changeGame } from "./change-game.js";
import { gauges } from "./gauges.js";
import { MinefieldInput } from "./input.js";
import { Minefield } from "./minefield.js";
import { Moves } from "./moves.js";
import { openPosition } from "./new-position.js";
import { panel } from "./panel.js";
import { positionEditor } from "./position-editor.js";
import { PositionEdits } from "./position-edits.js";
import { recap } from "./recap.js";
import { ReplayControls } from "./replay.js";
import { keepResults, showResults } from "./results.js";
import { tilesOfView } from "./tiles-of-view.js";

/** @import { Command, MinesView } from "../../protocol.js" */
/** @import { MinesSession } from "../session/session.js" */

/**
 * @param {MinesSession} session
 * @param {MinesView} firstView
 * @returns {((view: MinesView) => void)[]}
 */
export function minesParts(session, firstView) {
  // A room holds a position from its start, or never.
  const edits = firstView.field.is_position ? new PositionEdits(session, firstView) : null;
  const moves = edits ?? new Moves(session, firstView);
  const field = new Minefield(byId("viewport", HTMLElement));
  const input = new MinefieldInput(field, moves, (hasMoved) => {
    if (hasMoved) session.point(input.point);
    session.changed();
  });
  enableZoom(field);
  const editor = edits && positionEditor(session, edits, field, input);
  const advice = adviceControls(session, field);
  const replay = new ReplayControls(session, field);
  const review = recap(session, replay, advice.showCells);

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
    shortcuts: {
      n: next,
      f2: next,
      p: click("replay"),
      g: review.showNext,
      "ctrl+z": () => edits?.undo(),
      ...help,
      ...steps,
    },
    onBoardKey: (event) => editor?.onKey(event) || input.onKey(event),
  });
  keepBestTimes(session);
  keepResults(session);

  onClick("flag-mode", () => {
    input.tapsFlag = !input.tapsFlag;
    byId("flag-mode", HTMLElement).setAttribute("aria-pressed", String(input.tapsFlag));
  });
  onClick("open-options", () => changeGame(moves));
  onClick("open-results", showResults);
  const studyPosition = () => openPosition(moves.view.rows, moves.view.field.mines, (room) => goOnTo(session, room));
  onClick("open-position", oneAtATime(studyPosition));
  downloadsAs(session, "mbf");
  downloadsAs(session, "mine");

  /** @param {MinesView} view */
  function drawField(view) {
    const { rows, opening } = moves.forecast;
    const tileAt = tilesOfView(view, rows, [...opening, ...input.pressed], input.showsCursor ? input.point : null);
    field.draw(rows[0].length, rows.length, tileAt, pointersOf(session, view));
    field.element.setAttribute("aria-readonly", String(edits ? !view.you.may_edit : !moves.mayClick));
    // During a game that would be help that nothing counts.
    byId("open-position", HTMLElement).hidden = view.field.stage !== "over";
    byId("download-mbf", HTMLElement).hidden = edits !== null;
    // Whoever may not start the next game may not change it either.
    byId("open-options", HTMLElement).hidden = !view.actions.some(
      ({ id }) => id === "next_game" || id === "start_race",
    );
  }

  const drawOffers = offers(byId("mines-actions", HTMLElement), field.element, send);
  const drawGauges = gauges(session, () => replay.recordedTime);
  const drawPanel = panel(session);

  /** @param {MinesView} wholeView */
  function draw(wholeView) {
    replay.draw(wholeView);
    // The review's explanations would only flash by.
    const view = replay.isPlaying ? withoutAdvice(wholeView) : wholeView;
    drawField(view);
    advice.draw(view);
    drawGauges(view);
    drawPanel(view);
    editor?.draw(view);
    review.draw(view);
    drawOffers(view.actions);
  }
  return [draw];
}
