// Who the host is: handing the room over, and the private link that makes someone its host.

import { ask, showDialog } from "../lib/dialogs.js";
import { html, onClick } from "../lib/dom.js";
import { onLinkKey } from "../lib/link-keys.js";
import { text } from "../lib/text.js";
import { toast } from "../lib/toast.js";
import { randomHex } from "../net/identity.js";
import { pageAddress } from "../net/reach.js";
import { isSeated, seatedPlayers } from "../session/view.js";
import { linkField } from "./sharing/link-field.js";

/** @import { Person, Role, View } from "../../protocol.js" */
/** @import { Session } from "../session/session.js" */

/** @param {Session} session */
export function hosting(session) {
  onClick("open-host-link", () => showHostLink(session));
  onClick("open-hand-over", () => chooseNextHost(session));
  onLinkKey("host", (key) => claim(session, key));

  /** @type {Role | undefined} */
  let role;
  return (/** @type {View} */ { you }) => {
    if (role === "player" && you.role === "host") toast(text("page-now-host"));
    if (role === "host" && you.role === "player") toast(text("page-no-longer-host"));
    role = you.role;
  };
}

/**
 * Only a press makes a link, since that spoils the one that the host may have kept.
 * @param {Session} session
 */
export function showHostLink(session) {
  const meaning = html("p", { class: "quiet" }, text("page-host-link-meaning"));
  const make = html("button", { type: "button", class: "button primary" }, text("page-host-link-make"));
  make.addEventListener("click", () => {
    const key = randomHex(16);
    session.send({ type: "keep_host", key });
    const field = linkField();
    // It has this page's own address, which for the server's owner outlasts any tunnel's.
    field.show(`${location.origin}${location.pathname}#host=${key}`, pageAddress() !== null);
    make.replaceWith(...field.elements);
    field.elements[0].querySelector("button")?.focus();
  });
  showDialog(text("page-host-link"), meaning, make).classList.add("from-top");
}

/** @param {Session} session */
function chooseNextHost(session) {
  /** @param {Person} person */
  function choice({ id, name }) {
    const button = html("button", { type: "button", "data-close": true }, html("bdi", {}, name));
    button.addEventListener("click", async () => {
      const yes = { label: text("page-hand-over-yes"), value: true };
      const isSet = session.view?.about.game === "problems";
      const warning = isSet ? text("page-hand-over-set-warning") : text("page-hand-over-warning");
      const isSure = await ask(text("page-hand-over-to", { name }), warning, yes);
      if (isSure) session.send({ type: "hand_over", to: id });
    });
    return button;
  }
  const guests = session.view?.people.players.filter(({ host }) => !host) ?? [];
  const advice = guests.length > 0 ? text("page-hand-over-choose") : text("page-hand-over-nobody");
  const choices = html("div", { class: "choices" }, ...guests.map(choice));
  showDialog(text("page-hand-over"), html("p", { class: "quiet" }, advice), choices);
}

/**
 * Whoever opens the link may be the host come back as a stranger, or someone who takes their place.
 * @param {Session} session
 * @param {string} key
 */
async function claim(session, key) {
  const { view } = session;
  if (view?.you.role === "host") {
    toast(text("page-already-host"));
    return;
  }
  const seatedHost = seatedPlayers(view).find(({ host }) => host);
  let answers = [{ label: text("page-claim-host-yes"), value: false }];
  if (seatedHost && !isSeated(view)) {
    answers = [
      { label: text("page-claim-host-only"), value: false },
      { label: text("page-claim-host-and-seat", { name: seatedHost.name }), value: true },
    ];
  }
  const with_seats = await ask(text("page-claim-host-title"), text("page-claim-host-meaning"), ...answers);
  if (with_seats !== undefined) session.send({ type: "claim_host", key, with_seats });
}
