// The dialog that starts a game with other options.

import { showDialog } from "../lib/dialogs.js";
import { html, onSubmit } from "../lib/dom.js";
import { text } from "../lib/text.js";
import { performAction } from "../shell/offers.js";
import { minesOptions } from "./options.js";

/** @import { Moves } from "./moves.js" */

/** @param {Moves} moves */
export function changeGame(moves) {
  const { field, rows } = moves.view;
  const options = minesOptions({ ...field, width: rows[0].length, height: rows.length }, text("page-mines-start-new"));
  const form = html("form", {}, options.element);
  const dialog = showDialog(text("page-mines-change"), form);
  onSubmit(form, () => {
    const start = () => moves.nextGame(options.value());
    dialog.close();
    // It ends the present game as the plain action would, so it asks as that does.
    const plain = moves.view.actions.find(({ id }) => id === "next_game");
    if (plain) performAction(plain, start);
    else start();
  });
}
