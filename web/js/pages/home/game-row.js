// One room in the list of this person's games.

import { thumbnail } from "../../board/thumbnail.js";
import { html } from "../../lib/dom.js";
import { agoText, clockText } from "../../lib/durations.js";
import { icon } from "../../lib/icons.js";
import { sizeText, text } from "../../lib/text.js";
import { tilesPicture } from "../../mines/tile.js";
import { clubLink, roomLink } from "../../net/api.js";

/** @import { Listed } from "../../../protocol.js" */
/** @import { RecentRoom } from "../../lib/recent.js" */

/**
 * @param {RecentRoom} room
 * @param {Listed | undefined} listed What the server says of it, once it has.
 * @param {() => void} remove
 */
export function gameRow(room, listed, remove) {
  const glance = listed?.glance;
  const title = room.title || text("page-unknown-room");
  // Twenty games of Go are told apart by their opponents.
  let heading = title;
  if (room.opponent) heading = glance?.status ?? text("page-game-against", { name: room.opponent });
  const facts = room.opponent ? [title] : [];
  if (room.rows.length > 0) {
    const [width, height] = room.size ?? [room.rows[0].length, room.rows.length];
    facts.push(sizeText(width, height));
  }
  if (room.watching) facts.push(text("page-recent-watching"));
  const at = glance?.changed_at ?? room.at;
  if (at > 0) facts.push(agoText(at));

  const caption = html(
    "span",
    {},
    html("bdi", {}, heading),
    html("small", { class: "state" }, stateOf(listed)),
    html("small", {}, facts.join(" · ")),
  );
  const label = text("page-recent-remove", { title: heading });
  const button = html(
    "button",
    { type: "button", class: "icon-button", "aria-label": label, title: label },
    icon("close"),
  );
  // The next row moves into this one's place, and must not go with the same double tap.
  button.addEventListener("click", ({ detail }) => detail > 1 || remove());
  const isClub = glance?.game === "club";
  const href = isClub ? clubLink(room.id) : roomLink(room.id);
  const link = html(
    "a",
    { href },
    isClub ? html("div", { class: "thumbnail club" }, icon("grid")) : picture(room),
    caption,
  );
  return html("li", { class: Boolean(glance?.opponent && glance.your_turn) && "is-waiting" }, link, button);
}

/** @param {Listed | undefined} listed */
function stateOf(listed) {
  if (listed?.error?.code === "not_found") return text("page-room-gone");
  if (!listed?.glance) return listed?.error?.message ?? "";
  const { opponent, status, result, time_left, your_turn, moves } = listed.glance;
  const parts = opponent ? [] : [status];
  if (result) {
    parts.push(result);
  } else if (time_left !== null) {
    const time = clockText(time_left);
    const isTheirs = opponent && !your_turn;
    parts.push(isTheirs ? text("page-their-time-left", { time }) : text("page-time-left", { time }));
  } else if (opponent) {
    parts.push(text("page-moves-played", { count: moves }));
  }
  return parts.join(" · ");
}

/** @param {RecentRoom} room */
function picture({ rows, surface, squares }) {
  if (rows.length === 0) return html("div", { class: "thumbnail" });
  return surface === "tiles" ? tilesPicture(rows) : thumbnail(rows, surface, squares);
}
