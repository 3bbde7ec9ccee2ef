import { byId, onClick, oneAtATime } from "../../lib/dom.js";
import { text } from "../../lib/text.js";
import { CLASSICS } from "../../mines/board-names.js";
import { openPosition } from "../../mines/new-position.js";
import { minesOptions } from "../../mines/options.js";
import { showResults } from "../../mines/results.js";
import { tilesPicture } from "../../mines/tile.js";
import { roomLink } from "../../net/api.js";
import { addOptions, startRoomOnSubmit } from "./card.js";

const PICTURE = ["001F???", "00123??", "11002??", "F1013??", "2202F??", "?213???", "???????"];

export function minesCard() {
  const card = byId("new-mines", HTMLFormElement);
  const first = { width: 9, height: 9, mines: 10, opening: true, no_guess: false };
  const options = minesOptions({ ...first, mode: "solo" }, text("page-start-with-options"));
  addOptions(card, options);
  byId("mines-picture", HTMLElement).append(tilesPicture(PICTURE));
  onClick("mines-results", showResults);
  const { width, height, mines } = CLASSICS.beginner;
  const covered = Array(height).fill("?".repeat(width));
  const solve = () => openPosition(covered, mines, async ({ id }) => location.assign(roomLink(id)));
  onClick("enter-position", oneAtATime(solve));
  startRoomOnSubmit(card, () => ({ game: "mines", ...options.value() }));
}
