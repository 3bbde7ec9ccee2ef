// The two clocks. The server keeps the time; these only count down what it last said.

import { html, setText } from "../../lib/dom.js";

/** @import { Clock } from "../../../protocol.js" */
/** @import { StonesSession } from "../../session/session.js" */

/** Below this many milliseconds, a running clock is shown as urgent. */
const URGENT = 10_000;

/** @param {StonesSession} session */
export function clocks(session) {
  const faces = [0, 1].map(() => html("p", { class: "clock", role: "timer" }, html("b"), html("small")));
  /** @type {number | undefined} */
  let ticking;

  /** @param {(Clock | null)[]} pair */
  function draw(pair) {
    clearTimeout(ticking);
    pair.forEach((clock, index) => {
      faces[index].hidden = !clock;
      if (!clock) return;
      const { time, note } = reading(clock, session.now);
      setText(faces[index].children[0], format(time));
      setText(faces[index].children[1], note);
      faces[index].classList.toggle("urgent", clock.since !== null && time < URGENT);
      if (clock.since !== null && time > 0) ticking = setTimeout(draw, time % 1000 || 1000, pair);
    });
  }
  return { faces, draw };
}

/**
 * @param {Clock} clock
 * @param {number} now
 */
function reading({ spans, since }, now) {
  let elapsed = since === null ? 0 : Math.max(0, now - since);
  for (const { time, note } of spans) {
    if (elapsed < time) return { time: time - elapsed, note };
    elapsed -= time;
  }
  return { time: 0, note: "" };
}

/** @param {number} milliseconds */
function format(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}
