// The dialog with the room's links.

import { dialog } from "../lib/dialogs.js";
import { byId } from "../lib/dom.js";
import { apiUrl, requestJson, roomLink, root } from "../net/api.js";
import { isSeated, seatFragment } from "../session/seat-link.js";

/** @import { Session } from "../session/session.js" */

const MEANINGS = {
  play: "Anyone with this link can change the board. They need no account.",
  contest: "Anyone with this link can take a free seat. They need no account.",
  mines: "Anyone with this link can play here, with you or in a race. They need no account.",
  watch: "Anyone with this link sees the board and the chat, and can change nothing.",
  seat: "Open this on your other device to play on from there. Keep it private: whoever opens it takes your seat.",
};

/** @param {Session} session */
export function invite(session) {
  const box = dialog("invite-dialog");
  const [field, copyLabel] = [byId("link", HTMLInputElement), byId("copy-label", HTMLElement)];
  const mySeat = byId("invite-to-seat", HTMLInputElement);
  const watchOnly = byId("invite-to-watch", HTMLInputElement);
  /** @type {string | URL | null} Where other computers reach the server, if they can. */
  let server = isOnlyForThisComputer(root.hostname) ? null : root;

  function draw() {
    const id = watchOnly.checked ? (session.view?.about.watch_id ?? "") : session.id;
    const isForWatching = id === session.view?.about.watch_id;
    field.value = roomLink(id, server ?? root) + (mySeat.checked ? seatFragment(session) : "");
    copyLabel.textContent = "Copy";
    const { view } = session;
    const game = view && "field" in view ? "mines" : view?.contest ? "contest" : "play";
    const kind = isForWatching ? "watch" : mySeat.checked ? "seat" : game;
    byId("link-meaning", HTMLElement).textContent = MEANINGS[kind];
    byId("local-only", HTMLElement).hidden = server !== null;
    const code = byId("qr-code", HTMLImageElement);
    code.hidden = server === null;
    if (server) code.src = apiUrl(`qr?${new URLSearchParams({ text: field.value })}`).href;
  }

  async function copy() {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      copyLabel.textContent = "Copied";
    } catch {
      // Plain HTTP has no `navigator.clipboard`. The old way still works there, and failing that the link is selected.
      copyLabel.textContent = document.execCommand("copy") ? "Copied" : "Selected";
    }
  }

  async function open() {
    if (server !== root)
      server = await requestJson("server").then(
        ({ address }) => address,
        () => server,
      );
    // The private link is never what the dialog opens with, or it would be sent by mistake.
    if (mySeat.checked) byId("invite-to-play", HTMLInputElement).checked = true;
    byId("seat-choice", HTMLElement).hidden = !isSeated(session);
    draw();
    box.showModal();
  }

  byId("invite", HTMLButtonElement).addEventListener("click", open);
  byId("copy", HTMLButtonElement).addEventListener("click", copy);
  byId("invite-kind", HTMLElement).addEventListener("change", draw);
  field.addEventListener("focus", () => field.select());
}

/** @param {string} hostname */
function isOnlyForThisComputer(hostname) {
  return /^(.*\.)?localhost$|^127\.\d+\.\d+\.\d+$|^0\.0\.0\.0$|^\[::1?\]$/.test(hostname);
}
