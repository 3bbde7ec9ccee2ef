// A link for another computer. It starts with the address that works there, and follows that as it changes.

import { showDialog } from "../../lib/dialogs.js";
import { html, setText } from "../../lib/dom.js";
import { text, textWithElements } from "../../lib/text.js";
import { messageOf, root } from "../../net/api.js";
import { findReach, ownersReach, pageAddress } from "../../net/reach.js";
import { linkField } from "./link-field.js";
import { switches } from "./switches.js";

/** @import { Reach } from "../../net/reach.js" */

/** In milliseconds, between two looks at a tunnel. */
const POLL_INTERVAL = 700;

/** @param {(address: string) => void} [onTunnel] Is told of each tunnel's address that is shown. */
export function shareBox(onTunnel) {
  const field = linkField();
  const controls = switches(change);
  const note = html("p", { role: "status" });
  /** @type {Reach} */
  let reach = { address: pageAddress() };
  let path = "";
  /** Why the last change of a switch failed. */
  let refusal = "";
  /** Why the last look at the server failed. The address that was last known still shows. */
  let outage = "";
  /** It rises with each request, so that a slow answer cannot replace a later one. */
  let latest = 0;

  function draw() {
    controls.draw(reach);
    const state = reach.internet?.state;
    // Until the tunnel is open, the link would be one that the friend cannot use.
    const isWaiting = state === "starting" || state === "failed";
    const server = (reach.address ?? root.href).replace(/\/$/, "");
    field.show(isWaiting ? "" : `${server}/${path}`, !isWaiting && reach.address !== null);

    if (state === "on" && reach.address) onTunnel?.(reach.address);

    const trouble = outage || refusal;
    const isCalm = state === "starting" || (reach.address !== null && state !== "failed");
    note.className = isCalm && !trouble ? "quiet" : "note";
    const sentence = trouble || situation(reach);
    if (typeof sentence === "string") setText(note, sentence);
    else note.replaceChildren(...sentence);
    note.hidden = sentence === "";
  }

  /** @param {() => Promise<Reach>} request */
  async function update(request) {
    const number = ++latest;
    const answer = await request();
    if (number === latest) reach = answer;
  }

  /** @param {() => Promise<Reach>} request */
  async function look(request) {
    try {
      await update(request);
      outage = "";
    } catch (error) {
      outage = messageOf(error);
    }
  }

  /** @param {Parameters<typeof ownersReach>[0]} wanted */
  async function change(wanted) {
    refusal = "";
    await update(() => ownersReach(wanted)).catch((error) => {
      refusal = messageOf(error);
    });
    draw();
  }

  return {
    switches: controls.element,
    elements: [...field.elements, note],

    /** Call it before the box is shown. */
    async prepare() {
      refusal = "";
      field.reset();
      await look(findReach);
    },

    /** @param {string} newPath What follows the server's address, such as `r/ID`. */
    show(newPath) {
      path = newPath;
      draw();
    },

    /** @param {{ open: boolean }} dialog Or whatever else holds the box. */
    async followWhileOpen(dialog) {
      while (dialog.open) {
        await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL));
        if (!dialog.open || (reach.internet?.state ?? "off") === "off") continue;
        await look(ownersReach);
        draw();
      }
    },
  };
}

/**
 * Whom the link works for, or why there is none.
 * @param {Reach} reach
 */
function situation({ address, network, internet }) {
  const failure = internet?.failure;
  if (failure) return text("page-tunnel-failed", { cause: failure.cause, advice: failure.advice });
  if (internet?.state === "starting") return text("page-tunnel-starting");
  if (internet?.state === "on") return text("page-tunnel-on");
  if (address !== null) return network?.on && internet ? text("page-link-network-only") : "";
  if (network?.on) return text("page-link-no-network");
  if (network || internet) return text("page-link-local-owner");
  return textWithElements("page-link-local-only", {
    command: html("code", {}, "boardroom owner"),
    lan: html("code", {}, "boardroom serve --lan"),
    share: html("code", {}, "--share"),
  });
}

/**
 * A dialog for one private link.
 * @param {string} title
 * @param {string} explanation
 * @param {string} path
 * @param {Node[]} more
 */
export async function showLinkDialog(title, explanation, path, ...more) {
  const box = shareBox();
  await box.prepare();
  box.show(path);
  const dialog = showDialog(title, box.switches, html("p", { class: "quiet" }, explanation), ...more, ...box.elements);
  dialog.classList.add("from-top");
  box.followWhileOpen(dialog);
}
