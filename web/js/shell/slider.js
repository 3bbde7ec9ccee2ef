// The slider through a game, and the buttons at its ends.

import { byId, onClick } from "../lib/dom.js";
import { setUseless } from "../lib/settle.js";
import { text } from "../lib/text.js";

const STEPS = { first: -Infinity, back: -1, forward: 1, last: Infinity };

/**
 * @param {(index: number) => void} goTo
 * @param {(steps: number) => void} step
 */
export function listenToSlider(goTo, step) {
  const slider = byId("slider", HTMLInputElement);
  for (const [id, count] of Object.entries(STEPS)) onClick(id, () => step(count));
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
}

/**
 * @param {number} index
 * @param {number} end
 */
export function drawSlider(index, end) {
  const slider = byId("slider", HTMLInputElement);
  slider.max = String(end);
  slider.value = String(index);
  slider.disabled = end === 0;
  const percent = end === 0 ? 0 : (100 * index) / end;
  slider.style.setProperty("--filled", `${percent}%`);
  slider.setAttribute("aria-valuetext", text("page-slider-step", { step: index, steps: end }));
  for (const [id, count] of Object.entries(STEPS)) {
    setUseless(byId(id, HTMLButtonElement), index === (count < 0 ? 0 : end));
  }
}
