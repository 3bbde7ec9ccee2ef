// The seats of a refereed game, and how it stands.

import { byId, html, setText, whenChanged } from "../../lib/dom.js";
import { colorName, text } from "../../lib/text.js";
import { toast } from "../../lib/toast.js";
import { isInGame, isSeated, placesOf } from "../../session/view.js";
import { clocks } from "./clocks.js";

/** @import { Contest, Seat, StonesView, Team } from "../../../protocol.js" */
/** @import { StonesSession } from "../../session/session.js" */

/** @param {StonesSession} session */
export function contest(session) {
  const { faces, draw: drawClocks } = clocks(session);
  tellOfLostSeat(session);

  const drawSeats = whenChanged(
    /** @type {(contest: Contest, record: StonesView["record"], you: string | null, black?: number, white?: number) => void} */
    ({ seats, turn }, record, you, ...score) => {
      const drawn = seats.map((seat, index) => drawSeat(seat, score[index], seat.color === turn, you, record));
      for (const [index, seat] of drawn.entries()) seat.append(faces[index]);
      byId("seats", HTMLElement).replaceChildren(...drawn);
    },
  );

  /** @param {StonesView} view */
  return (view) => {
    byId("contest", HTMLElement).hidden = !view.contest;
    if (!view.contest) return;
    // The scores go one by one, since their list is a new object in every position.
    drawSeats(view.contest, view.record, view.you.id, view.position.score?.[0], view.position.score?.[1]);
    drawClocks(view.contest.seats.map(({ clock }) => clock));
    setText(byId("contest-status", HTMLElement), statusOf(view));
    setText(byId("request", HTMLElement), view.contest.request ?? "");
    const isOnGame = isInGame(view) && session.looking === null;
    setText(byId("game-announcement", HTMLElement), isOnGame ? (view.position.announcement ?? "") : "");
  };
}

/**
 * A count of an unfinished board names no leader.
 * @param {StonesView} view
 */
export function statusOf({ contest: game }) {
  return game?.unfinished ?? game?.status ?? "";
}

/** @param {StonesSession} session */
function tellOfLostSeat(session) {
  let wasSeated = isSeated(session.view);
  session.on("change", () => {
    // The view comes before the answer to the command that gave the seat up.
    const hasLeft = session.pending.some(({ type }) => type === "stand" || type === "seat_engine");
    if (wasSeated && !isSeated(session.view) && !hasLeft) {
      toast(session.view?.about.in_club ? text("page-club-seat-lost") : text("page-seat-lost"));
    }
    wasSeated = isSeated(session.view);
  });
}

/**
 * @param {Seat} seat
 * @param {number | undefined} score
 * @param {boolean} isToMove
 * @param {string | null} you
 * @param {StonesView["record"]} record
 */
function drawSeat(seat, score, isToMove, you, { facts, game }) {
  const { color, person, team } = seat;
  // A game from a file has players of its own, which tells people which seat to take.
  const recorded = facts.find(({ name }) => name === color)?.text;
  const freeSeat = recorded ? text("page-seat-free-of", { name: recorded }) : text("page-seat-free");
  const side = colorName(color);
  const whose = placesOf(seat).some((holder) => holder?.id === you) ? text("page-seat-yours", { color }) : side;
  // A number on a disc is plainly the discs, but one on a Go stone needs a word.
  const hasPrisoners = game !== "othello" && score !== undefined && score > 0;
  return html(
    "div",
    { class: "seat", role: "group", "aria-label": side, "aria-current": isToMove && "true" },
    html("i", { class: `stone ${color}` }, game === "othello" ? String(score ?? "") : ""),
    team ? drawTeam(team) : html("bdi", { class: person ? undefined : "quiet" }, person?.name ?? freeSeat),
    html("small", {}, hasPrisoners ? text("page-seat-with-prisoners", { whose, count: score }) : whose),
  );
}

/** @param {Team} team */
function drawTeam({ places, due }) {
  const list = html("ol", { class: "team" });
  for (const [index, person] of places.entries()) {
    const name = html("bdi", { class: person ? undefined : "quiet" }, person?.name ?? text("page-seat-free"));
    const isDue = index === due;
    list.append(html("li", { "aria-current": isDue && "step", title: isDue && text("page-place-due") }, name));
  }
  return list;
}
