// Starting a refereed game from the position on the screen. It gets a room of its own, so the study stays whole.

import { showDialog } from "../../lib/dialogs.js";
import { html, onClick, onSubmit } from "../../lib/dom.js";
import { messageOf, requestJson } from "../../net/api.js";
import { goOnTo } from "../../shell/sequel.js";
import { clockPart, goPart, gomokuPart, joinParts, seatPart } from "../contest/options.js";

/** @import { StonesSession } from "../../session/session.js" */

/** @param {StonesSession} session */
export function playFromHere(session) {
  onClick("play-from-here", () => {
    if (!session.view) return;
    const { rows, position, record } = session.view;
    const game = record.game;
    const own = game === "go" ? [goPart(false)] : game === "gomoku" ? [gomokuPart()] : [];
    const options = joinParts("Start the game", ...own, seatPart(game), clockPart());
    const trouble = html("p", { class: "note", role: "alert", hidden: true });
    const form = html("form", {}, options.element);
    showDialog("Play from here", form, trouble);
    onSubmit(form, async () => {
      try {
        await goOnTo(
          session,
          await requestJson("rooms", { game, ...record.variant, rows, first: position.next, ...options.value() }),
        );
      } catch (error) {
        Object.assign(trouble, { textContent: messageOf(error), hidden: false });
      }
    });
  });
}
