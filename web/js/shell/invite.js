// The dialog with the room's links.

import { dialog } from "../lib/dialogs.js";
import { byId } from "../lib/dom.js";
import { text } from "../lib/text.js";
import { apiUrl, requestJson, roomLink, root } from "../net/api.js";
import { seatFragment } from "../session/seat-link.js";
import { contestOf, isSeated } from "../session/view.js";

/** @import { Session } from "../session/session.js" */

/** @param {Session} session */
export function invite(session) {
  const box = dialog("invite-dialog");
  const field = byId("link", HTMLInputElement);
  const copyLabel = byId("copy-label", HTMLElement);
  const mySeat = byId("invite-to-seat", HTMLInputElement);
  const watchOnly = byId("invite-to-watch", HTMLInputElement);
  /** @type {string | URL | null} Where other computers reach the server, if they can. */
  let server = isOnlyForThisComputer(root.hostname) ? null : root;

  /** @param {string} id The one in the link. */
  function meaningOf(id) {
    const { view } = session;
    if (id === view?.about.watch_id) return text("page-link-to-watch");
    if (mySeat.checked) return text("page-link-to-seat");
    if (view && "field" in view) return text("page-link-to-mines");
    if (contestOf(view)) return text("page-link-to-contest");
    return text("page-link-to-board");
  }

  function draw() {
    const id = watchOnly.checked ? (session.view?.about.watch_id ?? "") : session.id;
    field.value = roomLink(id, server ?? root) + (mySeat.checked ? seatFragment(session) : "");
    copyLabel.textContent = text("page-copy");
    byId("link-meaning", HTMLElement).textContent = meaningOf(id);
    byId("local-only", HTMLElement).hidden = server !== null;
    const code = byId("qr-code", HTMLImageElement);
    code.hidden = server === null;
    if (server) code.src = apiUrl(`qr?${new URLSearchParams({ text: field.value })}`).href;
  }

  async function copy() {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      copyLabel.textContent = text("page-copied");
    } catch {
      // Plain HTTP has no `navigator.clipboard`. The old way still works there, and failing that the link is selected.
      copyLabel.textContent = document.execCommand("copy") ? text("page-copied") : text("page-link-selected");
    }
  }

  async function open() {
    if (server !== root) {
      try {
        const { address } = await requestJson("server");
        server = address;
      } catch {
        // The address that was last known will do.
      }
    }
    // The private link is never what the dialog opens with, or it would be sent by mistake.
    if (mySeat.checked) byId("invite-to-play", HTMLInputElement).checked = true;
    byId("seat-choice", HTMLElement).hidden = !isSeated(session.view);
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
