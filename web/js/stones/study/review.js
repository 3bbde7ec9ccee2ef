// A reviewed game: a graph of who was winning, and each side's worst mistakes.

import { byId, html, setText, whenChanged } from "../../lib/dom.js";
import { text } from "../../lib/text.js";
import { graph } from "./graph.js";

/** @import { Judgement, StonesView, WinRate } from "../../../protocol.js" */
/** @import { Navigator } from "../../session/navigator.js" */
/** @import { Curve } from "./graph.js" */

/** The graph reaches at least so many points or discs each way. */
const LEAST_REACH = 12;

/** @param {Navigator} navigator */
export function review(navigator) {
  const box = byId("review", HTMLElement);
  const list = byId("mistakes", HTMLElement);
  /** @type {ReturnType<typeof graph> | null} */
  let drawn = null;

  const drawReview = whenChanged(
    /** @type {(moves: Judgement[], rates: WinRate[], length: number | undefined) => void} */
    (moves, rates, length) => {
      const curve = moves.length > 0 ? scores(moves, length) : winRates(rates);
      drawn = curve.steps.length > 0 ? graph(curve, (node) => navigator.goTo(node)) : null;
      box.hidden = !drawn;
      box.replaceChildren(drawn?.element ?? "");
      // They would change places under the finger until the review is complete.
      const mistakes = length === undefined ? moves.filter(({ is_mistake }) => is_mistake) : [];
      mistakes.sort((a, b) => b.loss - a.loss);
      const sides = ["black", "white"].map((side) => mistakes.filter(({ color }) => color === side));
      list.replaceChildren(...sides.filter((own) => own.length > 0).map((own) => html("div", {}, ...own.map(button))));
    },
  );

  /** @param {Judgement} mistake */
  function button({ node, number, color, loss, text: verdict }) {
    const label = text("page-review-mistake", { number, color, verdict });
    const short = text("page-review-loss", { number, loss: Math.round(loss) });
    const attributes = {
      type: "button",
      class: "button",
      title: label,
      "data-node": node,
      "aria-label": text("page-review-mistake-label", { loss: short, mistake: label }),
    };
    const element = html("button", attributes, html("i", { class: `stone ${color}` }), short);
    element.addEventListener("click", () => navigator.goTo(node));
    return element;
  }

  /** @param {StonesView} view */
  return (view) => {
    const { review: moves, win_rates: rates, counsel } = view;
    const [done, total] = counsel.progress ?? [];
    drawReview(moves, rates, total);
    const { here } = navigator;
    drawn?.markHere(here);
    for (const mistake of list.querySelectorAll("button")) {
      const isChosen = mistake.getAttribute("data-node") === String(counsel.mistake ?? here);
      mistake.setAttribute("aria-pressed", String(isChosen));
    }
    const progress = byId("review-progress", HTMLProgressElement);
    progress.hidden = total === undefined;
    progress.value = (done ?? 0) / (total || 1);
    setText(byId("graph-key", HTMLElement), moves.length > 0 ? "" : keyToWinRates(rates, here));
  };
}

/**
 * @param {Judgement[]} moves
 * @param {number | undefined} length
 * @returns {Curve}
 */
function scores(moves, length) {
  return {
    steps: moves.map(({ node, for_black, is_mistake }) => ({ node, value: for_black, isMistake: is_mistake })),
    length: Math.max(length ?? 0, moves.length),
    reach: Math.max(LEAST_REACH, ...moves.map(({ for_black }) => Math.abs(for_black))) * 1.05,
    title: text("page-review-graph"),
  };
}

/**
 * @param {WinRate[]} rates
 * @returns {Curve}
 */
function winRates(rates) {
  return {
    steps: rates.map(({ node, black_wins }) => ({ node, value: 100 * black_wins - 50, isMistake: false })),
    length: rates.length,
    reach: 50,
    title: text("page-win-rate-graph"),
  };
}

/**
 * @param {WinRate[]} rates
 * @param {number} here
 */
function keyToWinRates(rates, here) {
  if (rates.length === 0) return "";
  const rate = rates.find(({ node }) => node === here);
  if (!rate) return text("page-win-rates-from-file");
  return text("page-win-rate-from-file", { percent: Math.round(100 * rate.black_wins) });
}
