// The dialog with all the problems of the set, to go to one.

import { showDialog } from "../lib/dialogs.js";
import { byId, html, onClick } from "../lib/dom.js";
import { setUseless } from "../lib/settle.js";
import { text } from "../lib/text.js";
import { legend, standingOf } from "./standings.js";

/** @import { ProblemsView } from "../../protocol.js" */
/** @import { ProblemsSession } from "../session/session.js" */
/** @import { Tasks } from "./tasks.js" */

/** So many buttons are made at a time. A set may have ten thousand problems. */
const PAGE = 200;

/**
 * @param {ProblemsSession} session
 * @param {Tasks} tasks
 */
export function problemList(session, tasks) {
  onClick("open-problem-list", () => session.view && open(session.view));
  onClick("problem-before", () => goOn(-1));
  onClick("problem-after", () => goOn(1));

  /** @param {ProblemsView} view */
  function standingsIn({ problem, pupils, progress }) {
    return (pupils.find(({ person }) => person.id === problem.whose?.id)?.progress ?? progress).standings;
  }

  /**
   * The number of the problem before or after the one looked at, if there is one. Only its author sees one left out.
   * @param {ProblemsView} view
   * @param {number} step
   */
  function neighbour(view, step) {
    const standings = standingsIn(view);
    let number = (session.looking ?? view.problem.number) + step;
    while (tasks.task !== "set" && standings[number - 1] === "-") number += step;
    return standings[number - 1] ? number : undefined;
  }

  /** @param {number} step */
  function goOn(step) {
    const number = session.view && neighbour(session.view, step);
    if (number) tasks.open(number);
  }

  /** @param {ProblemsView} view */
  function open(view) {
    const standings = standingsIn(view);
    const here = view.problem.number;
    const grid = html("div", { class: "problem-grid" });
    const range = html("select", { "aria-label": text("page-problem-range"), hidden: standings.length <= PAGE });
    for (let first = 1; first <= standings.length; first += PAGE) {
      const last = Math.min(first + PAGE - 1, standings.length);
      const selected = here >= first && here <= last;
      range.append(html("option", { value: first, selected }, text("page-problems-from-to", { first, last })));
    }

    function draw() {
      const first = Number(range.value);
      grid.replaceChildren();
      for (const [index, symbol] of [...standings.slice(first - 1, first - 1 + PAGE)].entries()) {
        if (symbol !== "-" || tasks.task === "set") grid.append(cell(first + index, symbol));
      }
    }

    /** @type {(number: number, symbol: string) => HTMLElement} */
    function cell(number, symbol) {
      const { name, sign, words } = standingOf(symbol);
      const attributes = {
        type: "button",
        class: `standing ${name}`,
        "aria-label": text("page-problem-standing", { number, standing: words() }),
        "aria-current": number === here && "true",
        autofocus: number === here,
        "data-close": true,
      };
      const button = html("button", attributes, String(number), html("small", {}, sign));
      button.addEventListener("click", () => number === here || tasks.open(number));
      return button;
    }

    range.addEventListener("change", draw);
    draw();
    showDialog(text("page-all-problems"), range, grid, legend()).classList.add("wide");
  }

  /** @param {ProblemsView} view */
  return (view) => {
    setUseless(byId("problem-before", HTMLElement), !neighbour(view, -1));
    setUseless(byId("problem-after", HTMLElement), !neighbour(view, 1));
  };
}
