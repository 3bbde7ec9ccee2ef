// The flag counter, the timer, and the countdown over the field.

import { byId, setText } from "../lib/dom.js";

/** @import { Field, MinesView } from "../../protocol.js" */
/** @import { MinesSession } from "../session/session.js" */

/**
 * @param {MinesSession} session
 * @param {() => number | undefined} recordedTime What the timer shows in the middle of a replay.
 */
export function gauges(session, recordedTime) {
  /** @type {number | undefined} */
  let tickTimer;

  /** @param {Field} field */
  function tick(field) {
    clearTimeout(tickTimer);
    const { since, stage } = field;
    // Negative during a countdown.
    const elapsed = since === null ? 0 : session.now - since;
    const time = recordedTime() ?? field.time ?? elapsed;
    setText(byId("timer", HTMLElement), String(Math.max(0, Math.floor(time / 1000))));
    const curtain = byId("curtain", HTMLElement);
    const hasNoBoard = field.mode === "race" && !field.may_click && field.time === null;
    curtain.classList.toggle("counting", stage === "countdown");
    if (stage === "countdown") setText(curtain, String(Math.max(1, Math.ceil(-time / 1000))));
    else setText(curtain, hasNoBoard ? field.status : "");
    if (since !== null && field.time === null) {
      const nextSecond = (Math.floor(time / 1000) + 1) * 1000;
      tickTimer = setTimeout(tick, nextSecond - time, field);
    }
  }

  /** @param {MinesView} view */
  return ({ field }) => {
    setText(
      byId("flags-left", HTMLElement),
      String(field.summary?.won && session.looking === null ? 0 : field.flags_left),
    );
    byId("dashboard", HTMLElement).classList.toggle("is-over", field.stage === "over");
    tick(field);
  };
}
