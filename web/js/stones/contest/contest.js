// The seats of a refereed game, and how it stands.

import { byId, html, setText, whenChanged } from "../../lib/dom.js";
import { colorName, text } from "../../lib/text.js";
import { isInGame } from "../../session/view.js";
import { offers } from "../../shell/offers.js";
import { clocks } from "./clocks.js";

/** @import { Command, Contest, Fact, Seat, StonesView } from "../../../protocol.js" */
/** @import { StonesSession } from "../../session/session.js" */

/** Commands about the position on the screen. Outside a game, their buttons are with the study tools. */
const POSITION_COMMANDS = new Set(["play", "count", "suggest", "values", "review"]);

/** @param {StonesSession} session */
export function contest(session) {
  /** @param {Command} command */
  function send(command) {
    if (command.type === "play") session.edit(command);
    else if (POSITION_COMMANDS.has(command.type)) session.annotate(command);
    else session.send(command);
  }
  const drawContestActions = offers(byId("contest-actions", HTMLElement), byId("contest-status", HTMLElement), send);
  const drawStudyActions = offers(byId("study-actions", HTMLElement), byId("tree", HTMLElement), send);
  const drawActions = whenChanged((/** @type {StonesView["actions"]} */ actions, /** @type {boolean} */ isPlaying) => {
    const forStudy = actions.filter(({ command }) => !isPlaying && POSITION_COMMANDS.has(command.type));
    drawContestActions(actions.filter((action) => !forStudy.includes(action)));
    drawStudyActions(forStudy);
  });

  const { faces, draw: drawClocks } = clocks(session);
  const drawSeats = whenChanged(
    /** @type {(contest: Contest, facts: Fact[], you: string | null, black?: number, white?: number) => void} */
    ({ seats, turn }, facts, you, ...score) => {
      const drawn = seats.map((seat, index) => drawSeat(seat, score[index], seat.color === turn, you, facts));
      for (const [index, seat] of drawn.entries()) seat.append(faces[index]);
      byId("seats", HTMLElement).replaceChildren(...drawn);
      drawClocks(seats.map(({ clock }) => clock));
    },
  );

  /** @param {StonesView} view */
  return (view) => {
    drawActions(view.actions, isInGame(view));
    setText(byId("counsel", HTMLElement), view.counsel.text);
    byId("contest", HTMLElement).hidden = !view.contest;
    if (!view.contest) return;
    // The scores go one by one, since their list is a new object in every position.
    drawSeats(view.contest, view.record.facts, view.you.id, view.position.score?.[0], view.position.score?.[1]);
    setText(byId("contest-status", HTMLElement), view.contest.status);
    setText(byId("request", HTMLElement), view.contest.request ?? "");
    setText(byId("variant", HTMLElement), view.layout.rules.join(" "));
  };
}

/**
 * @param {Seat} seat
 * @param {number | undefined} count
 * @param {boolean} isToMove
 * @param {string | null} you
 * @param {Fact[]} facts
 */
function drawSeat({ color, person }, count, isToMove, you, facts) {
  // A game from a file has players of its own, which tells people which seat to take.
  const recorded = facts.find(({ name }) => name === color)?.text;
  const freeSeat = recorded ? text("page-seat-free-of", { name: recorded }) : text("page-seat-free");
  const side = colorName(color);
  return html(
    "div",
    { class: "seat", role: "group", "aria-label": side, "aria-current": isToMove && "true" },
    html("i", { class: `stone ${color}` }, String(count ?? "")),
    html("bdi", { class: person ? undefined : "quiet" }, person?.name ?? freeSeat),
    html("small", {}, person && person.id === you ? text("page-seat-yours", { color }) : side),
  );
}
