// An engine's evaluation of the position on the screen: its switch, the score, and the candidates with their lines.

import { grade, lossText } from "../../board/analysis.js";
import { byId, html, onClick, setAttributes, setText } from "../../lib/dom.js";
import { isSamePoint } from "../../lib/points.js";
import { settle } from "../../lib/settle.js";
import { text } from "../../lib/text.js";
import { isInGame } from "../../session/view.js";

/** @import { Candidate, Point, StonesView } from "../../../protocol.js" */
/** @import { CandidateMark, LineStone, Owner } from "../../board/analysis.js" */
/** @import { StonesSession } from "../../session/session.js" */

/** As many as fit side by side on a phone. */
const BUTTONS = 4;

/** The end of a longer line is mostly guesswork. */
const LONGEST_LINE = 12;

/** @param {StonesView} view */
export function mayEvaluate({ evaluation }) {
  return evaluation.state !== "unavailable" && evaluation.state !== "missing";
}

/** @param {StonesView} view */
function isEvaluated(view) {
  return mayEvaluate(view) && view.evaluation.state !== "off";
}

/**
 * In Othello every move is a candidate, and the board shows what each scores. There are no chances of winning.
 * @param {StonesView} view
 */
function hasValues({ layout }) {
  return layout.surface === "baize";
}

export class Evaluation {
  #session;
  #buttons;
  /** @type {Point | null} The candidate that is pointed at on the board. */
  #pointed = null;
  /** @type {Point | null} The one whose button is pointed at. */
  #hovered = null;
  /** @type {Point | null} The one whose button was pressed. */
  #pinned = null;
  /** @type {string[] | undefined} The position that those are of. */
  #rows;

  /** @param {StonesSession} session */
  constructor(session) {
    this.#session = session;
    this.#buttons = Array.from({ length: BUTTONS }, (_, index) => this.#newButton(index));
    byId("candidates", HTMLElement).append(...this.#buttons);
    onClick("evaluate", () => this.#toggle());
  }

  /** @param {Point | null} point Where this person points on the board. */
  pointAt(point) {
    const hadLine = this.#candidateAt(this.#pointed) !== undefined;
    this.#pointed = point;
    if (hadLine || this.#candidateAt(point)) this.#session.changed();
  }

  /**
   * What to draw on the board, in the room's points.
   * @param {StonesView} view
   * @returns {{ owners: Owner[], candidates: CandidateMark[], line: LineStone[] }}
   */
  marks(view) {
    const { evaluation, layout, position, rows } = view;
    if (rows !== this.#rows) {
      this.#rows = rows;
      this.#pinned = null;
    }
    const width = layout.columns.length;
    /** @type {Owner[]} */
    const owners = evaluation.ownership.map((tenths, index) => ({
      point: [index % width, Math.floor(index / width)],
      tenths,
    }));
    const candidates = [];
    for (const [index, { point, loss }] of evaluation.candidates.entries()) {
      if (point && !hasValues(view)) candidates.push({ point, loss, isBest: index === 0 });
    }
    const other = position.next === "black" ? "white" : "black";
    const points = this.#shownCandidate()?.line.slice(0, LONGEST_LINE) ?? [];
    /** @type {LineStone[]} */
    const line = points.map((point, index) => ({ point, color: index % 2 ? other : position.next, number: index + 1 }));
    return { owners, candidates, line };
  }

  /** @param {StonesView} view */
  draw(view) {
    // A wish of one's own ends when people start to play each other, since the server would refuse it.
    if (!mayEvaluate(view)) this.#session.evaluate(null);
    const { state, text: sentence, black_wins, candidates, visits } = view.evaluation;
    const isOn = isEvaluated(view);
    const isOffered = mayEvaluate(view) && (document.body.dataset.tab === "analyse" || isInGame(view) || isOn);
    byId("evaluation", HTMLElement).hidden = !isOffered;
    byId("evaluation-figures", HTMLElement).hidden = !isOn;
    byId("get-katago", HTMLElement).hidden = state !== "missing";
    byId("win-rate-row", HTMLElement).hidden = hasValues(view);
    setText(byId("evaluate", HTMLElement), switchLabel(view));
    setText(byId("evaluation-text", HTMLElement), sentence);
    // A screen reader would otherwise read out every step of the search.
    setAttributes(byId("evaluation-text", HTMLElement), { "aria-busy": String(state === "thinking") });
    setText(byId("visits", HTMLElement), visits > 0 ? text("page-visits", { visits }) : "");
    byId("visits", HTMLElement).classList.toggle("thinking", state === "thinking");
    byId("win-rate", HTMLElement).style.setProperty("--black", `${100 * (black_wins ?? 0.5)}%`);
    byId("win-rate", HTMLElement).classList.toggle("unknown", black_wins === null);
    for (const [index, button] of this.#buttons.entries()) this.#drawButton(button, candidates[index], index, view);
    const shown = this.#shownCandidate() ?? candidates[0];
    byId("candidate-line", HTMLElement).hidden = !hasValues(view);
    setText(byId("candidate-line", HTMLElement), shown ? lineText(shown, view) : "");
  }

  /** Someone who leads the others switches it for the whole room, and anyone else for themselves. */
  #toggle() {
    const { view, looking } = this.#session;
    if (!view) return;
    settle(byId("evaluate", HTMLElement));
    const on = !isEvaluated(view);
    const action = view.actions.find(({ id }) => id === (on ? "show_values" : "hide_values"));
    if (action && looking === null) {
      this.#session.evaluate(null);
      this.#session.send(action.command);
    } else {
      this.#session.evaluate(on);
    }
  }

  /** @param {number} index */
  #newButton(index) {
    const button = html("button", { type: "button", class: "button" }, html("b"), html("span"));
    const point = () => this.#session.view?.evaluation.candidates[index]?.point ?? null;
    /** @param {Point | null} hovered */
    const hover = (hovered) => {
      this.#hovered = hovered;
      this.#session.changed();
    };
    button.addEventListener("pointerenter", ({ pointerType }) => hover(pointerType === "mouse" ? point() : null));
    button.addEventListener("pointerleave", () => hover(null));
    button.addEventListener("click", () => {
      this.#pinned = isSamePoint(point(), this.#pinned) ? null : point();
      this.#pointed = null;
      this.#session.changed();
    });
    return button;
  }

  /**
   * A button with no candidate keeps its place, so that the others do not move.
   * @param {HTMLElement} button
   * @param {Candidate | undefined} candidate
   * @param {number} index
   * @param {StonesView} view
   */
  #drawButton(button, candidate, index, view) {
    button.style.visibility = candidate ? "" : "hidden";
    if (!candidate) return;
    const { point, loss } = candidate;
    const name = point ? nameOf(point, view) : text("page-pass");
    const moves = lineText(candidate, view) || name;
    const [nameElement, figureElement] = button.querySelectorAll("b, span");
    nameElement.textContent = name;
    const value = view.counsel.values.find(([valued]) => isSamePoint(valued, point))?.[1];
    figureElement.textContent = value?.replace("~", "") ?? lossText(loss);
    setAttributes(button, {
      "data-grade": grade(loss, index === 0),
      "aria-pressed": String(point !== null && isSamePoint(point, this.#pinned)),
      title: hasValues(view) ? text("page-value-hint", { loss, moves }) : text("page-candidate-hint", { loss, moves }),
    });
  }

  #shownCandidate() {
    return this.#candidateAt(this.#hovered) ?? this.#candidateAt(this.#pointed) ?? this.#candidateAt(this.#pinned);
  }

  /** @param {Point | null} point */
  #candidateAt(point) {
    if (!point) return undefined;
    return this.#session.view?.evaluation.candidates.find((candidate) => isSamePoint(candidate.point, point));
  }
}

/** @param {StonesView} view */
function switchLabel(view) {
  if (hasValues(view)) return isEvaluated(view) ? text("page-hide-values") : text("page-show-values");
  return isEvaluated(view) ? text("page-hide-analysis") : text("page-show-analysis");
}

/**
 * @param {Point} point
 * @param {StonesView} view
 */
function nameOf([column, row], { layout }) {
  return layout.columns[column] + layout.rows[row];
}

/**
 * @param {Candidate} candidate
 * @param {StonesView} view
 */
function lineText({ line }, view) {
  return line
    .slice(0, LONGEST_LINE)
    .map((point) => nameOf(point, view))
    .join(" ");
}
