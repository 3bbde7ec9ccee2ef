// From a file to a room. The server reads it; the page only asks which game is wanted, and in which encoding.

import { ask, showDialog } from "../../lib/dialogs.js";
import { html } from "../../lib/dom.js";
import { text } from "../../lib/text.js";
import { toast } from "../../lib/toast.js";
import { messageOf } from "../../net/api.js";
import { createRoomFrom, listGames } from "../../net/records.js";
import { chooseEncoding, isAscii, namesOf } from "./choose-encoding.js";
import { chooseGame } from "./choose-game.js";
import { chooseKind } from "./choose-kind.js";
import { reopenButton, warningParagraph } from "./notes.js";
import { openSet } from "./problem-files.js";
import { keepSource } from "./source.js";

/** @import { ListedGame, Listing, RoomIds, Upload } from "../../net/records.js" */
/** @typedef {(room: RoomIds) => Promise<void>} EnterRoom */

const MEBIBYTE = 1024 * 1024;
/** The server's limit. A browser may report a refused upload as a lost connection, so it is checked here as well. */
const MOST_MEBIBYTES = 64;

/**
 * @param {Upload} upload
 * @param {EnterRoom} enter
 * @param {number} [knownGame] Which game of a collection, from 1, if that has been chosen before.
 */
export async function openRecord(upload, enter, knownGame) {
  const { file, name } = upload;
  if (file.size > MOST_MEBIBYTES * MEBIBYTE) {
    showFailure(text("page-file-too-large", { name, most: MOST_MEBIBYTES }));
    return;
  }
  if (file.size > MEBIBYTE) toast(text("page-file-reading", { name }));

  /** @type {Listing} */
  let listing;
  try {
    listing = await listGames(upload);
  } catch (error) {
    showFailure(messageOf(error));
    return;
  }
  const { games, warnings } = listing;

  if (listing.problems && knownGame === undefined && (upload.isPasted || !upload.encoding)) {
    const answers = [
      { label: text("page-study-problems"), value: false },
      { label: text("page-make-set"), value: true },
    ];
    const isSet = await ask(text("page-make-set-question"), text("page-looks-like-problems"), ...answers);
    if (isSet) await openSet([upload], enter);
    if (isSet !== false) return;
  }

  /** @param {number} game */
  async function open(game) {
    const kind = await chooseKind(games[game - 1]);
    if (kind === undefined) return;
    try {
      const room = await createRoomFrom({ ...upload, as: kind ?? undefined }, game);
      if (mayBeMisread(upload, listing, games[game - 1])) await keepSource(room.id, upload, game);
      await enter(room);
    } catch (error) {
      showFailure(messageOf(error));
    }
  }

  if (games[0]?.game === "mines" && warnings.length > 0) {
    // A record's room shows its warnings. A minefield has no place for them.
    warnFirst(warnings, () => open(1));
  } else if (games.length === 1) {
    await open(1);
  } else if (knownGame !== undefined && knownGame <= games.length) {
    await open(knownGame);
  } else {
    const chooser = chooseGame(games, open);
    if (games.some((game) => mayBeMisread(upload, listing, game))) {
      chooser.append(
        reopenButton(() => {
          chooser.close();
          chooseEncoding(upload, undefined, (encoding) => openRecord({ ...upload, encoding }, enter));
        }),
      );
    }
  }
}

/**
 * Whether another encoding could give a game other names.
 * @param {Upload} upload
 * @param {Listing} listing
 * @param {ListedGame} game
 */
function mayBeMisread(upload, listing, game) {
  // Pasted text was decoded by the browser, and WTHOR's lists of names have one encoding.
  if (upload.isPasted || upload.players || upload.tournaments) return false;
  if (upload.encoding || listing.encoding_in_doubt) return true;
  // A file can declare a wrong encoding that all its bytes fit, and then gets no warning.
  return !isAscii(namesOf(game));
}

/** @param {string} reason */
function showFailure(reason) {
  showDialog(text("page-file-failed"), html("p", {}, reason));
}

/**
 * @param {string[]} warnings
 * @param {() => void} open
 */
function warnFirst(warnings, open) {
  const proceed = html(
    "button",
    { type: "button", class: "button primary", "data-close": true },
    text("page-file-open-anyway"),
  );
  proceed.addEventListener("click", open);
  showDialog(
    text("page-about-the-file"),
    ...warnings.map(warningParagraph),
    html("div", { class: "dialog-buttons" }, proceed),
  );
}
