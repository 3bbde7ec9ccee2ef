// What the panel says of the problem on the board, and its buttons.

import { byId, html, setText, whenChanged } from "../lib/dom.js";
import { agoText } from "../lib/durations.js";
import { icon } from "../lib/icons.js";
import { setUseless, settle } from "../lib/settle.js";
import { text } from "../lib/text.js";
import { drawSlider, listenToSlider } from "../shell/slider.js";

/** @import { Color, Line, ProblemsView, Verdict } from "../../protocol.js" */
/** @import { ProblemsSession } from "../session/session.js" */
/** @import { Stepper } from "./stepper.js" */

/** Each has the id of its action, and keeps its place whether or not that is on offer. */
const BUTTONS = ["try_again", "hint", "show_answer", "hand_in", "next_problem", "problem_pass"];

/** @param {string} id */
const actionOf = (id) => (id === "problem_pass" ? "pass" : id);

/**
 * @param {ProblemsSession} session
 * @param {Stepper} stepper
 */
export function problemPanel(session, stepper) {
  listenToSlider(
    (index) => stepper.goTo(index),
    (steps) => stepper.step(steps),
  );
  for (const id of BUTTONS) {
    const button = byId(id, HTMLElement);
    button.addEventListener("click", () => {
      const action = session.view?.actions.find((offered) => offered.id === actionOf(id));
      const isSent = session.pending.some(({ type }) => type === action?.command.type);
      if (!action || isSent || stepper.isReplying) return;
      // The second half of a double tap would skip the next problem.
      settle(button);
      session.send(action.command);
    });
  }

  const drawSign = whenChanged((/** @type {Verdict | null} */ verdict, /** @type {Color} */ next) => {
    const sign = verdict ? icon(verdict === "wrong" ? "undo" : "check") : html("i", { class: `stone ${next}` });
    byId("verdict-sign", HTMLElement).replaceChildren(sign);
    byId("verdict", HTMLElement).dataset.verdict = verdict ?? "";
  });

  const chips = byId("problem-lines", HTMLElement);
  const drawLines = whenChanged((/** @type {string} */ _, /** @type {boolean} */ isChoice) => {
    const hadFocus = chips.contains(document.activeElement);
    chips.replaceChildren(...(isChoice ? (session.view?.lines ?? []).map(chip) : []));
    if (hadFocus) chips.querySelectorAll("button")[stepper.line]?.focus();
  });
  /** @type {(line: Line, index: number) => HTMLElement} */
  function chip({ label, at }, index) {
    const button = html("button", { type: "button", class: "button", title: at ? agoText(at) : undefined }, label);
    button.addEventListener("click", () => stepper.chooseLine(index));
    return button;
  }

  /** @param {ProblemsView} view */
  return (view) => {
    const { problem, progress, set, lines } = view;
    setText(byId("problem-number", HTMLElement), text("page-problem-number", { number: problem.number }));
    setText(byId("own-progress", HTMLElement), progress.status);
    byId("progress-bar", HTMLElement).style.setProperty("--filled", `${(100 * progress.solved) / set.count}%`);
    // The verdict comes with the reply that explains it.
    if (stepper.isReplying) return;

    byId("problems", HTMLElement).dataset.showing = problem.showing;
    const isOwnTry = problem.showing === "attempt";
    drawSign(isOwnTry ? problem.verdict : null, problem.next);
    setText(byId("problem-status", HTMLElement), problem.status);
    setText(byId("problem-remarks", HTMLElement), problem.remarks.join("\n"));
    setText(byId("problem-comment", HTMLElement), commentOf(view, stepper));
    drawButtons(view);

    const hasSteps = stepper.steps.length > 0 && (!isOwnTry || problem.verdict !== null || !stepper.isAtEnd);
    byId("history", HTMLElement).hidden = !hasSteps;
    drawSlider(stepper.index, stepper.steps.length);
    drawLines(lines.map(({ label }) => label).join(), problem.showing === "attempts" || lines.length > 1);
    for (const [index, button] of [...chips.children].entries()) {
      button.setAttribute("aria-pressed", String(index === stepper.line));
    }
  };
}

/** @param {ProblemsView} view */
function drawButtons({ actions, set }) {
  for (const id of BUTTONS) {
    const button = byId(id, HTMLElement);
    const action = actions.find((offered) => offered.id === actionOf(id));
    setUseless(button, !action);
    button.classList.toggle("primary", action?.suggested ?? false);
    if (action) setText(button, action.label);
  }
  // These are rare, and take a place only while they are on offer.
  const isOffered = (/** @type {string} */ id) => actions.some((action) => action.id === id);
  byId("problem_pass", HTMLElement).hidden = !isOffered("pass");
  byId("hand_in", HTMLElement).hidden = !isOffered("hand_in");
  byId("show_answer", HTMLElement).hidden = isOffered("hand_in");
  byId("hint", HTMLElement).hidden = !set.options.hints;
}

/**
 * The question, until the author says something of a move. A reply comes at once, so in an attempt what is said of the
 * move before it stays too.
 * @param {ProblemsView} view
 * @param {Stepper} stepper
 */
function commentOf({ problem }, { steps, index }) {
  const played = steps.slice(0, index);
  const ownMove = played.map(({ color }) => color).lastIndexOf(problem.next);
  const latest = played.slice(problem.showing === "attempt" ? Math.max(0, ownMove) : -1);
  const comments = latest.map(({ notes }) => notes.comment).filter((comment) => comment !== "");
  if (comments.length > 0) return comments.join("\n");
  return problem.verdict && problem.showing === "attempt" && index > 0 ? "" : problem.start.notes.comment;
}
