// From a file to a room. The server reads it; the page only asks which game is wanted.

import { showDialog } from "../../lib/dialogs.js";
import { html } from "../../lib/dom.js";
import { toast } from "../../lib/toast.js";
import { messageOf, requestJson } from "../../net/api.js";

/** @typedef {(room: { id: string, watch_id: string }) => Promise<void>} Enter */

/**
 * @typedef {object} ListedGame
 * @property {number} width
 * @property {number} height
 * @property {number} moves
 * @property {string | null} black
 * @property {string | null} white
 * @property {string | null} result
 * @property {string | null} date
 * @property {string | null} event
 */

/** The server's limit. A browser may report a refused upload as a lost connection, so it is checked here as well. */
const MOST_MEBIBYTES = 64;
const GAMES_LISTED = 200;

/**
 * @param {Blob} file
 * @param {{ name: string, encoding?: string, players?: string, tournaments?: string }} details
 * @param {Enter} enter
 */
export async function openRecord(file, details, enter) {
  const query = new URLSearchParams(details);
  /** @param {unknown} error */
  const fail = (error) => void showDialog("That did not open", html("p", {}, messageOf(error)));
  /** @param {number} number */
  const open = (number) => requestJson(`records/open?${query}&game=${number}`, file).then(enter).catch(fail);

  if (file.size > MOST_MEBIBYTES << 20)
    return fail(`${details.name} is over ${MOST_MEBIBYTES} MiB. Split it into smaller files.`);
  if (file.size > 1 << 20) toast(`Reading ${details.name}…`);
  try {
    const { games, warnings } = await requestJson(`records/list?${query}`, file);
    // A record's room shows its warnings. A minefield has no place for them.
    if (games[0]?.game === "mines" && warnings.length > 0) warnFirst(warnings, () => open(1));
    else if (games.length === 1) await open(1);
    else chooseGame(games, open);
  } catch (error) {
    fail(error);
  }
}

/**
 * @param {string[]} warnings
 * @param {() => void} open
 */
function warnFirst(warnings, open) {
  const proceed = html("button", { type: "button", class: "button primary", "data-close": true }, "Open it");
  proceed.addEventListener("click", open);
  const lines = warnings.map((warning) => html("p", {}, `${warning[0].toUpperCase()}${warning.slice(1)}.`));
  showDialog("About the file", ...lines, html("div", { class: "dialog-buttons" }, proceed));
}

/**
 * @param {ListedGame[]} games
 * @param {(number: number) => void} open
 */
function chooseGame(games, open) {
  const entries = games.map(({ black, white, event, date, result, moves, width, height }, index) => {
    const title = `${index + 1}. ${black || white ? `${black ?? "Black"} vs ${white ?? "White"}` : (event ?? "Unnamed game")}`;
    const facts = [
      black || white ? event : null,
      date,
      result === "0" ? "Draw" : result,
      `${width} × ${height}`,
      `${moves} move${moves === 1 ? "" : "s"}`,
    ];
    return { number: index + 1, title, facts: facts.filter(Boolean).join(" · ") };
  });
  const search = html("input", {
    type: "search",
    "aria-label": "Search the games",
    placeholder: "Search by player, event, date or number",
  });
  const [list, rest] = [html("div", { class: "choices" }), html("small", { role: "status" })];

  function draw() {
    const words = search.value.toLowerCase().split(/\s+/);
    const found = entries.filter(({ title, facts }) =>
      words.every((word) => `${title} ${facts}`.toLowerCase().includes(word)),
    );
    const buttons = found.slice(0, GAMES_LISTED).map(({ number, title, facts }) => {
      const button = html(
        "button",
        { type: "button", "data-close": true },
        html("bdi", {}, title),
        html("small", {}, facts),
      );
      button.addEventListener("click", () => open(number));
      return button;
    });
    list.replaceChildren(...buttons);
    const unlisted = found.length - buttons.length;
    rest.textContent = unlisted
      ? `And ${unlisted.toLocaleString()} more. Search to find them.`
      : found.length
        ? ""
        : "No game matches.";
  }

  search.addEventListener("input", draw);
  search.hidden = games.length < 8;
  draw();
  showDialog(`Choose one of ${games.length.toLocaleString()} games`, search, list, rest).classList.add("wide");
}
