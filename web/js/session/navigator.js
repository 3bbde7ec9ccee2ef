// Moving through the tree: which node the page is at, which line it is on, and who comes along.

import { toast } from "../lib/toast.js";
import { isEdit } from "./forecast.js";
import { ROOT } from "./outline.js";

/** @import { NodeId } from "../../protocol.js" */
/** @import { StonesSession } from "./session.js" */

export class Navigator {
  #session;
  #isStudying;
  /** @type {NodeId[]} */
  #line = [];
  #lineKey = "";
  /** @type {{ isReady: () => boolean, run: () => void }[]} Steps and clicks that wait for each other's answers. */
  #waiting = [];

  /**
   * @param {StonesSession} session
   * @param {() => boolean} isStudying
   */
  constructor(session, isStudying) {
    this.#session = session;
    this.#isStudying = isStudying;
    session.on("change", () => queueMicrotask(() => this.#proceed()));
  }

  get shared() {
    return this.#session.view?.position.shared ?? ROOT;
  }

  get isAlone() {
    return this.#session.looking !== null;
  }

  /** In study, steps take everyone along. In play they do not: a glance back must not rewind the other's board. */
  get leads() {
    return this.#isStudying() && (this.#session.view?.you.may_edit ?? false);
  }

  /** Where the page is, or is about to be. Steps count from here, so quick ones need not wait for the server. */
  get here() {
    const { looking, heading, view } = this.#session;
    return (
      (typeof looking === "number" ? looking : looking === null ? heading : undefined) ?? view?.position.node ?? ROOT
    );
  }

  /** From the root through `here` to an end. It is kept while stepping back, so that forward retraces the way. */
  get line() {
    const { here, shared, isAlone } = this;
    const { outline } = this.#session;
    const key = `${outline.revision} ${isAlone && shared}`;
    if (key !== this.#lineKey || !this.#line.includes(here)) {
      const ends = [this.#line.at(-1) ?? here, shared];
      // Someone who glances back during play should find the way forward to the others.
      const through = (this.#isStudying() ? ends : ends.reverse()).find((end) => outline.pathTo(end).includes(here));
      this.#line = outline.lineThrough(through ?? here);
      this.#lineKey = key;
    }
    return this.#line;
  }

  /** The last node before `here` that is on the main line. */
  get fork() {
    const { line, here } = this;
    const turn = line.findIndex(
      (node, index) => node === here || this.#session.outline.node(node).children[0] !== line[index + 1],
    );
    return line[turn] ?? ROOT;
  }

  /** @param {NodeId} node */
  goTo(node) {
    if (node === this.here) return;
    if (this.#session.link !== "up") {
      toast("Other positions can be shown once the connection is back.");
      this.#session.changed();
    } else if (!this.leads) this.#session.look(node === this.shared ? null : node);
    else if (this.isAlone) this.#session.look(node);
    else this.#session.show(node);
  }

  /** @param {number} steps Along the line, stopping at its ends. */
  step(steps) {
    // An edit on its way will add to the line, and the step counts from there.
    this.#once(
      () => !this.#session.pending.some(isEdit),
      () => this.goTo(this.line[Math.max(0, Math.min(this.line.length - 1, this.line.indexOf(this.here) + steps))]),
    );
  }

  /**
   * Acts once the board shows where the steps so far lead, since what a click means depends on the position.
   * @param {() => void} run
   */
  onceSettled(run) {
    this.#once(() => this.here === this.#session.view?.position.node, run);
  }

  /** @param {number} number A move on this line. Past its end, the end. */
  goToMove(number) {
    let played = 0;
    const node = this.line.find((id) => (played += this.#session.outline.node(id).color ? 1 : 0) >= number);
    this.goTo(node ?? this.line[this.line.length - 1]);
  }

  /** @param {1 | -1} direction To the same depth in the next or previous variation, at the nearest fork with one. */
  switchVariation(direction) {
    const { line, here } = this;
    const { outline } = this.#session;
    const depth = line.indexOf(here);
    for (let index = depth; index > 0; index--) {
      const { children } = outline.node(line[index - 1]);
      const sibling = children[children.indexOf(line[index]) + direction];
      if (sibling === undefined) continue;
      const other = outline.lineThrough(sibling);
      return this.goTo(other[Math.min(depth, other.length - 1)]);
    }
  }

  returnToMainLine() {
    const { fork } = this;
    this.goTo(fork);
    this.#line = this.#session.outline.lineThrough(fork);
    this.#session.changed();
  }

  browseAlone() {
    this.#session.look(this.here);
  }

  rejoin() {
    this.#session.look(null);
  }

  showEveryone() {
    this.#session.send({ type: "show", at: this.#session.looking ?? undefined });
    this.rejoin();
  }

  /**
   * @param {() => boolean} isReady
   * @param {() => void} run
   */
  #once(isReady, run) {
    this.#waiting.push({ isReady, run });
    this.#proceed();
  }

  #proceed() {
    while (this.#waiting.length && (this.#session.link !== "up" || this.#waiting[0].isReady()))
      this.#waiting.shift()?.run();
  }
}
