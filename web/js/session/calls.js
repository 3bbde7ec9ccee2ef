// A club calls each screen to its next game or to a lesson. A tab follows each call once, so it can go back to the wall.

import { loadForTab, saveForTab } from "../lib/storage.js";
import { clubLink, roomLink } from "../net/api.js";

/** @import { Action } from "../../protocol.js" */
/** @import { ClubSession } from "./session.js" */

/**
 * The id of one of a club's rooms. Whoever has only the link to watch the club has only those to watch its rooms.
 * @param {ClubSession} club
 * @param {string} watchId
 */
export function idInClub(club, watchId) {
  return club.view?.you.role === "watcher" ? watchId : club.id + watchId;
}

/**
 * The id of a room's club, unless this tab has only a link to watch the room.
 * @param {string} id
 * @param {string} watchId
 */
export function clubOfRoom(id, watchId) {
  return id.slice(0, -watchId.length) || loadForTab("club", "");
}

/**
 * A race cannot be paused for a lesson.
 * @param {Action[]} actions An organiser's, in the club.
 */
export function canGather(actions) {
  return !actions.some(({ id }) => id === "stop_race");
}

/**
 * @param {ClubSession} club
 * @param {string | null} here The id for watching the room that this page shows, or `null` on the club's own page.
 */
export function followCalls(club, here) {
  const key = `call.${club.id}`;
  saveForTab("club", club.id);
  club.on("change", () => {
    if (club.view?.about.game !== "club") return;
    // Someone who comes during a lesson gives their name first.
    const { you, club: info } = club.view;
    if (you.role === "player" && you.id === null && info.open) return;
    const { number, watch_id } = club.view.me.call;
    let followed = loadForTab(key, /** @type {number | null} */ (null));
    // Someone who has opened a room by its own link meant to be there, unless a lesson is on.
    if (followed === null && here !== null && !info.gathering) followed = number;
    saveForTab(key, Math.max(number, followed ?? 0));
    if (number <= (followed ?? 0) || watch_id === here) return;
    const link = watch_id ? roomLink(idInClub(club, watch_id)) : clubLink(club.id);
    // The Back button then leads to the club, and not through every game of the evening.
    if (here === null) location.assign(link);
    else location.replace(link);
  });
}
