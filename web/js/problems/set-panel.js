// What the host can do with the set itself: its options, its files, and what is doubtful in it.

import { byId, html, onClick, oneAtATime, setText, whenChanged } from "../lib/dom.js";
import { save } from "../lib/storage.js";
import { text } from "../lib/text.js";
import { toast } from "../lib/toast.js";
import { messageOf, request, roomLink } from "../net/api.js";
import { addToSet } from "../net/problems.js";
import { createRoomFrom } from "../net/records.js";
import { download } from "../shell/downloads.js";
import { filePicker, named, sendProblemFiles } from "../shell/records/problem-files.js";

/** @import { Doubt, ProblemsView, SetOptions, Vary } from "../../protocol.js" */
/** @import { ProblemsSession } from "../session/session.js" */
/** @import { Tasks } from "./tasks.js" */

/** @type {("answers" | "hints" | "first_move_only")[]} */
const SWITCHES = ["answers", "hints", "first_move_only"];

/** How many of the problems that share a doubt are named. */
const NUMBERS_SHOWN = 12;

/**
 * @param {ProblemsSession} session
 * @param {Tasks} tasks
 */
export function setPanel(session, tasks) {
  const vary = byId("set-vary", HTMLSelectElement);
  const leftOut = byId("left-out", HTMLInputElement);
  vary.addEventListener("change", () => session.send({ type: "set_options", vary: /** @type {Vary} */ (vary.value) }));
  for (const name of SWITCHES) {
    const input = byId(`set-${name}`, HTMLInputElement);
    input.addEventListener("change", () => session.send({ type: "set_options", [name]: input.checked }));
  }
  leftOut.addEventListener("change", () => {
    if (session.view) session.send({ type: "leave_out", number: session.view.problem.number, on: leftOut.checked });
  });
  onClick("download-problems", () => download(`rooms/${session.id}/problems`));
  onClick("add-problems", filePicker(add));
  onClick("study-problem", oneAtATime(study));

  /** @param {File[]} chosen */
  function add(chosen) {
    const files = named(chosen);
    sendProblemFiles(files, async () => {
      const { added, count } = await addToSet(session.id, files);
      toast(text("page-problems-added", { count: added }));
      if (added > 0 && tasks.task === "set") tasks.open(count - added + 1);
    });
  }

  async function study() {
    if (!session.view) return;
    const { number, name } = session.view.problem;
    try {
      const response = await request(`rooms/${session.id}/problems?number=${number}`);
      const room = await createRoomFrom({ file: await response.blob(), name: `${name}.sgf` }, 1);
      save(`panel.${room.id}`, { chosen: "edit", studies: true });
      save(`original.${room.id}`, { set: session.id, number });
      location.assign(roomLink(room.id));
    } catch (error) {
      toast(messageOf(error));
    }
  }

  /** @param {Doubt} doubt */
  function doubtItem({ text: sentence, problems }) {
    const item = html("li", {}, html("p", { dir: "auto" }, sentence));
    for (const number of problems.slice(0, NUMBERS_SHOWN)) {
      const label = text("page-problem-number", { number });
      const button = html("button", { type: "button", class: "button", "aria-label": label }, String(number));
      button.addEventListener("click", () => tasks.open(number));
      item.append(button);
    }
    const more = problems.length - NUMBERS_SHOWN;
    if (more > 0) item.append(html("small", {}, text("page-and-more", { count: more })));
    return item;
  }

  const drawDoubts = whenChanged((/** @type {string} */ json) => {
    /** @type {Doubt[]} */
    const doubts = JSON.parse(json);
    byId("doubts", HTMLElement).hidden = doubts.length === 0;
    byId("doubt-list", HTMLElement).replaceChildren(...doubts.map(doubtItem));
  });

  /** @param {ProblemsView} view */
  return ({ problem, progress, set, doubts }) => {
    if (tasks.task !== "set") return;
    // A switch that has just been set must not jump back until the answer comes.
    /** @type {SetOptions} */
    const options = Object.assign({}, set.options, ...session.pending.filter(({ type }) => type === "set_options"));
    vary.value = options.vary;
    for (const name of SWITCHES) byId(`set-${name}`, HTMLInputElement).checked = options[name];
    byId("endings-option", HTMLElement).hidden = !set.has_endings;
    if (!session.pending.some(({ type }) => type === "leave_out")) {
      leftOut.checked = progress.standings[problem.number - 1] === "-";
    }
    setText(byId("problem-name", HTMLElement), problem.name);
    drawDoubts(JSON.stringify(doubts));
  };
}
