// Joins the board to the room: what it shows, and what clicks do on it. The room's points become the screen's
// here, and go back here.

import { Board } from "../board/board.js";
import { BoardInput } from "../board/input.js";
import { boardKeys } from "../board/keyboard.js";
import { listenToMouseAndTouch } from "../board/mouse-and-touch.js";
import { Orientation } from "../board/orientation.js";
import { enableZoom } from "../board/zoom.js";
import { cellAt } from "../lib/cells.js";
import { byId, onClick } from "../lib/dom.js";
import { playClick } from "../lib/sound.js";
import { load, save } from "../lib/storage.js";
import { forecast, isEdit } from "../session/forecast.js";
import { isArbiter, isInGame } from "../session/view.js";
import { pointersOf } from "../shell/people.js";
import { explainSecondTap } from "../shell/second-tap.js";
import { handTools } from "./hand-tools.js";
import { asMending } from "./study/authoring.js";
import { moveNumbers, variations } from "./study/moves.js";
import { stepWithWheel } from "./study/wheel.js";
import { usualTool } from "./tabs.js";
import { countTool } from "./tools/count-tool.js";
import { markTools } from "./tools/mark-tools.js";
import { ballTool, moveTool } from "./tools/move-tool.js";
import { playTool } from "./tools/play-tool.js";
import { Selection } from "./tools/selection.js";
import { stoneTools } from "./tools/stone-tools.js";

/** @import { Layout, Point, StonesCommand, StonesView } from "../../protocol.js" */
/** @import { Tool } from "../board/input.js" */
/** @import { Editor } from "../session/editor.js" */
/** @import { Forecast } from "../session/forecast.js" */
/** @import { Navigator } from "../session/navigator.js" */
/** @import { StonesSession } from "../session/session.js" */
/** @import { Evaluation } from "./study/evaluation.js" */
/** @import { Retry } from "./study/retry.js" */
/** @import { ToolTarget } from "./tools/target.js" */

/**
 * @param {StonesSession} session
 * @param {StonesView} firstView
 * @param {Navigator} navigator
 * @param {Editor} editor
 * @param {{ isStudying: () => boolean, evaluation: Evaluation, retry: Retry }} study
 */
export function table(session, firstView, navigator, editor, { isStudying, evaluation, retry }) {
  const view = () => session.view ?? firstView;
  const stored = load(`view.${session.id}`, { turns: 0, mirrored: false });
  let { layout } = firstView;
  let orientation = new Orientation(layout, stored.turns, stored.mirrored);
  const shown = () => onScreen(forecast(view(), session), orientation);

  /** @type {ToolTarget} */
  const target = {
    shown,
    cellAt: (point) => cellAt(forecast(view(), session).rows, orientation.fromScreen(point)),
    captures: () => view().captures,
    change(command) {
      editor.change(asMending(inRoom(command, orientation), session, forecast(view(), session).rows));
    },
  };
  const selection = new Selection(target, () => session.changed());
  const drawHandTools = handTools(selection, usualTool(firstView));
  /** @type {Record<string, Tool>} */
  const tools = {
    ...stoneTools(target),
    ...markTools(target),
    move: moveTool(target, selection, firstView.record.tool === "move"),
  };
  if (firstView.record.tool === "black") tools.black = ballTool(target, selection, tools.black);
  const play = firstView.about.game === "board" ? null : playTool(target, session);
  const count = countTool(target);
  function chosenTool() {
    const { you, position } = view();
    const refereed = position.count ? count : play;
    const choice = document.querySelector("[name=tool]:checked");
    if (!you.may_edit && !(navigator.isAlone && view().scratch.allowed)) {
      if (isArbiter(view())) return choice?.matches("#mark-tools *") ? tools[choice.getAttribute("value") ?? ""] : null;
      // During a game nobody edits the board, but anyone who is not a watcher may try a move.
      return isInGame(view()) && you.id ? refereed : null;
    }
    // Counting, or else the referee, takes the place of the free board's ways of placing stones.
    if (refereed && choice?.matches("#stone-tools *, #hand-tools *, #tool-play")) return refereed;
    return tools[choice?.getAttribute("value") ?? "alternate"];
  }

  /** @returns {Tool | null} */
  function usableTool() {
    const tool = chosenTool();
    if (!tool) return null;
    return { ...tool, click: (point, isOtherColor) => navigator.onceSettled(() => tool.click(point, isOtherColor)) };
  }

  const board = new Board(byId("viewport", HTMLElement), orientation.face);
  const input = new BoardInput(board, usableTool, (pointed) => {
    const point = pointed && orientation.fromScreen(pointed);
    session.point(point);
    evaluation.pointAt(point);
  });
  listenToMouseAndTouch(board, input, () => {
    if (chosenTool()) explainSecondTap();
  });
  enableZoom(board);
  stepWithWheel(board, navigator, isStudying);
  for (const choice of document.getElementsByName("tool")) {
    choice.addEventListener("change", () => {
      input.cancelDrag();
      selection.clear();
      session.changed();
    });
  }

  /** @param {Orientation} turned */
  function turnTo(turned) {
    input.cancelDrag();
    input.moveTo(null, "mouse");
    selection.clear();
    orientation = turned;
    save(`view.${session.id}`, { turns: turned.turns, mirrored: turned.mirrored });
    board.turnTo(turned.face);
    session.changed();
  }
  onClick("rotate", () => turnTo(orientation.rotated()));
  onClick("flip", () => turnTo(orientation.flipped()));
  const numbersSwitch = byId("numbers", HTMLInputElement);
  numbersSwitch.addEventListener("change", () => session.changed());

  function draw() {
    if (!looksAlike(view().layout, layout)) {
      layout = view().layout;
      turnTo(new Orientation(layout, orientation.turns, orientation.mirrored));
    }
    const { position, counsel } = view();
    const { rows, last, next, lids, legal, dead, notes } = shown();
    selection.keepStanding(rows);
    /** @param {Point[]} points */
    const turned = (points) => points.map((point) => orientation.toScreen(point));
    /** @type {<T extends { point: Point }>(items: T[]) => T[]} */
    const placed = (items) => items.map((item) => ({ ...item, point: orientation.toScreen(item.point) }));
    const node = session.shownNode ?? position.node;
    const best = retry.isAsking ? null : (counsel.best ?? counsel.better?.point);
    // Some marks are about the position that the server last sent, and go as soon as the page is ahead of it.
    const isAhead = [...session.pending, ...session.untried].some(isEdit);
    const { owners, candidates, line } = evaluation.marks(view());
    const markup = {
      last,
      // On a Go board nearly every point is legal, so dots would say nothing.
      legal: layout.surface === "baize" ? legal : [],
      forbidden: isAhead ? [] : placed(position.forbidden ?? []),
      changed: isAhead ? [] : turned(position.changed ?? []),
      selected: selection.points,
      dead,
      territories: (position.count?.sums ?? []).map(({ territory }) => turned(territory)),
      winningLine: turned(position.winning_line),
      values: line.length > 0 ? [] : placed(counsel.values.map(([point, value]) => ({ point, text: value }))),
      best: best && line.length === 0 ? orientation.toScreen(best) : null,
      hinted: [],
      owners: position.count ? [] : placed(owners),
      candidates: isAhead || position.count ? [] : placed(candidates),
      line: isAhead || position.count ? [] : placed(line),
      marks: notes.marks,
      arrows: notes.arrows,
      lines: notes.lines,
      numbers: placed(numbersSwitch.checked ? moveNumbers(view(), node, session.outline) : []),
      variations: placed(isStudying() && !retry.isAsking ? variations(node, session.outline) : []),
    };
    const hasNewStone = board.draw({ rows, markup, pointers: placed(pointersOf(session, view())) });
    if (hasNewStone) playClick();
    input.draw();
    board.element.classList.toggle("alone", navigator.isAlone || session.isBehind);
    board.grid.element.setAttribute("aria-readonly", String(!chosenTool()));
    byId("next-stone", HTMLElement).dataset.next = next;
    drawHandTools(lids);
  }

  const onBoardKey = boardKeys(board, input, isStudying);
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const hasSelection = selection.stones.length > 0 && !input.dragging;
    if (hasSelection && event.key === "Escape") selection.clear();
    else if (hasSelection && (event.key === "Delete" || event.key === "Backspace")) selection.apply("take_off");
    else return onBoardKey(event);
    return true;
  }

  return { draw, onKey, orientation: () => orientation };
}

/**
 * @param {Forecast} forecast
 * @param {Orientation} orientation
 * @returns {Forecast}
 */
function onScreen({ rows, last, legal, dead, notes, ...rest }, orientation) {
  /** @type {(ends: [Point, Point]) => [Point, Point]} */
  const stroke = ([from, to]) => [orientation.toScreen(from), orientation.toScreen(to)];
  const marks = notes.marks.map((mark) => ({ ...mark, point: orientation.toScreen(mark.point) }));
  return {
    ...rest,
    rows: orientation.rows(rows),
    last: last && orientation.toScreen(last),
    legal: legal.map((point) => orientation.toScreen(point)),
    dead: dead.map((point) => orientation.toScreen(point)),
    notes: { ...notes, marks, arrows: notes.arrows.map(stroke), lines: notes.lines.map(stroke) },
  };
}

/**
 * @param {StonesCommand} command
 * @param {Orientation} orientation
 * @returns {StonesCommand}
 */
function inRoom(command, orientation) {
  if ("point" in command && command.point) return { ...command, point: orientation.fromScreen(command.point) };
  if ("points" in command) return { ...command, points: command.points.map((point) => orientation.fromScreen(point)) };
  if ("moves" in command) {
    const moves = command.moves.map(([from, to]) => [orientation.fromScreen(from), to && orientation.fromScreen(to)]);
    return { ...command, moves: /** @type {[Point, Point | null][]} */ (moves) };
  }
  if (!("from" in command)) return command;
  return { ...command, from: orientation.fromScreen(command.from), to: orientation.fromScreen(command.to) };
}

/**
 * A change of the rules' words leaves the board as it is.
 * @param {Layout} one
 * @param {Layout} other
 */
function looksAlike(one, other) {
  return one.squares === other.squares && String([one.columns, one.rows]) === String([other.columns, other.rows]);
}
