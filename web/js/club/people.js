// The list of members.

import { byId, html, onClick, whenChanged } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { listText, text } from "../lib/text.js";
import { button, byName, keptList, nameAndRank } from "./controls.js";
import { memberDialog } from "./member-dialog.js";
import { challenge } from "./pairing.js";
import { stateOf } from "./player-picker.js";

/** @import { ClubMember, ClubView } from "../../protocol.js" */
/** @import { Sender } from "./sender.js" */

/** @typedef {{ member: ClubMember, isHere: boolean, canChallenge: boolean, canEdit: boolean }} Row */

/** @param {Sender} club */
export function people(club) {
  const door = byId("door", HTMLInputElement);
  const challenges = byId("allow-challenges", HTMLInputElement);
  door.addEventListener("change", () => club.send({ type: "club_options", open: door.checked }));
  challenges.addEventListener("change", () => club.send({ type: "club_options", challenges: challenges.checked }));
  onClick("add-people", () => addPeople(club));

  const drawRows = keptList(byId("member-list", HTMLElement), (/** @type {Row} */ row) => drawRow(club, row));
  /** @type {(...parts: unknown[]) => void} */
  const drawList = whenChanged(() => {
    const { members, me, you } = club.view;
    const { present } = club;
    const rows = byName(members).map((member) => {
      const isHere = present.has(member.id);
      const canChallenge = me.may_challenge && member.id !== you.id && isHere && !member.playing;
      return { member, isHere, canChallenge, canEdit: me.organiser };
    });
    drawRows(rows);
  });

  return (/** @type {ClubView} */ view) => {
    drawList(view.members, view.people, view.me);
    if (club.session.pending.some(({ type }) => type === "club_options")) return;
    door.checked = view.club.open;
    challenges.checked = view.club.challenges;
  };
}

/**
 * @param {Sender} club
 * @param {Row} row
 */
function drawRow(club, { member, isHere, canChallenge, canEdit }) {
  const facts = [stateOf(member, isHere) || text("page-club-is-here")];
  if (member.host) facts.push(text("page-host"));
  if (member.helper) facts.push(text("page-club-is-helper"));
  if (member.attendance === "sitting_out") facts.push(text("page-club-is-sitting-out"));
  if (member.attendance === "withdrawn") facts.push(text("page-club-has-withdrawn"));
  const about = html("span", { class: "about" }, nameAndRank(member), html("small", {}, listText(facts)));
  const row = html("li", { class: isHere && "is-here" }, about);
  if (canChallenge) {
    const ask = button(text("page-club-challenge"), () => challenge(club, member));
    ask.setAttribute("aria-label", text("page-club-challenge-name", { name: member.name }));
    row.append(ask);
  }
  if (canEdit) {
    const label = text("page-club-edit-member", { name: member.name });
    const edit = html(
      "button",
      { type: "button", class: "icon-button", "aria-label": label, title: label },
      icon("edit"),
    );
    edit.addEventListener("click", () => memberDialog(club, member));
    row.append(edit);
  }
  return row;
}

/** @param {Sender} club */
function addPeople(club) {
  const list = html("textarea", {
    rows: 8,
    required: true,
    spellcheck: "false",
    "aria-label": text("page-club-list"),
    placeholder: text("page-club-list-example"),
  });
  const about = html("p", { class: "quiet" }, text("page-club-list-about"));
  club.form(text("page-club-add-people"), [about, list], text("page-club-add"), () => [
    { type: "paste_members", text: list.value },
  ]);
  list.focus();
}
