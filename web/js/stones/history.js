// The status line and the history slider.

import { byId, setText } from "../lib/dom.js";
import { text } from "../lib/text.js";
import { isInGame } from "../session/view.js";
import { drawSlider, listenToSlider } from "../shell/slider.js";

/** @import { StonesView } from "../../protocol.js" */
/** @import { Navigator } from "../session/navigator.js" */

/** @param {Navigator} navigator */
export function historyControls(navigator) {
  listenToSlider(
    (index) => navigator.goTo(navigator.line[index] ?? navigator.here),
    (steps) => navigator.step(steps),
  );

  /** @param {StonesView} view */
  return (view) => {
    const { position, contest } = view;
    const { line, here } = navigator;
    byId("history", HTMLElement).hidden = position.one_color === true;
    drawSlider(line.indexOf(here), line.length - 1);
    setText(byId("status", HTMLElement), position.status);
    // The end of a game is also the contest's status, and the game's own announcements stand beside that.
    const isSaidAbove = position.announcement === contest?.status || (isInGame(view) && !navigator.isAlone);
    setText(byId("announcement", HTMLElement), isSaidAbove ? "" : (position.announcement ?? ""));
    setText(byId("opening-name", HTMLElement), position.opening ?? "");
    setText(
      byId("move-number", HTMLElement),
      position.moves > 0 ? text("page-move-number", { number: position.moves }) : "",
    );
  };
}
