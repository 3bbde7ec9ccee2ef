// Which step of which of the view's lines is on the board.

/** @import { LineStep, ProblemsView } from "../../protocol.js" */

/** In milliseconds. A stone that is captured at once must first be seen to have been played. */
const BEFORE_REPLY = 300;
/** An answer plays itself, slowly enough to be followed. */
const BETWEEN_ANSWER_MOVES = 700;

export class Stepper {
  line = 0;
  /** How many of its moves are on the board. */
  index = 0;
  /** @type {ProblemsView | undefined} */
  #view;
  /** @type {number | undefined} */
  #timer;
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
    return this.#timer !== undefined && this.#view?.problem.showing === "attempt";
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
      // Of a pupil's attempts, the latest matters most.
      this.line = showing === "attempts" ? last : 0;
      this.#enterLine();
    } else if (showing === "attempt" && this.steps.length > known) {
      // A move of one's own is on the board already, unless the solver took its time over the reply.
      this.index = Math.min(known + 1, this.steps.length);
      this.#playOn(BEFORE_REPLY);
    } else if (showing === "answer" && known === 0) {
      // The solver has only now found it.
      this.#enterLine();
    } else if (showing === "attempts" && wasAtEnd && this.line >= before.lines.length - 1) {
      this.line = last;
      this.index = this.steps.length;
    }
    this.line = Math.min(this.line, last);
    this.index = Math.min(this.index, this.steps.length);
  }

  /** @param {number} index */
  goTo(index) {
    this.#stop();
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
    this.#enterLine();
    this.#onChange();
  }

  #enterLine() {
    this.index = this.#view?.problem.showing === "answer" ? 0 : this.steps.length;
    this.#playOn(BETWEEN_ANSWER_MOVES);
  }

  /**
   * Shows the rest of the line, a move at a time.
   * @param {number} pause
   */
  #playOn(pause) {
    this.#stop();
    if (this.isAtEnd) return;
    this.#timer = setTimeout(() => {
      this.index = Math.min(this.index + 1, this.steps.length);
      this.#playOn(pause);
      this.#onChange();
    }, pause);
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}

/**
 * What a view's lines are of.
 * @param {ProblemsView} view
 */
function subjectOf({ problem }) {
  return [problem.number, problem.showing, problem.attempt, problem.whose?.id].join();
}
