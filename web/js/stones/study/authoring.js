// Writing a problem on the study board: marking its lines, and mending its set-up stones.

import { cellAt } from "../../lib/cells.js";
import { byId, onClick } from "../../lib/dom.js";
import { setUseless } from "../../lib/settle.js";
import { text } from "../../lib/text.js";
import { toast } from "../../lib/toast.js";
import { isEdit } from "../../session/forecast.js";
import { makeProblems } from "./make-problems.js";

/** @import { Cell, LineMark, Point, StonesCommand, StonesView } from "../../../protocol.js" */
/** @import { StonesSession } from "../../session/session.js" */

/** @type {LineMark[]} */
const MARKS = ["right", "wrong"];

/** @param {StonesSession} session */
function mayMend({ view, looking, pending, showing }) {
  const isSettled = looking === null && showing === undefined && !pending.some(isEdit);
  return isSettled && view?.position.mendable === true && view.you.may_edit;
}

/**
 * What a tool's command is to be, if it changes set-up stones whose lines are to be kept.
 * @param {StonesCommand} command
 * @param {StonesSession} session
 * @param {string[]} rows The board as it stands.
 * @returns {StonesCommand}
 */
export function asMending(command, session, rows) {
  const isOn = document.body.dataset.tab === "edit" && byId("mend", HTMLInputElement).checked;
  const stones = isOn && mayMend(session) ? setUpBy(command, rows) : [];
  return stones.length > 0 ? { type: "mend", stones } : command;
}

/**
 * What each point holds after a command, in order. A move sets nothing up.
 * @param {StonesCommand} command
 * @param {string[]} rows
 * @returns {[Point, Cell][]}
 */
function setUpBy(command, rows) {
  switch (command.type) {
    case "set":
      return cellAt(rows, command.point) === "empty" ? [] : [[command.point, command.cell]];
    case "set_up":
      return [[command.point, command.cell]];
    case "take_off":
      return command.points.map((point) => [point, "empty"]);
    case "turn_over":
      return command.points.map((point) => [point, cellAt(rows, point) === "black" ? "white" : "black"]);
    case "drag":
      return setUpBy({ type: "move_stones", moves: [[command.from, command.to]] }, rows);
    case "move_stones": {
      // All are lifted before any is put down.
      const stones = setUpBy({ type: "take_off", points: command.moves.map(([from]) => from) }, rows);
      for (const [from, to] of command.moves) {
        if (to) stones.push([to, cellAt(rows, from)]);
      }
      return stones;
    }
    default:
      return [];
  }
}

/** @param {StonesSession} session */
export function authoring(session) {
  for (const mark of MARKS) {
    onClick(`line-${mark}`, () => {
      const button = byId(`line-${mark}`, HTMLElement);
      if (button.classList.contains("useless")) return;
      const isOn = button.getAttribute("aria-pressed") === "true";
      session.send({ type: "mark_line", mark: isOn ? null : mark, at: session.destination });
      if (mark !== "right" || isOn) return;
      toast(text("page-line-is-answer"), {
        label: text("page-make-problems-in-menu"),
        run: () => makeProblems(session),
      });
    });
  }

  /** @param {StonesView} view */
  return ({ position, notes, you }) => {
    const isAhead = session.pending.some(isEdit);
    const mayMark = you.may_edit && session.looking === null && (position.moves > 0 || isAhead);
    for (const mark of MARKS) {
      const button = byId(`line-${mark}`, HTMLElement);
      setUseless(button, !mayMark);
      button.setAttribute("aria-pressed", String(notes.line_mark === mark && !isAhead));
    }
    // The two share a row, since a position that was set up has no line to mark.
    const isMendable = position.mendable === true && session.looking === null;
    byId("mend-option", HTMLElement).hidden = !isMendable;
    byId("line-marks", HTMLElement).hidden = isMendable;
  };
}
