// Going through a finished game, click by click or at its own pace.

import { byId, onClick, setAttributes, setText, whenChanged } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { drawSlider, listenToSlider } from "../shell/slider.js";

/** @import { MinesView } from "../../protocol.js" */
/** @import { MinesSession } from "../session/session.js" */

/** A longer think is cut to this many milliseconds. */
const LONGEST_PAUSE = 1500;

/** @param {MinesSession} session */
export function replayControls(session) {
  let isPlaying = false;
  /** @type {number | undefined} */
  let nextClick;

  const here = () => (typeof session.looking === "number" ? session.looking : (session.view?.field.replay?.steps ?? 0));

  /** @param {number} step */
  function goTo(step, goesOn = false) {
    const { replay } = session.view?.field ?? {};
    if (!replay) return;
    clearTimeout(nextClick);
    [nextClick, isPlaying] = [undefined, goesOn && step < replay.steps];
    session.look(step >= replay.steps ? null : Math.max(0, step), replay.whose ?? undefined);
    session.changed();
  }

  listenToSlider(goTo, (steps) => goTo(here() + steps));
  onClick("replay", () => goTo(session.looking === null ? 0 : here(), !isPlaying));

  const drawButton = whenChanged((/** @type {boolean} */ playing) => {
    const label = playing ? "Pause" : "Play it back";
    setAttributes(byId("replay", HTMLElement), { "aria-label": label, title: label }).replaceChildren(
      icon(playing ? "pause" : "play"),
    );
  });

  /** @param {MinesView} view */
  return ({ field: { replay } }) => {
    isPlaying &&= replay !== null && session.looking !== null;
    byId("history", HTMLElement).hidden = !replay;
    setText(byId("move-number", HTMLElement), replay && session.looking !== null ? `Click ${replay.step}` : "");
    drawButton(isPlaying);
    drawSlider(here(), replay?.steps ?? 0);
    if (!isPlaying) nextClick = void clearTimeout(nextClick);
    else if (replay?.step === here())
      nextClick ??= setTimeout(() => goTo(here() + 1, true), Math.min(replay.next_in ?? 0, LONGEST_PAUSE));
  };
}
