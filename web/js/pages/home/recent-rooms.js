import { thumbnail } from "../../board/thumbnail.js";
import { byId, html } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { forgetRoom, recentRooms, rememberRoom } from "../../lib/recent.js";
import { sizeText, text } from "../../lib/text.js";
import { toast } from "../../lib/toast.js";
import { tilesPicture } from "../../mines/tile.js";
import { roomLink } from "../../net/api.js";

/** @import { RecentRoom } from "../../lib/recent.js" */

export function drawRecentRooms() {
  const rooms = recentRooms();
  byId("recent", HTMLElement).hidden = rooms.length === 0;
  byId("recent-rooms", HTMLElement).replaceChildren(...rooms.map(recentRoom));
}

/** @param {RecentRoom} room */
function recentRoom(room) {
  const { id, title, rows, surface, watching, at, size = [rows[0].length, rows.length] } = room;
  const when = new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const facts = [sizeText(size[0], size[1])];
  if (watching) facts.push(text("page-recent-watching"));
  facts.push(when);
  const caption = html("span", {}, html("bdi", {}, title), html("small", {}, facts.join(" · ")));
  const label = text("page-recent-remove", { title });
  const forget = html(
    "button",
    { type: "button", class: "icon-button", "aria-label": label, title: label },
    icon("close"),
  );
  forget.addEventListener("click", () => {
    forgetRoom(id);
    drawRecentRooms();
    // This may have been the only copy of the link.
    const restore = () => {
      rememberRoom(room);
      drawRecentRooms();
    };
    toast(text("page-recent-removed"), { label: text("page-undo"), run: restore });
  });
  const picture = surface === "tiles" ? tilesPicture(rows) : thumbnail(rows, surface);
  return html("li", {}, html("a", { href: roomLink(id) }, picture, caption), forget);
}
