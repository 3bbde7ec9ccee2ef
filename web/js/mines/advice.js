// The solver's sentence, and bringing the cells that it speaks of into sight. Only this person's own request scrolls
// their board.

import { byId, onClick, setText } from "../lib/dom.js";

/** @import { Advice, MinesView } from "../../protocol.js" */
/** @import { MinesSession } from "../session/session.js" */
/** @import { Minefield } from "./minefield.js" */

/**
 * @param {MinesSession} session
 * @param {Minefield} field
 */
export function adviceControls(session, field) {
  /** @type {number | undefined} The number of this page's request, until it is answered. */
  let asked;
  let isAnswered = false;

  function showCells() {
    if (session.view) field.bringIntoSight(cellsOf(session.view.advice));
  }

  function show() {
    showCells();
    byId("advice-box", HTMLElement).scrollIntoView({ block: "nearest" });
  }
  onClick("show-advice", show);
  session.on("answered", (n, isApplied) => {
    if (n === asked) isAnswered = isApplied;
  });

  return {
    ask() {
      asked = session.send({ type: "hint" });
    },

    showCells,

    /** @param {MinesView} view */
    draw({ advice }) {
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } = field.viewport;
      const scrolls = scrollWidth > clientWidth || scrollHeight > clientHeight;
      setText(byId("advice", HTMLElement), advice.text);
      // A review shows the sentence in its own list.
      const isOfReview = Boolean(advice.played);
      byId("advice-box", HTMLElement).classList.toggle("unseen", isOfReview);
      byId("show-advice", HTMLElement).hidden = isOfReview || !scrolls || cellsOf(advice).length === 0;
      if (isAnswered) show();
      isAnswered = false;
    },
  };
}

/**
 * The cell that was clicked comes first, then the cell to open, and then what proves it.
 * @param {Advice} advice
 */
function cellsOf({ played, safe, guess, clues, mines }) {
  const toOpen = guess ? [guess] : safe;
  return [...(played ? [played] : []), ...toOpen.slice(0, 1), ...clues, ...toOpen, ...mines];
}

/**
 * @param {MinesView} view
 * @returns {MinesView}
 */
export function withoutAdvice(view) {
  const advice = { text: "", clues: [], safe: [], mines: [], guess: null, odds: [], odds_elsewhere: null };
  return { ...view, advice };
}
