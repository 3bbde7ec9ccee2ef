// Members who joined under a name that was on the list already. An organiser says who is one person, and who is two.

import { byId, html, onClick, setText } from "../lib/dom.js";
import { text } from "../lib/text.js";
import { byName } from "./controls.js";

/** @import { ClubMember, ClubView, Order } from "../../protocol.js" */
/** @import { Sender } from "./sender.js" */

/** @param {Sender} club */
export function doubles(club) {
  onClick("settle-doubles", () => settleDoubles(club));
  return (/** @type {ClubView} */ { me, members }) => {
    const open = me.organiser ? members.filter(({ may_be }) => may_be !== null) : [];
    byId("doubles", HTMLElement).hidden = open.length === 0;
    if (open.length === 0) return;
    const name = club.nameOf(open[0].may_be ?? "");
    setText(byId("doubles-text", HTMLElement), text("page-club-doubles", { count: open.length, name }));
  };
}

/** @param {Sender} club */
function settleDoubles(club) {
  /** @type {{ double: ClubMember, into: ClubMember, box: HTMLInputElement }[]} */
  const questions = [];
  for (const double of byName(club.view.members)) {
    const into = club.member(double.may_be ?? "");
    if (!into) continue;
    // A tick must be the organiser's own where it would take a device or give a helper's rights.
    const isWanted = questions.some((other) => other.into === into);
    const checked = !into.has_device && !into.helper && !isWanted;
    questions.push({ double, into, box: html("input", { type: "checkbox", checked }) });
  }
  const rows = questions.map(({ double, into, box }) =>
    html(
      "label",
      {},
      box,
      html("span", {}, text("page-club-double-is", { double: double.name, name: into.name })),
      html("small", {}, into.has_device ? text("page-club-has-other-device") : text("page-club-has-no-device")),
    ),
  );
  /** @returns {Order[]} */
  function commands() {
    // After a refusal, those before it have been settled.
    const open = questions.filter(({ double }) => club.view.members.some(({ id }) => id === double.id));
    return open.map(({ double, into, box }) =>
      box.checked
        ? { type: "merge_member", member: double.id, into: into.id }
        : { type: "keep_apart", member: double.id },
    );
  }
  const about = html("p", { class: "quiet" }, text("page-club-doubles-about"));
  club.form(
    text("page-club-same-person"),
    [about, html("div", { class: "ticks" }, ...rows)],
    text("page-name-save"),
    commands,
  );
}
