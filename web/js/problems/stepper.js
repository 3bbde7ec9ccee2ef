// Which step of which of the view's lines is on the board.

/** @import { LineStep, ProblemsView } from "../../protocol.js" */

/** In milliseconds. A stone that is captured at once must first be seen to have been played. */
const BEFORE_REPLY = 300;

export class Stepper {
  line = 0;
  /** How many of its moves are on the board. */
  index = 0;
  /** @type {ProblemsView | undefined} */
  #view;
  /** @type {number | undefined} */
  #replyTimer;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @returns {LineStep[]} */
  get steps() {
    return this.#view?.lines[this.line]?.steps ?? [];
  }

  get isAtEnd() {
    return this.index === this.steps.length;
  }

  /** Whether the other side's reply has come, and is about to be shown. */
  get isReplying() {
    return this.#replyTimer !== undefined;
  }

  /** @param {ProblemsView} view */
  follow(view) {
    const before = this.#view;
    if (before?.lines === view.lines && before.problem === view.problem) return;
    const wasAtEnd = this.isAtEnd;
    const known = this.steps.length;
    this.#view = view;
    const { showing } = view.problem;
    const isSame = before !== undefined && subjectOf(before) === subjectOf(view);
    const last = Math.max(0, view.lines.length - 1);

    if (!isSame) {
      // An answer is stepped through from its start. Of a pupil's attempts, the latest matters most.
      this.#stopReply();
      this.line = showing === "attempts" ? last : 0;
      this.index = showing === "answer" ? 0 : this.steps.length;
    } else if (showing === "attempt" && this.steps.length > known) {
      // A move of one's own is on the board already, unless the solver took its time over the reply.
      this.index = Math.min(known + 1, this.steps.length);
      this.#showReplySoon();
    } else if (showing === "attempts" && wasAtEnd && this.line >= before.lines.length - 1) {
      this.line = last;
      this.index = this.steps.length;
    }
    this.line = Math.min(this.line, last);
    this.index = Math.min(this.index, this.steps.length);
  }

  /** @param {number} index */
  goTo(index) {
    this.#stopReply();
    this.index = Math.max(0, Math.min(index, this.steps.length));
    this.#onChange();
  }

  /** @param {number} count */
  step(count) {
    this.goTo(this.index + count);
  }

  /** @param {number} line */
  chooseLine(line) {
    this.line = line;
    this.goTo(this.#view?.problem.showing === "answer" ? 0 : Infinity);
  }

  #showReplySoon() {
    this.#stopReply();
    if (this.isAtEnd) return;
    this.#replyTimer = setTimeout(() => {
      this.index += 1;
      this.#showReplySoon();
      this.#onChange();
    }, BEFORE_REPLY);
  }

  #stopReply() {
    clearTimeout(this.#replyTimer);
    this.#replyTimer = undefined;
  }
}

/**
 * What a view's lines are of.
 * @param {ProblemsView} view
 */
function subjectOf({ problem }) {
  return [problem.number, problem.showing, problem.attempt, problem.whose?.id].join();
}
