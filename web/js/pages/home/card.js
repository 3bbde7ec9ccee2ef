import { onSubmit } from "../../lib/dom.js";
import { toast } from "../../lib/toast.js";
import { messageOf, requestJson, roomLink } from "../../net/api.js";

/** @import { NewRoom } from "../../../protocol.js" */

/**
 * Makes a card's button, and its picture, start a room.
 * @param {HTMLFormElement} card
 * @param {() => NewRoom} options
 */
export function startRoomOnSubmit(card, options) {
  let isStarting = false;
  onSubmit(card, async () => {
    if (isStarting) return;
    isStarting = true;
    try {
      const { id } = await requestJson("rooms", options());
      location.assign(roomLink(id));
    } catch (error) {
      toast(messageOf(error));
      isStarting = false;
    }
  });
  // The Back button brings the page back as it was left.
  addEventListener("pageshow", () => {
    isStarting = false;
  });
  card.querySelector(".picture")?.addEventListener("click", () => card.requestSubmit());
  // The browser can only point at a wrong value that is in sight.
  card.addEventListener("invalid", () => card.querySelector("details")?.setAttribute("open", ""), { capture: true });
}

/**
 * Puts options into a card's fold, whose heading sums them up.
 * @param {HTMLFormElement} card
 * @param {{ element: HTMLElement, summary: () => string }} options
 */
export function addOptions(card, { element, summary }) {
  const show = () => card.querySelector("summary span")?.replaceChildren(summary());
  card.querySelector("details")?.append(element);
  card.addEventListener("input", show);
  addEventListener("pageshow", show);
}
