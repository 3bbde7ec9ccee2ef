// Trying one of a review's mistakes again: alone, from the position before it, and with the answer out of sight.

import { byId, onClick, setText } from "../../lib/dom.js";
import { text } from "../../lib/text.js";

/** @import { Judgement, NodeId, StonesView } from "../../../protocol.js" */
/** @import { Navigator } from "../../session/navigator.js" */
/** @import { StonesSession } from "../../session/session.js" */

export class Retry {
  #session;
  #navigator;
  /** @type {{ mistake: Judgement, start: NodeId, wantedEvaluation: boolean | null } | null} */
  #current = null;

  /**
   * @param {StonesSession} session
   * @param {Navigator} navigator
   */
  constructor(session, navigator) {
    this.#session = session;
    this.#navigator = navigator;
    onClick("retry", () => this.#begin(this.#mistakeHere() ?? this.#mistakes()[0]));
    onClick("next-mistake", () => this.#begin(this.#nextMistake()));
  }

  /** Whether the page is at the position in which a better move is to be found. */
  get isAsking() {
    return this.#current !== null && this.#session.looking === this.#current.start;
  }

  /** What to say while it is. */
  get question() {
    if (!this.#current || !this.isAsking) return null;
    const { color, number } = this.#current.mistake;
    return text("page-retry-question", { color, number });
  }

  /** @param {StonesView} view */
  draw(view) {
    if (this.#current && !this.#isNear(this.#current.start)) {
      this.#session.evaluate(this.#current.wantedEvaluation);
      this.#current = null;
    }
    // The mistakes of a review that is under way still change.
    const isOffered = view.scratch.allowed && !view.counsel.progress && this.#mistakes().length > 0;
    byId("retry-bar", HTMLElement).hidden = !isOffered;
    const retry = byId("retry", HTMLButtonElement);
    setText(retry, this.#mistakeHere() ? text("page-retry") : text("page-retry-all"));
    retry.disabled = this.isAsking;
    byId("next-mistake", HTMLElement).hidden = !this.#current;
    byId("next-mistake", HTMLButtonElement).disabled = !this.#nextMistake();
  }

  /** @param {Judgement | undefined} mistake */
  #begin(mistake) {
    const start = mistake && this.#parentOf(mistake.node);
    if (!mistake || start === undefined) return;
    const wantedEvaluation = this.#current ? this.#current.wantedEvaluation : this.#session.wantsEvaluation;
    this.#current = { mistake, start, wantedEvaluation };
    this.#session.evaluate(false);
    this.#navigator.browseAlone(start);
  }

  /** In the order of play. */
  #mistakes() {
    return this.#session.view?.review.filter(({ is_mistake }) => is_mistake) ?? [];
  }

  #mistakeHere() {
    return this.#current?.mistake ?? this.#mistakes().find(({ node }) => node === this.#session.view?.counsel.mistake);
  }

  #nextMistake() {
    const current = this.#current?.mistake;
    return current && this.#mistakes().find(({ number }) => number > current.number);
  }

  /**
   * Whether the page is alone at this node, or one move on.
   * @param {NodeId} start
   */
  #isNear(start) {
    const { looking } = this.#session;
    return looking !== null && (looking === start || this.#parentOf(looking) === start);
  }

  /** @param {NodeId} node */
  #parentOf(node) {
    return this.#session.outline.ancestry(node, 2).at(1)?.id;
  }
}
