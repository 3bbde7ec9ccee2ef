import { piece } from "../../board/stones.js";
import { svg } from "../../lib/dom.js";
import { isSamePoint } from "../../lib/points.js";

/** @import { Point } from "../../../protocol.js" */
/** @import { Tool } from "../../board/input.js" */
/** @import { StonesSession } from "../../session/session.js" */
/** @import { ToolTarget } from "./target.js" */

/**
 * A click is a move for the referee to judge.
 * @param {ToolTarget} table
 * @param {StonesSession} session
 * @returns {Tool}
 */
export function playTool(table, session) {
  /** @param {Point} point */
  const isLegal = (point) => table.shown().legal.some((legal) => isSamePoint(legal, point));
  const surface = session.view?.layout.surface ?? "wood";
  return {
    preview: (point) =>
      isLegal(point) ? [svg("g", { class: "ghost" }, ...piece(point, table.shown().next, surface).slice(1))] : [],
    click(point) {
      const { view, link, pending } = session;
      if (!view || pending.some(({ type }) => type === "play")) return;
      // A doubtful move is sent too, because the referee says why not.
      if (isLegal(point) || link === "up") table.edit({ type: "play", point, after: view.position.node });
    },
    erase() {},
  };
}
