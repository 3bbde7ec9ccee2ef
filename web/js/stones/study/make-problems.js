// Making problems of a room's positions. The server gives them as a file, which then goes the way of any other.

import { showDialog } from "../../lib/dialogs.js";
import { html, onSubmit, oneAtATime, showMessage } from "../../lib/dom.js";
import { labelled, offerIf, toggle, whenSet } from "../../lib/form.js";
import { recentRooms } from "../../lib/recent.js";
import { load, save } from "../../lib/storage.js";
import { text } from "../../lib/text.js";
import { toast } from "../../lib/toast.js";
import { messageOf, request, roomLink, sendCommand } from "../../net/api.js";
import { addToSet, createSet } from "../../net/problems.js";

/** @import { StonesView } from "../../../protocol.js" */
/** @import { StonesSession } from "../../session/session.js" */

const LONGEST_TITLE = 80;

/** @param {StonesSession} session */
export function makeProblems(session) {
  const { view } = session;
  if (!view) return;
  const positions = html("select", {}, ...sources(session, view).map(option));
  // The problem that this room is a copy of, if it is one.
  const original = load(`original.${session.id}`, { set: "none", number: 0 });
  const ownSets = recentRooms().filter(({ isOwnSet }) => isOwnSet);
  const sets = [
    { value: "", label: text("page-new-set") },
    ...ownSets.map(({ id, title }) => ({ value: id, label: title })),
  ];
  const target = html("select", {}, ...sets.map(option));
  if (ownSets.some(({ id }) => id === original.set)) target.value = original.set;
  const name = html("input", { type: "text", maxlength: LONGEST_TITLE, required: true, value: text("page-problems") });
  const replaces = toggle(true);
  const noLines = html("p", { class: "note" }, text("page-position-has-no-lines"));
  const trouble = html("p", { class: "note", role: "alert", hidden: true });
  const form = html(
    "form",
    {},
    html(
      "div",
      { class: "fields" },
      html("label", { class: "whole-row" }, text("page-which-positions"), positions),
      html("label", { class: "whole-row", hidden: ownSets.length === 0 }, text("page-which-set"), target),
      html("label", { class: "whole-row" }, text("page-set-name"), name),
      labelled(text("page-leave-original-out", { number: original.number }), replaces),
    ),
    noLines,
    html("p", { class: "quiet" }, text("page-make-problems-about")),
    html(
      "div",
      { class: "dialog-buttons" },
      html("button", { class: "button primary" }, text("page-make-problems-yes")),
    ),
  );
  const box = showDialog(text("page-make-problems"), form, trouble);
  whenSet(form, () => {
    offerIf(name, target.value === "");
    offerIf(replaces, target.value === original.set);
    const isEnd = session.outline.node(view.position.node).children.length === 0;
    noLines.hidden = !isEnd || !positions.value.startsWith("?at") || view.about.game === "othello";
  });

  async function make() {
    try {
      const response = await request(`rooms/${session.id}/problems${positions.value}`);
      const id = target.value;
      const files = [{ file: await response.blob(), name: `${id === "" ? name.value : view?.about.title}.sgf` }];
      if (id === "") {
        location.assign(roomLink((await createSet(files, name.value)).id));
        return;
      }
      const { added, count } = await addToSet(id, files);
      if (added > 0 && !replaces.disabled && replaces.checked) {
        await sendCommand(id, { type: "leave_out", number: original.number, on: true });
        // A second correction takes the place of the first.
        save(`original.${session.id}`, { set: id, number: count });
      }
      box.close();
      const open = { label: text("page-open-set"), run: () => location.assign(roomLink(id)) };
      toast(text("page-problems-added", { count: added }), open);
    } catch (error) {
      showMessage(trouble, messageOf(error));
    }
  }
  onSubmit(form, oneAtATime(make));
}

/**
 * What problems can be made from here, each by its query, the likeliest first.
 * @param {StonesSession} session
 * @param {StonesView} view
 */
function sources({ outline }, { about, review, position }) {
  const here = { value: `?at=${position.node}`, label: text("page-this-position") };
  if (about.game === "othello") {
    return review.length > 0
      ? [{ value: "?mistakes=true", label: text("page-review-mistakes-as-problems") }, here]
      : [here];
  }
  const setUp = { value: "", label: text("page-set-up-positions") };
  // Someone who has just marked the end of a line means the problem that it belongs to.
  const isEnd = outline.node(position.node).children.length === 0;
  const isInLine = isEnd || outline.pathTo(position.node).some((node) => outline.node(node).rearranged);
  return isInLine ? [setUp, here] : [here, setUp];
}

/** @param {{ value: string, label: string }} choice */
function option({ value, label }) {
  return html("option", { value }, label);
}
