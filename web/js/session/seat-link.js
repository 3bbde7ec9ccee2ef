// The private link that carries a seat to another device. Its key is in the fragment, which browsers do not send.

import { load, save } from "../lib/storage.js";
import { randomHex } from "../net/identity.js";

/** @import { Session } from "./session.js" */

/**
 * What to add to the room's link.
 * @param {Session} session
 */
export function seatFragment(session) {
  const key = load(`seat.${session.id}`, randomHex(16));
  save(`seat.${session.id}`, key);
  session.send({ type: "keep_seat", key });
  return `#seat=${key}`;
}

/** @param {Session} session */
export function claimSeatFromLink(session) {
  const claim = () => {
    const key = new URLSearchParams(location.hash.slice(1)).get("seat");
    if (!key) return;
    // Out of the address bar, from where it might be sent as an invitation.
    history.replaceState(null, "", location.pathname);
    session.send({ type: "claim_seat", key });
  };
  claim();
  addEventListener("hashchange", claim);
}
