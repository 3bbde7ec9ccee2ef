// Going through a finished game, click by click or at its own pace.

import { byId, onClick, setAttributes, setText, whenChanged } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { text } from "../lib/text.js";
import { drawSlider, listenToSlider } from "../shell/slider.js";

/** @import { MinesView } from "../../protocol.js" */
/** @import { MinesSession } from "../session/session.js" */

/** A longer think is cut to this many milliseconds. */
const LONGEST_PAUSE = 1500;

/** @param {MinesSession} session */
export function replayControls(session) {
  let isPlaying = false;
  /** @type {number | undefined} */
  let stepTimer;

  const here = () => (typeof session.looking === "number" ? session.looking : (session.view?.field.replay?.steps ?? 0));

  function cancelStep() {
    clearTimeout(stepTimer);
    stepTimer = undefined;
  }

  /** @param {number} step */
  function goTo(step, keepsPlaying = false) {
    const { replay } = session.view?.field ?? {};
    if (!replay) return;
    cancelStep();
    isPlaying = keepsPlaying && step < replay.steps;
    session.look(step >= replay.steps ? null : Math.max(0, step), replay.whose ?? undefined);
    session.changed();
  }

  listenToSlider(goTo, (steps) => goTo(here() + steps));
  onClick("replay", () => goTo(session.looking === null ? 0 : here(), !isPlaying));

  const drawButton = whenChanged((/** @type {boolean} */ playing) => {
    const label = playing ? text("page-replay-pause") : text("page-replay-play");
    const button = byId("replay", HTMLElement);
    setAttributes(button, { "aria-label": label, title: label });
    button.replaceChildren(icon(playing ? "pause" : "play"));
  });

  /** @param {MinesView} view */
  return ({ field: { replay } }) => {
    if (replay === null || session.looking === null) isPlaying = false;
    byId("history", HTMLElement).hidden = !replay;
    setText(
      byId("move-number", HTMLElement),
      replay && session.looking !== null ? text("page-replay-click", { number: replay.step }) : "",
    );
    drawButton(isPlaying);
    drawSlider(here(), replay?.steps ?? 0);
    if (!isPlaying) {
      cancelStep();
    } else if (replay?.step === here() && stepTimer === undefined) {
      // The server has answered the last step, and said how long the player took over the next.
      stepTimer = setTimeout(() => goTo(here() + 1, true), Math.min(replay.next_in ?? 0, LONGEST_PAUSE));
    }
  };
}
