// The count of a position of Go, as a sum in the panel.

import { byId, html, whenChanged } from "../../lib/dom.js";

/** @import { Count, StonesView } from "../../../protocol.js" */

export function countSheet() {
  const draw = whenChanged((/** @type {Count | null} */ count, /** @type {boolean} */ isSaidAbove) => {
    const sheet = byId("count-sheet", HTMLElement);
    sheet.hidden = !count;
    if (!count) return;
    const labels = new Set(count.sums.flatMap(({ terms }) => terms.map(([label]) => label)));
    /** @type {(label: string, points: (number | undefined)[]) => HTMLElement} */
    const row = (label, points) =>
      html("tr", {}, html("th", { scope: "row" }, label), ...points.map((it) => html("td", {}, String(it ?? ""))));
    const terms = [...labels].map((label) =>
      row(
        label,
        count.sums.map((sum) => new Map(sum.terms).get(label)),
      ),
    );
    const heads = [`${count.rules} count`, "Black", "White"].map((name) => html("th", { scope: "col" }, name));
    sheet.replaceChildren(
      isSaidAbove ? "" : html("caption", {}, count.outcome),
      html("thead", {}, html("tr", {}, ...heads)),
      html("tbody", {}, ...terms),
      html(
        "tfoot",
        {},
        row(
          "Total",
          count.sums.map(({ total }) => total),
        ),
      ),
    );
  });
  /** @param {StonesView} view */
  return ({ position: { count }, contest }) => draw(count, contest?.status === count?.outcome);
}
