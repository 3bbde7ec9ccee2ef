import { byId } from "../../lib/dom.js";
import { text } from "../../lib/text.js";
import { minesOptions } from "../../mines/options.js";
import { tilesPicture } from "../../mines/tile.js";
import { addOptions, startRoomOnSubmit } from "./card.js";

const PICTURE = ["001F???", "00123??", "11002??", "F1013??", "2202F??", "?213???", "???????"];

export function minesCard() {
  const card = byId("new-mines", HTMLFormElement);
  const first = { width: 9, height: 9, mines: 10, opening: true, no_guess: false };
  const options = minesOptions({ ...first, mode: "solo" }, text("page-start-with-options"));
  addOptions(card, options);
  byId("mines-picture", HTMLElement).append(tilesPicture(PICTURE));
  startRoomOnSubmit(card, () => ({ game: "mines", ...options.value() }));
}
