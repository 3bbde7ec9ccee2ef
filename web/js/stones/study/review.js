// A reviewed game: a graph of who was winning, and its worst mistakes.

import { byId, html, svg, whenChanged } from "../../lib/dom.js";
import { text } from "../../lib/text.js";

/** @import { Judgement, NodeId, StonesView } from "../../../protocol.js" */
/** @import { Navigator } from "../../session/navigator.js" */

/** The graph reaches at least so many discs each way. */
const LEAST_REACH = 12;

/** @param {Navigator} navigator */
export function review(navigator) {
  const box = byId("review", HTMLElement);
  const list = byId("mistakes", HTMLElement);
  const here = svg("path", { class: "here" });

  const drawReview = whenChanged((/** @type {Judgement[]} */ moves) => {
    box.hidden = moves.length === 0;
    const reach = Math.max(LEAST_REACH, ...moves.map(({ for_black }) => Math.abs(for_black))) * 1.05;
    const curve = moves.map(({ for_black }, index) => `L${index + 1} ${-for_black}`).join("");
    const marks = moves.map(({ is_mistake }, index) => (is_mistake ? `M${index + 1} ${-reach}V${reach}` : ""));
    const graph = svg(
      "svg",
      { viewBox: `0 ${-reach} ${moves.length} ${2 * reach}`, preserveAspectRatio: "none", role: "img" },
      svg("title", {}, text("page-review-graph")),
      svg("path", { class: "blacks", d: `M0 ${reach}V0${curve}V${reach}z` }),
      svg("path", { class: "even", d: `M0 0H${moves.length}` }),
      svg("path", { class: "mistakes", d: marks.join("") }),
      here,
    );
    graph.addEventListener("click", ({ clientX }) => {
      const { left, width } = graph.getBoundingClientRect();
      const number = Math.round(((clientX - left) / width) * moves.length);
      navigator.goTo(moves[Math.max(0, number - 1)].node);
    });
    const mistakes = moves.filter(({ is_mistake }) => is_mistake).sort((a, b) => b.loss - a.loss);
    box.replaceChildren(graph);
    list.replaceChildren(...mistakes.map(button));
  });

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

  const drawHere = whenChanged((/** @type {Judgement[]} */ moves, /** @type {NodeId} */ node) => {
    const index = moves.findIndex((move) => move.node === node);
    for (const mistake of list.children) {
      mistake.setAttribute("aria-pressed", String(mistake.getAttribute("data-node") === String(node)));
    }
    // Taller than any graph, which cuts it off.
    here.setAttribute("d", index < 0 ? "" : `M${index + 1} -300V300`);
  });

  /** @param {StonesView} view */
  return (view) => {
    drawReview(view.review);
    drawHere(view.review, navigator.here);
  };
}
