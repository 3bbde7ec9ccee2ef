// Starting a club.

import { byId, onSubmit, oneAtATime } from "../../lib/dom.js";
import { toast } from "../../lib/toast.js";
import { clubLink, messageOf, requestJson } from "../../net/api.js";

export function clubCard() {
  let isLeaving = false;
  // The Back button brings the page back as it was left.
  addEventListener("pageshow", () => (isLeaving = false));

  async function found() {
    if (isLeaving) return;
    const title = byId("club-title", HTMLInputElement).value.trim() || undefined;
    try {
      const { id } = await requestJson("clubs", { title });
      isLeaving = true;
      location.assign(clubLink(id));
    } catch (error) {
      toast(messageOf(error));
    }
  }
  onSubmit(byId("new-club", HTMLFormElement), oneAtATime(found));
}
