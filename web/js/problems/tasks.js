// What the host is doing with their set: solving it, following the class, or going through the set as its author.

import { byId, onClick } from "../lib/dom.js";
import { load, save } from "../lib/storage.js";
import { text } from "../lib/text.js";
import { toast } from "../lib/toast.js";

/** @import { MemberId, ProblemsView } from "../../protocol.js" */
/** @import { ProblemsSession } from "../session/session.js" */

/** @typedef {"solve" | "class" | "set"} Task */

export class Tasks {
  /** @type {Task} Everyone but the host only solves. */
  task = "solve";
  #session;
  #key;

  /**
   * @param {ProblemsSession} session
   * @param {ProblemsView} firstView
   */
  constructor(session, firstView) {
    this.#session = session;
    this.#key = `task.${session.id}`;
    /** @type {Task[]} */
    const all = ["solve", "class", "set"];
    for (const task of all) {
      byId(`task-${task}`, HTMLElement).addEventListener("change", () => this.#choose(task));
    }
    onClick("back-to-class", () => session.look(null));
    if (firstView.you.role !== "host") return;
    // A new set may be on a projector, so it shows no answer unasked.
    if (load(this.#key, "") === "" && firstView.doubts.length > 0) {
      toast(text("page-set-has-doubts"), { label: text("page-show-doubts"), run: () => this.#showDoubts() });
    }
    this.#choose(load(this.#key, "solve"));
  }

  #showDoubts() {
    this.#choose("set");
    // They are laid out in the next frame.
    requestAnimationFrame(() => setTimeout(() => byId("doubts", HTMLElement).scrollIntoView({ block: "nearest" })));
  }

  /**
   * Goes to a problem, as fits the task.
   * @param {number} number
   * @param {MemberId} [whose] For a look at a pupil's attempts.
   */
  open(number, whose) {
    const session = this.#session;
    if (this.task === "solve" && session.view?.you.role !== "watcher") session.send({ type: "open_problem", number });
    else session.look(number, whose ?? session.cursor.whose);
  }

  /** @param {ProblemsView} view */
  draw({ you, problem }) {
    if (you.role !== "host" && this.task !== "solve") this.#choose("solve");
    byId(`task-${this.task}`, HTMLInputElement).checked = true;
    // The table stays until the attempts have come, so that the host's own board does not flash by.
    const isInspecting = this.#session.looking !== null && problem.showing === "attempts";
    document.body.dataset.task = this.task === "class" && isInspecting ? "attempts" : this.task;
  }

  /** @param {Task} task */
  #choose(task) {
    this.task = task;
    save(this.#key, task);
    this.#session.look(task === "set" ? (this.#session.view?.problem.number ?? 1) : null);
    this.#session.changed();
  }
}
