// The board of a problem. The server has turned and cropped it, so its points are the screen's.

import { Board } from "../board/board.js";
import { BoardInput } from "../board/input.js";
import { boardKeys } from "../board/keyboard.js";
import { NO_MARKUP } from "../board/markup.js";
import { listenToMouseAndTouch } from "../board/mouse-and-touch.js";
import { Orientation } from "../board/orientation.js";
import { ghost } from "../board/overlay.js";
import { disc } from "../board/stones.js";
import { enableZoom } from "../board/zoom.js";
import { SYMBOLS, cellAt, setSymbol } from "../lib/cells.js";
import { byId } from "../lib/dom.js";
import { isSamePoint } from "../lib/points.js";
import { playClick } from "../lib/sound.js";
import { explainSecondTap } from "../shell/second-tap.js";

/** @import { Layout, Point, ProblemsView } from "../../protocol.js" */
/** @import { Tool } from "../board/input.js" */
/** @import { ProblemsSession } from "../session/session.js" */
/** @import { Stepper } from "./stepper.js" */

/** In pixels. With points closer than this, as in a problem across the whole board, zooming is offered. */
const TOO_SMALL_FOR_A_CHILD = 26;

/** @param {Layout} layout */
const faceOf = (layout) => new Orientation(layout, 0, false).face;

/**
 * @param {ProblemsSession} session
 * @param {ProblemsView} firstView
 * @param {Stepper} stepper
 */
export function problemBoard(session, firstView, stepper) {
  const view = () => session.view ?? firstView;
  const board = new Board(byId("viewport", HTMLElement), faceOf(firstView.layout));
  /** Tells one empty board, and one attempt on it, from another. */
  let drawnFor = "";

  /** The move that this page has sent, until the view has it. */
  function moveOnItsWay() {
    for (const command of session.pending) {
      const isHere = command.type === "solve" && command.attempt === view().problem.attempt;
      if (isHere && command.after === stepper.steps.length) return command;
    }
    return undefined;
  }

  /** @param {Point} point */
  function isPlayable(point) {
    const { rows, layout, problem } = view();
    if (layout.surface === "baize") return problem.legal.some((legal) => isSamePoint(legal, point));
    return cellAt(rows, point) === "empty";
  }

  /** @type {Tool} */
  const solving = {
    // A sacrifice is often followed by a move on the same point, which must need no second tap.
    selects: true,
    preview(point) {
      const { layout, problem } = view();
      if (!stepper.isAtEnd || !isPlayable(point)) return [];
      if (layout.surface === "wood") return [ghost(point, problem.next, "empty")];
      const shape = disc(point, problem.next);
      shape.classList.add("ghost");
      return [shape];
    },
    click(point) {
      // Whoever has stepped back is brought to where the attempt stands, and plays nothing unseen.
      if (!stepper.isAtEnd) stepper.step(Infinity);
      else if (isPlayable(point)) {
        session.send({ type: "solve", point, attempt: view().problem.attempt, after: stepper.steps.length });
      }
    },
    erase() {},
  };
  const tool = () => (view().problem.may_move && session.pending.every(isBeside) ? solving : null);
  const input = new BoardInput(board, tool, () => {});
  listenToMouseAndTouch(board, input, () => {
    if (tool()) explainSecondTap();
  });
  enableZoom(board, TOO_SMALL_FOR_A_CHILD);

  function draw() {
    const { layout, problem } = view();
    const subject = JSON.stringify([layout, problem.number, problem.attempt, problem.showing, stepper.line]);
    if (subject !== drawnFor) {
      drawnFor = subject;
      board.zoom = 1;
      input.moveTo(null, "mouse");
      board.turnTo(faceOf(layout));
    }

    const step = stepper.steps[stepper.index - 1] ?? problem.start;
    const rows = [...step.rows];
    const sent = moveOnItsWay()?.point;
    if (sent) setSymbol(rows, sent, SYMBOLS[problem.next]);
    const isAsking = stepper.isAtEnd && !sent;
    const { marks, arrows, lines } = step.notes;
    const markup = {
      ...NO_MARKUP,
      last: sent ?? step.point,
      marks,
      arrows,
      lines,
      legal: isAsking ? problem.legal : [],
      hinted: isAsking ? problem.hint : [],
      numbers: problem.showing === "attempt" || layout.squares ? [] : numbersUpTo(stepper),
    };
    const hasNewStone = board.draw({ rows, markup, pointers: [] });
    if (hasNewStone) playClick();
    input.draw();
    board.element.dataset.verdict = (problem.showing === "attempt" && stepper.isAtEnd && problem.verdict) || "";
    board.grid.element.setAttribute("aria-readonly", String(!problem.may_move));
  }

  return { draw, onKey: boardKeys(board, input, () => false) };
}

/**
 * Whether an unanswered command leaves the board as it is, so that a move may follow it.
 * @param {{ type: string }} command
 */
function isBeside({ type }) {
  return !["solve", "try_again", "next_problem", "open_problem", "show_answer"].includes(type);
}

/**
 * The numbers of the moves whose stones still stand, the latest first.
 * @param {Stepper} stepper
 */
function numbersUpTo({ steps, index }) {
  const numbers = [];
  for (let number = index; number > 0; number--) {
    const { point, color } = steps[number - 1];
    if (point && cellAt(steps[index - 1].rows, point) === color) numbers.push({ point, number });
  }
  return numbers;
}
