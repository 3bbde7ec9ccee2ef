// What happens in a game and leaves the board as it was: a pass, a resumption, a request or nigiri. It is said across the
// board for a moment, since that is where people look, and stays beside the status until play goes on.

import { cellAt } from "../../lib/cells.js";
import { byId, html, setText, whenChanged } from "../../lib/dom.js";
import { playClick } from "../../lib/sound.js";
import { isInGame } from "../../session/view.js";

/** @import { StonesView } from "../../../protocol.js" */

/** In milliseconds. */
const SHOWN_FOR = 4000;

/** @param {StonesView} firstView */
export function news(firstView) {
  let knownNigiri = firstView.record.nigiri;
  const showOnBoard = whenChanged((/** @type {string} */ sentence) => {
    const banner = html("p", {}, sentence);
    byId("banner", HTMLElement).replaceChildren(...(sentence ? [banner] : []));
    if (sentence) playClick();
    // A tab that is out of sight draws nothing, so the time runs from when it is seen.
    setTimeout(() => banner.remove(), SHOWN_FOR);
  });
  // Whoever touches the board has seen it, and may need the points under it.
  byId("viewport", HTMLElement).addEventListener("pointerdown", () => byId("banner", HTMLElement).replaceChildren());

  /** @param {StonesView} view */
  return (view) => {
    const { contest, position, actions } = view;
    setText(byId("news", HTMLElement), contest?.news ?? "");
    const request = actions.some(({ id }) => id === "accept") ? contest?.request : null;
    const isAtGame = isInGame(view) && position.node === position.shared && view.scratch.id === null;
    const forcedPass = isAtGame && movesAgain(view) ? position.announcement : null;
    // A draw for colours is news only to those who were here for it.
    const { nigiri } = view.record;
    if (nigiri !== knownNigiri) knownNigiri = null;
    showOnBoard(request ?? contest?.news ?? forcedPass ?? (knownNigiri ? null : nigiri) ?? "");
  };
}

/**
 * In Othello a side with no move passes by itself, and the other moves again.
 * @param {StonesView} view
 */
function movesAgain({ layout, position, rows }) {
  return layout.surface === "baize" && position.last !== null && cellAt(rows, position.last) === position.next;
}
