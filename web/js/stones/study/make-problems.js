// Making problems of a room's positions. The server gives them as a file, which then goes the way of any other.

import { showDialog } from "../../lib/dialogs.js";
import { html, onSubmit, oneAtATime, showMessage } from "../../lib/dom.js";
import { recentRooms } from "../../lib/recent.js";
import { text } from "../../lib/text.js";
import { toast } from "../../lib/toast.js";
import { messageOf, request, roomLink } from "../../net/api.js";
import { addToSet, createSet } from "../../net/problems.js";

/** @import { StonesView } from "../../../protocol.js" */
/** @import { StonesSession } from "../../session/session.js" */

/** @param {StonesSession} session */
export function makeProblems(session) {
  const { view } = session;
  if (!view) return;
  const positions = html("select", {}, ...sources(session, view).map(option));
  const ownSets = recentRooms().filter(({ isOwnSet }) => isOwnSet);
  const sets = [
    { value: "", label: text("page-new-set") },
    ...ownSets.map(({ id, title }) => ({ value: id, label: title })),
  ];
  const target = html("select", {}, ...sets.map(option));
  const trouble = html("p", { class: "note", role: "alert", hidden: true });
  const form = html(
    "form",
    {},
    html(
      "div",
      { class: "fields" },
      html("label", { class: "whole-row" }, text("page-which-positions"), positions),
      html("label", { class: "whole-row", hidden: ownSets.length === 0 }, text("page-which-set"), target),
    ),
    html("p", { class: "quiet" }, text("page-make-problems-about")),
    html(
      "div",
      { class: "dialog-buttons" },
      html("button", { class: "button primary" }, text("page-make-problems-yes")),
    ),
  );
  const box = showDialog(text("page-make-problems"), form, trouble);

  async function make() {
    try {
      const response = await request(`rooms/${session.id}/problems${positions.value}`);
      const files = [{ file: await response.blob(), name: `${view?.about.title}.sgf` }];
      const id = target.value;
      if (id === "") {
        location.assign(roomLink((await createSet(files)).id));
        return;
      }
      const { added } = await addToSet(id, files);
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
  const isInLine = outline.pathTo(position.node).some((node) => outline.node(node).rearranged);
  return isInLine ? [setUp, here] : [here, setUp];
}

/** @param {{ value: string, label: string }} choice */
function option({ value, label }) {
  return html("option", { value }, label);
}
