// The club's link. Until there are games it fills the wall, with the names of those who have come.

import { showDialog } from "../lib/dialogs.js";
import { byId, html, onClick, oneAtATime, setText } from "../lib/dom.js";
import { text } from "../lib/text.js";
import { watchSentAddress } from "../shell/sharing/sent-address.js";
import { shareBox } from "../shell/sharing/share-box.js";
import { keptList, nameAndRank } from "./controls.js";

/** @import { ClubMember, ClubView } from "../../protocol.js" */
/** @import { Sender } from "./sender.js" */

/** @param {Sender} club */
export function welcome(club) {
  const noteAddress = watchSentAddress(club.session.id, () => byId("invite", HTMLElement).click());
  onClick(
    "invite",
    oneAtATime(() => invite(club, noteAddress)),
  );

  const box = shareBox(noteAddress);
  const place = { open: false };
  byId("welcome-link", HTMLElement).append(...box.elements, box.switches);
  byId("welcome-link", HTMLElement).querySelector("[autofocus]")?.removeAttribute("autofocus");
  async function showLink() {
    await box.prepare();
    box.show(`c/${club.session.id}`);
    box.followWhileOpen(place);
  }

  const drawNames = keptList(byId("arrivals", HTMLElement), (/** @type {Pick<ClubMember, "name" | "rank">} */ member) =>
    html("li", {}, nameAndRank(member)),
  );
  return (/** @type {ClubView} */ view) => {
    const isEmpty = (view.wall.length === 0 && view.racers.length === 0) || club.isBetweenMeetings;
    const showsLink = isEmpty && view.me.organiser && view.club.open;
    byId("welcome", HTMLElement).hidden = !isEmpty;
    byId("welcome-link", HTMLElement).hidden = !showsLink;
    if (showsLink && !place.open) showLink();
    place.open = showsLink;
    if (!isEmpty) return;

    const { present } = club;
    const here = view.members.filter(({ id }) => present.has(id));
    drawNames(here.map(({ name, rank }) => ({ name, rank })));
    let heading = text("page-club-no-games");
    if (showsLink) heading = text("page-club-scan-to-join");
    else if (view.you.id && !view.me.organiser) heading = text("page-club-wait-for-game");
    setText(byId("welcome-heading", HTMLElement), heading);
    setText(byId("arrivals-count", HTMLElement), text("page-club-here-count", { count: here.length }));
  };
}

/**
 * @param {Sender} club
 * @param {(address: string) => void} noteAddress
 */
async function invite(club, noteAddress) {
  const box = shareBox(noteAddress);
  await box.prepare();
  const meaning = html("p", { class: "quiet" });
  const [toJoin, toWatch] = [0, 1].map(() => html("input", { type: "radio", name: "invite" }));
  const kinds = html(
    "div",
    { class: "segments", role: "radiogroup", "aria-label": text("page-link-kind") },
    html("label", {}, toJoin, text("page-club-link-to-join")),
    html("label", {}, toWatch, text("page-link-kind-watch")),
  );
  const isWatcher = club.view.you.role === "watcher";
  (isWatcher ? toWatch : toJoin).checked = true;
  kinds.hidden = isWatcher;

  function draw() {
    box.show(`c/${toWatch.checked ? club.view.about.watch_id : club.session.id}`);
    const toJoinMeaning = club.view.club.open ? text("page-club-link-meaning") : text("page-club-link-while-closed");
    meaning.textContent = toWatch.checked ? text("page-club-watch-link-meaning") : toJoinMeaning;
  }
  kinds.addEventListener("change", draw);
  draw();
  const dialog = showDialog(text("page-invite-title"), box.switches, kinds, meaning, ...box.elements);
  dialog.classList.add("from-top");
  box.followWhileOpen(dialog);
}
