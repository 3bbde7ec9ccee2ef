import { piece } from "../../board/stones.js";
import { svg } from "../../lib/dom.js";
import { isSamePoint } from "../../lib/points.js";
import { text } from "../../lib/text.js";
import { toast } from "../../lib/toast.js";

/** @import { Point } from "../../../protocol.js" */
/** @import { Tool } from "../../board/input.js" */
/** @import { StonesSession } from "../../session/session.js" */
/** @import { ToolTarget } from "./target.js" */

/**
 * A click is a move for the referee to judge.
 * @param {ToolTarget} target
 * @param {StonesSession} session
 * @returns {Tool}
 */
export function playTool(target, session) {
  /** @param {Point} point */
  const isLegal = (point) => target.shown().legal.some((legal) => isSamePoint(legal, point));
  const surface = session.view?.layout.surface ?? "wood";
  return {
    preview(point) {
      if (!isLegal(point)) return [];
      const withoutShadow = piece(point, target.shown().next, surface).slice(1);
      return [svg("g", { class: "ghost" }, ...withoutShadow)];
    },
    click(point) {
      const { view, link, looking, pending, untried } = session;
      // Only the referee knows the position that the last move leads to.
      const unanswered = looking === null ? pending : untried;
      const isWaiting = unanswered.some(({ type }) => type === "play");
      // Online, a doubtful move is sent too, because the referee says why not.
      if (link === "down" && (isWaiting || !isLegal(point))) toast(text("page-move-needs-referee"));
      else if (view && !isWaiting) target.change({ type: "play", point, after: view.position.node });
    },
    erase() {},
  };
}
