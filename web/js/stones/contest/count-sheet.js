// The count of a position of Go, as a sum in the panel.

import { byId, html, whenChanged } from "../../lib/dom.js";
import { colorName, text } from "../../lib/text.js";
import { statusOf } from "./contest.js";

/** @import { Count, StonesView } from "../../../protocol.js" */

export function countSheet() {
  const draw = whenChanged((/** @type {Count | null} */ count, /** @type {boolean} */ isSaidAbove) => {
    const sheet = byId("count-sheet", HTMLElement);
    sheet.hidden = !count;
    if (!count) return;
    const headings = [text("page-count-heading", { rules: count.rules }), colorName("black"), colorName("white")];
    const head = html("tr", {}, ...headings.map((heading) => html("th", { scope: "col" }, heading)));

    // A term such as komi is in one side's sum only, and leaves the other's cell blank.
    const sums = count.sums.map(({ terms }) => new Map(terms));
    const body = html("tbody");
    for (const label of new Set([...sums[0].keys(), ...sums[1].keys()])) {
      body.append(row(label, sums[0].get(label), sums[1].get(label)));
    }
    const total = row(text("page-count-total"), count.sums[0].total, count.sums[1].total);

    sheet.replaceChildren(html("thead", {}, head), body, html("tfoot", {}, total));
    if (!isSaidAbove) sheet.prepend(html("caption", {}, count.unfinished ?? count.outcome));
  });
  /** @param {StonesView} view */
  return (view) => {
    const { count } = view.position;
    // On a phone, the game's status is out of sight while it is studied.
    const isStatusInSight = !document.body.classList.contains("studying");
    draw(count, isStatusInSight && statusOf(view) === (count?.unfinished ?? count?.outcome));
  };
}

/**
 * @param {string} label
 * @param {number | undefined} black
 * @param {number | undefined} white
 */
function row(label, black, white) {
  return html(
    "tr",
    {},
    html("th", { scope: "row" }, label),
    html("td", {}, String(black ?? "")),
    html("td", {}, String(white ?? "")),
  );
}
