// The panel's account of the game: its status, its players and its figures.

import { byId, html, setText, whenChanged } from "../lib/dom.js";
import { avatar, colorOf } from "../shell/people.js";
import { noteTime, seconds } from "./best-times.js";
import { MODES, boardName } from "./options.js";

/** @import { Field, MinesView, Summary, Sweeper } from "../../protocol.js" */
/** @import { MinesSession } from "../session/session.js" */

/** @param {MinesSession} session */
export function panel(session) {
  const list = byId("sweepers", HTMLElement);

  /**
   * Once a race is over, a racer's row shows their board.
   * @param {Sweeper} sweeper
   * @param {Field} field
   */
  function drawSweeper({ person, progress, standing, rank }, { replay }) {
    const parts = [avatar(person.id, person.name), html("bdi", {}, person.name), standing];
    const isShown = String(replay?.whose === person.id);
    const row = rank
      ? html(
          "button",
          { type: "button", "aria-pressed": isShown, title: "Show this board" },
          html("b", {}, `${rank}`),
          ...parts,
        )
      : html("div", {}, ...parts);
    if (rank) row.addEventListener("click", () => session.look(null, person.id));
    row.className = "sweeper";
    row.style.cssText = `--tint:${colorOf(person.id)};--progress:${progress}%`;
    return html("li", {}, row);
  }

  const drawField = whenChanged((/** @type {Field} */ field, /** @type {string} */ board) => {
    const focused = [...list.querySelectorAll("button")].findIndex((button) => button === document.activeElement);
    const players = field.mode === "race" || field.players.length > 1 ? field.players : [];
    list.replaceChildren(...players.map((sweeper) => drawSweeper(sweeper, field)));
    list.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
    const kind = field.no_guess ? `${board}, no guessing` : board;
    const shown = field.summary
      ? figures(field.summary, field.mode === "race" ? undefined : noteTime(kind, field.summary))
      : [];
    byId("figures", HTMLElement).replaceChildren(
      ...shown.map(([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value))),
    );
  });

  /** @param {MinesView} view */
  return ({ field, rows, layout, advice }) => {
    const board = boardName({ width: rows[0].length, height: rows.length, mines: field.mines });
    setText(byId("status", HTMLElement), field.status);
    setText(byId("mines-terms", HTMLElement), [`${board}. ${MODES[field.mode]}.`, ...layout.rules].join(" "));
    setText(byId("advice", HTMLElement), advice.text);
    drawField(field, board);
  };
}

/**
 * @param {Summary} summary
 * @param {number | undefined} best
 */
function figures({ won, time, bbbv, solved_bbbv, clicks, bbbv_per_second, efficiency, counts_as_best }, best) {
  const isBest = counts_as_best && time === best;
  return [
    [isBest ? "Best time!" : "Time", seconds(time)],
    ...(best === undefined || isBest ? [] : [["Best", seconds(best)]]),
    ["3BV", won && solved_bbbv === bbbv ? `${bbbv}` : `${solved_bbbv}/${bbbv}`],
    ["3BV/s", bbbv_per_second?.toFixed(2) ?? "–"],
    ["Clicks", `${clicks}`],
    ["Efficiency", efficiency === null ? "–" : `${Math.round(efficiency)}%`],
  ];
}
