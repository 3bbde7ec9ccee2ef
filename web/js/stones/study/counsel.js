// What an engine says of the position on the screen, and the way to the line that it prefers.

import { isEstimate } from "../../board/markup.js";
import { byId, onClick, setText } from "../../lib/dom.js";
import { text } from "../../lib/text.js";

/** @import { NodeId, StonesView } from "../../../protocol.js" */
/** @import { Navigator } from "../../session/navigator.js" */
/** @import { Retry } from "./retry.js" */

/**
 * @param {Navigator} navigator
 * @param {Retry} retry
 */
export function counsel(navigator, retry) {
  /** @type {NodeId | null} */
  let betterLine = null;
  onClick("better-line", () => {
    if (betterLine !== null) navigator.goTo(betterLine);
  });

  /** @param {StonesView} view */
  return (view) => {
    const { text: sentence, values, better } = view.counsel;
    betterLine = retry.isAsking ? null : (better?.node ?? null);
    setText(byId("counsel", HTMLElement), retry.question ?? sentence);
    byId("better-line", HTMLElement).hidden = betterLine === null;
    setText(byId("values-key", HTMLElement), valuesKey(values.map(([, value]) => value)));
    const hasFigures = view.review.length > 0 || view.win_rates.length > 0 || view.evaluation.state !== "unavailable";
    const isBare = !hasFigures && byId("analysis-actions", HTMLElement).childElementCount === 0;
    const why = navigator.isAlone ? text("page-analysis-is-shared") : text("page-nothing-to-analyse");
    setText(byId("no-analysis", HTMLElement), isBare ? why : "");
  };
}

/** @param {string[]} values */
function valuesKey(values) {
  if (values.length === 0) return "";
  return values.some(isEstimate) ? text("page-values-estimated") : text("page-values-exact");
}
