// The cards for a game of Go and of gomoku.

import { thumbnail } from "../../board/thumbnail.js";
import { byId } from "../../lib/dom.js";
import { text } from "../../lib/text.js";
import { clockPart } from "../../stones/contest/clock-options.js";
import { goPart, gomokuPart, joinParts, seatPart, sizePart } from "../../stones/contest/options.js";
import { addOptions, startRoomOnSubmit } from "./card.js";

const PICTURES = {
  go: [
    ".........",
    "....WB...",
    "..W.WB.B.",
    "...WB....",
    "..WWB.B..",
    ".WBWB....",
    ".WBB.B...",
    "..WB.....",
    ".........",
  ],
  gomoku: [
    ".........",
    "......B..",
    "..W..B...",
    "..WWB....",
    "...BWW...",
    "..B.B....",
    ".........",
    ".........",
    ".........",
  ],
};

export function refereedCards() {
  const go = goPart(true);
  const parts = {
    go: [sizePart(19), go, seatPart("go", go.handicap)],
    gomoku: [sizePart(15), gomokuPart(), seatPart("gomoku")],
  };
  for (const game of /** @type {const} */ (["go", "gomoku"])) {
    const card = byId(`new-${game}`, HTMLFormElement);
    const options = joinParts(text("page-start-with-options"), ...parts[game], clockPart());
    card.querySelector(".picture")?.append(thumbnail(PICTURES[game], "wood"));
    addOptions(card, options);
    startRoomOnSubmit(card, () => ({ game, ...options.value() }));
  }
}
