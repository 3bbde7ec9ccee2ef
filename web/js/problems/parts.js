// The parts of a room for a set of problems.

import { byId } from "../lib/dom.js";
import { click, listenToKeys } from "../shell/keys.js";
import { problemBoard } from "./board.js";
import { classTable } from "./class-table.js";
import { problemList } from "./problem-list.js";
import { problemPanel } from "./problem-panel.js";
import { setPanel } from "./set-panel.js";
import { sheets } from "./sheets.js";
import { Stepper } from "./stepper.js";
import { Tasks } from "./tasks.js";

/** @import { ProblemsView } from "../../protocol.js" */
/** @import { ProblemsSession } from "../session/session.js" */

/**
 * @param {ProblemsSession} session
 * @param {ProblemsView} firstView
 * @returns {((view: ProblemsView) => void)[]}
 */
export function problemsParts(session, firstView) {
  // Every room has these two, and here they belong with the problem.
  byId("problem-steps", HTMLElement).append(byId("history", HTMLElement));
  byId("problem-heading", HTMLElement).append(byId("zoom", HTMLElement));

  sheets(session);
  const tasks = new Tasks(session, firstView);
  const stepper = new Stepper(() => session.changed());
  const board = problemBoard(session, firstView, stepper);
  listenToKeys({
    shortcuts: {
      n: click("next_problem"),
      t: click("try_again"),
      h: click("hint"),
      a: click("show_answer"),
      l: click("open-problem-list"),
      ",": () => stepper.step(-1),
      ".": () => stepper.step(1),
      home: () => stepper.step(-Infinity),
      end: () => stepper.step(Infinity),
      // There is no chat to go to.
      c: undefined,
    },
    onBoardKey: board.onKey,
  });
  return [
    (view) => tasks.draw(view),
    (view) => stepper.follow(view),
    board.draw,
    problemPanel(session, stepper),
    problemList(session, tasks),
    classTable(session, tasks),
    setPanel(session, tasks),
  ];
}
