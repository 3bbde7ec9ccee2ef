// Opening another record in the middle of a lesson. It gets a room of its own, and this one points the way there.

import { byId, setText } from "../lib/dom.js";
import { request, requestJson, roomLink } from "../net/api.js";
import { randomHex } from "../net/identity.js";
import { acceptRecords } from "./records/accept.js";

/** @import { Order, View } from "../../protocol.js" */
/** @import { Session } from "../session/session.js" */

/**
 * Goes to a new room, and asks the others along.
 * @param {Session} session
 * @param {{ id: string, watch_id: string }} room
 */
export async function goOnTo(session, { id, watch_id }) {
  const { you, people } = session.view ?? {};
  if (you?.may_edit && people && people.players.length + people.watchers > 1) {
    /** @type {Order} */
    const command = { type: "continue", id, watch_id, title: (await requestJson(`rooms/${id}`)).view.about.title };
    // Not through the outbox, because the page is about to be left.
    await request(`rooms/${session.id}/commands`, { client: randomHex(8), n: 1, command });
  }
  location.assign(roomLink(id));
}

/** @param {Session} session */
export function sequel(session) {
  acceptRecords((room) => goOnTo(session, room));

  /** @param {View} view */
  return ({ about }) => {
    byId("sequel", HTMLElement).hidden = !about.sequel;
    if (!about.sequel) return;
    setText(byId("sequel-title", HTMLElement), about.sequel.title);
    byId("sequel-link", HTMLAnchorElement).href = roomLink(about.sequel.id);
  };
}
