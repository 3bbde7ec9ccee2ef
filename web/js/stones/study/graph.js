// A graph of who was ahead after each move. A click on it goes to that move.

import { svg } from "../../lib/dom.js";

/** @import { NodeId } from "../../../protocol.js" */

/**
 * @typedef {object} Curve
 * @property {{ node: NodeId, value: number, isMistake: boolean }[]} steps One for each move. Above 0, Black leads.
 * @property {number} length How many moves there will be, once a review is complete.
 * @property {number} reach The largest value that fits, each way.
 * @property {string} title
 */

/**
 * @param {Curve} curve
 * @param {(node: NodeId) => void} goTo
 */
export function graph({ steps, length, reach, title }, goTo) {
  const line = steps.map(({ value }, index) => `L${index + 1} ${-value}`).join("");
  /** @param {number} index */
  const upright = (index) => `M${index + 1} ${-reach}V${reach}`;
  const marks = steps.map(({ isMistake }, index) => (isMistake ? upright(index) : ""));
  const here = svg("path", { class: "here" });
  const element = svg(
    "svg",
    { viewBox: `0 ${-reach} ${length} ${2 * reach}`, preserveAspectRatio: "none", role: "img" },
    svg("title", {}, title),
    svg("path", { class: "to-come", d: `M${steps.length} ${-reach}H${length}V${reach}H${steps.length}z` }),
    svg("path", { class: "blacks", d: `M0 ${reach}V0${line}V${reach}z` }),
    svg("path", { class: "even", d: `M0 0H${length}` }),
    svg("path", { class: "mistakes", d: marks.join("") }),
    here,
  );
  element.addEventListener("click", ({ clientX }) => {
    const { left, width } = element.getBoundingClientRect();
    const number = Math.round(((clientX - left) / width) * length);
    goTo(steps[Math.max(0, Math.min(number, steps.length) - 1)].node);
  });
  return {
    element,
    /** @param {NodeId} node */
    markHere(node) {
      const index = steps.findIndex((step) => step.node === node);
      here.setAttribute("d", index < 0 ? "" : upright(index));
    },
  };
}
