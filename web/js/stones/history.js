// The status line and the history slider.

import { byId, onClick, setText } from "../lib/dom.js";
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
  return ({ position, people, contest }) => {
    const { line, here } = navigator;
    drawSlider(line.indexOf(here), line.length - 1);
    setText(byId("status", HTMLElement), position.status);
    setText(
      byId("announcement", HTMLElement),
      position.announcement === contest?.status ? "" : (position.announcement ?? ""),
    );
    setText(byId("move-number", HTMLElement), position.moves ? `Move ${position.moves}` : "");
    const hadFocus = document.activeElement?.closest("#alone, #leading");
    byId("alone", HTMLElement).hidden = !navigator.isAlone;
    const hasCompany = people.players.length + people.watchers > 1;
    byId("leading", HTMLElement).hidden = navigator.isAlone || !navigator.leads || !hasCompany;
    if (hadFocus?.hasAttribute("hidden")) byId("forward", HTMLElement).focus({ preventScroll: true });
  };
}
