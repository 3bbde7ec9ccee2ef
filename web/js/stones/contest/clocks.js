// The two clocks. The server keeps the time; these only count down what it last said.

import { html, setText } from "../../lib/dom.js";
import { DAY, clockText, untilClockTextChanges } from "../../lib/durations.js";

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
      // Nobody is charged for the time in which a server is down, so without a link the time is not known.
      const isKnown = session.link !== "down";
      const isRunning = clock.since !== null && isKnown;
      const { time, note } = reading(clock, isKnown ? session.now : session.lostAt);
      faces[index].classList.toggle("unknown", clock.since !== null && !isKnown);
      setText(faces[index].children[0], clockText(time));
      setText(faces[index].children[1], note);
      faces[index].classList.toggle("in-days", time >= DAY * 1000);
      faces[index].classList.toggle("urgent", isRunning && time < URGENT);
      if (isRunning && time > 0) tickTimer = setTimeout(draw, untilClockTextChanges(time), pair);
    }
  }
  return { faces, draw };
}

/**
 * @param {Clock} clock
 * @param {number} now
 */
export function reading({ spans, since }, now) {
  let elapsed = since === null ? 0 : Math.max(0, now - since);
  for (const { time, note } of spans) {
    if (elapsed < time) return { time: time - elapsed, note };
    elapsed -= time;
  }
  return { time: 0, note: "" };
}
