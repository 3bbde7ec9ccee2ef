// An organiser setting the result of a club's game.

import { showDialog } from "../../lib/dialogs.js";
import { byId, html, onClick } from "../../lib/dom.js";
import { text } from "../../lib/text.js";
import { isArbiter, seatedPlayers } from "../../session/view.js";
import { performAction } from "../../shell/offers.js";

/** @import { Action, StonesView } from "../../../protocol.js" */
/** @import { StonesSession } from "../../session/session.js" */

/** @param {StonesSession} session */
export function declareResult(session) {
  /** @param {Action} action */
  function choice(action) {
    const { command } = action;
    const winner = seatedPlayers(session.view).find(({ color }) => "winner" in command && color === command.winner);
    const button = html("button", { type: "button", "data-close": true }, action.label);
    if (winner) button.append(html("small", {}, html("bdi", {}, winner.name)));
    button.addEventListener("click", () => performAction(action, () => session.send(command)));
    return button;
  }

  onClick("open-declare", () => {
    const actions = session.view?.actions.filter(({ command }) => command.type === "declare") ?? [];
    showDialog(text("page-set-result"), html("div", { class: "choices" }, ...actions.map(choice)));
  });
  return (/** @type {StonesView} */ view) => {
    byId("open-declare", HTMLElement).hidden = !isArbiter(view);
  };
}
