// The dialog that shows a game's names as each encoding reads them, so that a person can pick the right one.

import { showDialog } from "../../lib/dialogs.js";
import { html } from "../../lib/dom.js";
import { text } from "../../lib/text.js";
import { messageOf } from "../../net/api.js";
import { listGames } from "../../net/records.js";

/** @import { ListedGame, Upload } from "../../net/records.js" */

/** Each preview sends the whole file, so a file of more bytes than this gets none. */
const LARGEST_PREVIEWED = 4 * 1024 * 1024;
const BETWEEN_NAMES = " · ";

/** Their names, by the labels that the server knows them by. */
function encodings() {
  return {
    "UTF-8": text("page-encoding-utf-8"),
    Shift_JIS: text("page-encoding-shift-jis"),
    "EUC-JP": text("page-encoding-euc-jp"),
    GB18030: text("page-encoding-gb18030"),
    Big5: text("page-encoding-big5"),
    "EUC-KR": text("page-encoding-euc-kr"),
    "windows-1252": text("page-encoding-western"),
    "windows-1250": text("page-encoding-central-european"),
    "windows-1251": text("page-encoding-cyrillic"),
    "KOI8-R": text("page-encoding-koi8-r"),
  };
}

/**
 * @param {Upload} upload
 * @param {number | undefined} game Whose names to show, from 1, if a game has been chosen.
 * @param {(encoding: string) => void} open
 */
export async function chooseEncoding(upload, game, open) {
  const list = html("div", { class: "choices encodings" });
  /** @type {Map<string, HTMLElement>} */
  const previews = new Map();
  for (const [encoding, name] of Object.entries(encodings())) {
    const preview = html("bdi");
    const button = html("button", { type: "button", "data-close": true }, html("small", {}, name), preview);
    button.addEventListener("click", () => open(encoding));
    list.append(button);
    previews.set(encoding, preview);
  }
  const hasPreviews = upload.file.size <= LARGEST_PREVIEWED;
  const advice = hasPreviews ? text("page-encoding-advice") : text("page-encoding-advice-large");
  const box = showDialog(text("page-encoding-title"), html("p", { class: "quiet" }, advice), list);
  box.classList.add("wide");
  if (!hasPreviews) return;

  // One at a time: the server reads few files at once, and other people may be waiting for it.
  for (const [encoding, preview] of previews) {
    if (!box.open) return;
    try {
      const { games } = await listGames({ ...upload, encoding });
      preview.textContent = previewOf(games, game);
    } catch (error) {
      preview.textContent = messageOf(error);
      preview.classList.add("quiet");
    }
  }
}

/**
 * @param {ListedGame[]} games
 * @param {number | undefined} number
 */
function previewOf(games, number) {
  const chosen = number === undefined ? undefined : games[number - 1];
  // Names in ASCII read the same in every encoding, so another game's names may say more.
  const candidates = (chosen ? [chosen, ...games] : games).map(namesOf);
  return candidates.find((names) => !isAscii(names)) ?? candidates[0];
}

/** @param {ListedGame} game */
export function namesOf({ black, white, event }) {
  return [black, white, event].filter(Boolean).join(BETWEEN_NAMES);
}

/** @param {string} names */
export function isAscii(names) {
  return /^\p{ASCII}*$/u.test(names.replaceAll(BETWEEN_NAMES, ""));
}
