// The seats of a refereed game, and how it stands.

import { byId, html, setText, whenChanged } from "../../lib/dom.js";
import { colorName, text } from "../../lib/text.js";
import { toast } from "../../lib/toast.js";
import { isInGame, isSeated } from "../../session/view.js";
import { clocks } from "./clocks.js";

/** @import { Contest, Seat, StonesView } from "../../../protocol.js" */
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
    setText(byId("variant", HTMLElement), view.layout.rules.join(" "));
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
    if (wasSeated && !isSeated(session.view) && !hasLeft) toast(text("page-seat-lost"));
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
function drawSeat({ color, person }, score, isToMove, you, { facts, game }) {
  // A game from a file has players of its own, which tells people which seat to take.
  const recorded = facts.find(({ name }) => name === color)?.text;
  const freeSeat = recorded ? text("page-seat-free-of", { name: recorded }) : text("page-seat-free");
  const side = colorName(color);
  const whose = person && person.id === you ? text("page-seat-yours", { color }) : side;
  // A number on a disc is plainly the discs, but one on a Go stone needs a word.
  const hasPrisoners = game === "go" && score !== undefined && score > 0;
  return html(
    "div",
    { class: "seat", role: "group", "aria-label": side, "aria-current": isToMove && "true" },
    html("i", { class: `stone ${color}` }, game === "go" ? "" : String(score ?? "")),
    html("bdi", { class: person ? undefined : "quiet" }, person?.name ?? freeSeat),
    html("small", {}, hasPrisoners ? text("page-seat-with-prisoners", { whose, count: score }) : whose),
  );
}
