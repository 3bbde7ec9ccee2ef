// The dialog with the room's links.

import { dialog } from "../lib/dialogs.js";
import { byId, html, onClick, oneAtATime, setText } from "../lib/dom.js";
import { text } from "../lib/text.js";
import { offeredSeatFragment, seatFragment } from "../session/seat-link.js";
import { absentPlayers, contestOf, hasFreePlace, isInGame, isSeated } from "../session/view.js";
import { watchSentAddress } from "./sharing/sent-address.js";
import { shareBox, showLinkDialog } from "./sharing/share-box.js";

/** @import { Color, Person, View } from "../../protocol.js" */
/** @import { Session } from "../session/session.js" */

/** @param {Session} session */
export function invite(session) {
  const box = dialog("invite-dialog");
  const mySeat = byId("invite-to-seat", HTMLInputElement);
  const watchOnly = byId("invite-to-watch", HTMLInputElement);
  const link = shareBox(watchSentAddress(session.id, () => byId("invite", HTMLElement).click()));
  byId("ways-back", HTMLElement).before(link.switches);
  byId("link-meaning", HTMLElement).after(...link.elements);

  /** @param {string} id The one in the link. */
  function meaningOf(id) {
    const { view } = session;
    if (id === view?.about.watch_id) return text("page-link-to-watch");
    if (mySeat.checked) return text("page-link-to-seat");
    if (view && "field" in view) return text("page-link-to-mines");
    if (view && "problem" in view) return text("page-link-to-problems");
    if (contestOf(view)) return text("page-link-to-contest");
    return text("page-link-to-board");
  }

  function draw() {
    const id = watchOnly.checked ? (session.view?.about.watch_id ?? "") : session.id;
    link.show(`r/${id}${mySeat.checked ? seatFragment(session) : ""}`);
    byId("link-meaning", HTMLElement).textContent = meaningOf(id);
  }

  /** @param {Person & { color: Color }} player */
  function wayBackFor({ id, name, color }) {
    const label = text("page-way-back-for", { name });
    const button = html("button", { type: "button", class: "button reopen", "data-close": true }, label);
    button.addEventListener("click", () => {
      const path = `r/${session.id}${offeredSeatFragment(session, id, color)}`;
      showLinkDialog(text("page-way-back-title", { name }), text("page-way-back-meaning", { name }), path);
    });
    return button;
  }

  async function open() {
    await link.prepare();
    // The private link is never what the dialog opens with, or it would be sent by mistake.
    if (mySeat.checked) byId("invite-to-play", HTMLInputElement).checked = true;
    byId("seat-choice", HTMLElement).hidden = !isSeated(session.view);
    const absent = session.view?.you.role === "host" ? absentPlayers(session.view) : [];
    byId("ways-back", HTMLElement).replaceChildren(...absent.map(wayBackFor));
    draw();
    box.showModal();
    link.followWhileOpen(box);
  }

  onClick("invite", oneAtATime(open));
  byId("invite-kind", HTMLElement).addEventListener("change", draw);

  // Someone whose browser has forgotten them comes by the plain link, and finds their own seat taken.
  return (/** @type {View} */ view) => {
    const isBystander = view.you.role === "player" && isInGame(view) && !isSeated(view);
    setText(
      byId("way-back-hint", HTMLElement),
      isBystander && !hasFreePlace(view) ? wayBackHint(absentPlayers(view)) : "",
    );
  };
}

/** @param {Person[]} absent */
function wayBackHint(absent) {
  if (absent.length === 0) return "";
  if (absent.length > 1) return text("page-are-you-either");
  const [{ name, host }] = absent;
  return host ? text("page-are-you-host", { name }) : text("page-are-you-player", { name });
}
