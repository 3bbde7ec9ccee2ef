// Writing a problem on the study board: marking its lines, and mending its set-up stones.

import { byId, onClick } from "../../lib/dom.js";
import { setUseless } from "../../lib/settle.js";
import { isEdit } from "../../session/forecast.js";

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
 * @param {(point: Point) => Cell} cellAt
 * @returns {StonesCommand[]}
 */
export function asMending(command, session, cellAt) {
  const isOn = document.body.dataset.tab === "edit" && byId("mend", HTMLInputElement).checked;
  if (!isOn || !mayMend(session)) return [command];
  if (command.type === "set_up" || (command.type === "set" && command.cell === "empty")) {
    return [{ type: "mend", point: command.point, cell: command.cell }];
  }
  if (command.type !== "drag") return [command];
  return [
    { type: "mend", point: command.to, cell: cellAt(command.from) },
    { type: "mend", point: command.from, cell: "empty" },
  ];
}

/** @param {StonesSession} session */
export function authoring(session) {
  for (const mark of MARKS) {
    onClick(`line-${mark}`, () => {
      const button = byId(`line-${mark}`, HTMLElement);
      if (button.classList.contains("useless")) return;
      const isOn = button.getAttribute("aria-pressed") === "true";
      session.send({ type: "mark_line", mark: isOn ? null : mark, at: session.destination });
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
