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
  let tickTimer;

  /** @param {(Clock | null)[]} pair */
  function draw(pair) {
    clearTimeout(tickTimer);
    for (const [index, clock] of pair.entries()) {
      faces[index].hidden = !clock;
      if (!clock) continue;
      const { time, note } = reading(clock, session.now);
      setText(faces[index].children[0], format(time));
      setText(faces[index].children[1], note);
      faces[index].classList.toggle("urgent", clock.since !== null && time < URGENT);
      // Again when the second that is shown changes.
      if (clock.since !== null && time > 0) tickTimer = setTimeout(draw, time % 1000 || 1000, pair);
    }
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
  const total = Math.ceil(milliseconds / 1000);
  const hours = Math.floor(total / 3600);
  const minutes = Math.floor(total / 60) % 60;
  const seconds = String(total % 60).padStart(2, "0");
  if (hours === 0) return `${minutes}:${seconds}`;
  return `${hours}:${String(minutes).padStart(2, "0")}:${seconds}`;
}
