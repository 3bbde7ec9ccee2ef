// The status line and the history slider.

import { byId, onClick, setText } from "../lib/dom.js";
import { text } from "../lib/text.js";
import { hasOthers } from "../session/view.js";
import { drawSlider, listenToSlider } from "../shell/slider.js";

/** @import { StonesView } from "../../protocol.js" */
/** @import { Navigator } from "../session/navigator.js" */

/** @param {Navigator} navigator */
export function historyControls(navigator) {
  listenToSlider(
    (index) => navigator.goTo(navigator.line[index] ?? navigator.here),
    (steps) => navigator.step(steps),
  );
  onClick("browse", () => navigator.browseAlone());
  onClick("rejoin", () => navigator.rejoin());
  onClick("show-everyone", () => navigator.showEveryone());

  /** @param {StonesView} view */
  return (view) => {
    const { position, contest } = view;
    const { line, here } = navigator;
    drawSlider(line.indexOf(here), line.length - 1);
    setText(byId("status", HTMLElement), position.status);
    // The end of a game is also the contest's status, and is said once.
    const announcement = position.announcement === contest?.status ? null : position.announcement;
    setText(byId("announcement", HTMLElement), announcement ?? "");
    setText(
      byId("move-number", HTMLElement),
      position.moves > 0 ? text("page-move-number", { number: position.moves }) : "",
    );
    const hadFocus = document.activeElement?.closest("#alone, #leading");
    byId("alone", HTMLElement).hidden = !navigator.isAlone;
    byId("leading", HTMLElement).hidden = navigator.isAlone || !navigator.leads || !hasOthers(view);
    // A button that hides itself would leave the focus nowhere.
    if (hadFocus?.hasAttribute("hidden")) byId("forward", HTMLElement).focus({ preventScroll: true });
  };
}
