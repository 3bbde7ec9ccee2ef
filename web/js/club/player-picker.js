// The part of a form that says who is to play.

import { html } from "../lib/dom.js";
import { whenSet } from "../lib/form.js";
import { text } from "../lib/text.js";
import { button, byName, nameAndRank } from "./controls.js";

/** @import { ClubMember } from "../../protocol.js" */
/** @import { Sender } from "./sender.js" */

/**
 * @param {Sender} club
 * @param {...((member: ClubMember, isHere: boolean) => boolean)} guesses At who is to be ticked. The first that makes
 *   two is taken, or else the last.
 */
export function playerPicker(club, ...guesses) {
  const { present } = club;
  const members = byName(club.view.members);
  /** @type {ClubMember[]} */
  let likely = [];
  for (const isLikely of guesses) {
    if (likely.length < 2) likely = members.filter((member) => isLikely(member, present.has(member.id)));
  }
  const boxes = members.map((member) =>
    html("input", { type: "checkbox", value: member.id, checked: likely.includes(member) }),
  );
  const rows = members.map((member, index) => {
    const state = stateOf(member, present.has(member.id));
    return html("label", {}, boxes[index], nameAndRank(member), html("small", {}, state));
  });
  const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
  const summary = html("summary");
  // It is open if anyone is left out, so that nobody is by mistake.
  const element = html("details", { class: "picker", open: ticked().length < members.length }, summary);

  /** @param {boolean} isOn */
  function tickAll(isOn) {
    for (const box of boxes) box.checked = isOn;
    element.dispatchEvent(new Event("input"));
  }
  const all = button(text("page-club-tick-all"), () => tickAll(true));
  const none = button(text("page-club-tick-none"), () => tickAll(false));
  element.append(html("div", { class: "ticks" }, ...rows), html("div", { class: "offers" }, all, none));
  whenSet(element, () => {
    summary.textContent = text("page-club-players-chosen", { count: ticked().length, members: members.length });
  });
  return { element, value: ticked };
}

/**
 * @param {ClubMember} member
 * @param {boolean} isHere
 */
export function stateOf(member, isHere) {
  if (member.playing) return text("page-club-is-playing");
  if (!member.has_device) return text("page-club-has-no-device");
  return isHere ? "" : text("page-club-is-away");
}
