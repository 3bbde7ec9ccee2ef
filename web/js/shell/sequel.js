// Opening another record in the middle of a lesson. It gets a room of its own, and this one points the way there.

import { byId, html, whenChanged } from "../lib/dom.js";
import { textWithElements } from "../lib/text.js";
import { requestJson, roomLink, sendCommand } from "../net/api.js";
import { hasOthers } from "../session/view.js";
import { acceptRecords } from "./records/accept.js";

/** @import { Order, RoomLink, View } from "../../protocol.js" */
/** @import { RoomIds } from "../net/records.js" */
/** @import { Session } from "../session/session.js" */

/**
 * Goes to a new room, and asks the others along.
 * @param {Session} session
 * @param {RoomIds} room
 */
export async function goOnTo(session, { id, watch_id }) {
  // A room that was made for a club has the club's id in front. Its members come along by themselves.
  const club = id.slice(0, -watch_id.length);
  if (club && session.view && hasOthers(session.view)) {
    const { view } = await requestJson(`clubs/${club}`);
    if (view.club.gathering) await sendCommand(club, { type: "gather", watch_id });
  } else if (session.view?.you.may_edit && hasOthers(session.view)) {
    const { view } = await requestJson(`rooms/${id}`);
    /** @type {Order} */
    const command = { type: "continue", id, watch_id, title: view.about.title };
    // Not through the outbox, because the page is about to be left.
    await sendCommand(session.id, command);
  }
  location.assign(roomLink(id));
}

/** @param {Session} session */
export function sequel(session) {
  acceptRecords((room) => goOnTo(session, room));

  const draw = whenChanged((/** @type {RoomLink | null} */ next) => {
    byId("sequel", HTMLElement).hidden = !next;
    if (!next) return;
    const sentence = textWithElements("page-continued-in", { title: html("bdi", {}, next.title) });
    byId("sequel-text", HTMLElement).replaceChildren(...sentence);
    byId("sequel-link", HTMLAnchorElement).href = roomLink(next.id);
  });
  return (/** @type {View} */ view) => draw(view.about.sequel);
}
