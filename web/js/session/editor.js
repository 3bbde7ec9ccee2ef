// Where a change to the position goes: to the room, or to this person's scratch lines.

import { cellAt } from "../lib/cells.js";
import { isSamePoint } from "../lib/points.js";
import { forecast, isEdit } from "./forecast.js";
import { isOwn, moveOf } from "./scratch.js";
import { isInGame } from "./view.js";

/** @import { NodeId, StonesCommand, StonesView } from "../../protocol.js" */
/** @import { StonesSession } from "./session.js" */

/** In characters of JSON. A whole line goes in one message, which the server limits. */
const LONGEST_LINE = 70_000;

/** What an undo can take back, beside edits. */
const UNDOABLE_NOTES = new Set(["mark", "arrow", "remove_branch", "nigiri", "mend"]);

/** @typedef {"behind" | "not-allowed" | "too-long"} Obstacle Why a change was not made. */

export class Editor {
  #session;
  #isStudying;
  #onObstacle;
  /** @type {number[]} The numbers of this page's edits, the latest last, so that an undo can name its own. */
  #edits = [];
  /** @type {number[]} The same of its undos, for a redo. */
  #undos = [];
  /** @type {Map<number, NodeId>} The end of each line that is being shared, by its command's number. */
  #sharing = new Map();

  /**
   * @param {StonesSession} session
   * @param {() => boolean} isStudying
   * @param {(obstacle: Obstacle) => void} onObstacle
   */
  constructor(session, isStudying, onObstacle) {
    this.#session = session;
    this.#isStudying = isStudying;
    this.#onObstacle = onObstacle;
    session.on("answered", (n, isApplied) => {
      const end = this.#sharing.get(n);
      this.#sharing.delete(n);
      if (!isApplied) this.#edits = this.#edits.filter((edit) => edit !== n);
      else if (end !== undefined) this.#forgetShared(end);
    });
    session.on("change", () => {
      // After a step, an undo is about the position stepped to, and need not be for the latest edit.
      if (session.showing !== undefined) this.#edits = [];
    });
  }

  /**
   * Changes the stones or the notes of the position on the screen.
   * @param {StonesCommand} command
   */
  change(command) {
    const { view, isBehind, looking, destination } = this.#session;
    if (!view) return;
    const guarded = this.#guarded(command, view);
    const seen = view.position.node;
    if (isBehind) {
      this.#onObstacle("behind");
    } else if (looking !== null || this.#startsScratch(command, view)) {
      this.#try(guarded, view);
    } else if (isEdit(command)) {
      this.#edits.push(this.#session.send({ ...this.#forGame(guarded, view), seen }));
      if (command.type === "restore_branch") this.#edits = [];
    } else {
      // A note names its node, in case everyone moves on before it arrives.
      const n = this.#session.send({ ...this.#forGame(guarded, view), at: destination, seen });
      if (UNDOABLE_NOTES.has(command.type)) this.#edits.push(n);
    }
  }

  /**
   * Adds a note to a node for this person alone, wherever the page has gone since.
   * @param {NodeId} node
   * @param {StonesCommand} note
   */
  noteAlone(node, note) {
    const { cursor, looking } = this.#session;
    const { start } = cursor.scratch.lineTo(node);
    if (isOwn(start) || !this.#fits(node, note)) return;
    cursor.scratch.add(node, note, {});
    cursor.isTrying = looking !== null;
    this.#session.lookAnew(looking);
  }

  undo() {
    const { cursor, looking } = this.#session;
    if (looking !== null) this.#session.lookAnew(cursor.scratch.undo(looking));
    else this.#undos.push(this.#session.send({ type: "undo", of: this.#edits.pop() }));
  }

  redo() {
    const { cursor, looking } = this.#session;
    if (looking !== null) this.#session.lookAnew(cursor.scratch.redo(looking));
    else this.#edits.push(this.#session.send({ type: "redo", of: this.#undos.pop() }));
  }

  /** Removes the own node that the page is at, with all that follows it. */
  removeOwnBranch() {
    const { cursor, looking } = this.#session;
    if (looking !== null && isOwn(looking)) this.#session.lookAnew(cursor.scratch.remove(looking));
  }

  /** Takes everyone to the position on the screen, with all that this person did on the way to it. */
  showEveryone() {
    const { cursor, looking } = this.#session;
    if (looking === null) return;
    const { start, commands } = cursor.scratch.lineTo(looking);
    if (commands.length === 0) this.#session.show(start);
    else this.#sharing.set(this.#session.send({ type: "share_line", at: start, commands }), looking);
    this.#edits = [];
    this.#session.look(null);
  }

  /**
   * Whether someone who is with the others cannot have meant this for them. A tap just after a game may still be meant
   * for the game, and a count that both players agreed is nobody's to change by a tap.
   * @param {StonesCommand} command
   * @param {StonesView} view
   */
  #startsScratch(command, view) {
    if (command.type === "dead" && view.position.count?.agreed) return true;
    return view.contest?.stage === "over" && !this.#isStudying();
  }

  /**
   * @param {StonesCommand} command
   * @param {StonesView} view
   */
  #try(command, view) {
    const { cursor, outline } = this.#session;
    const at = cursor.at ?? view.position.node;
    if (!view.scratch.allowed) {
      this.#onObstacle("not-allowed");
      return;
    }
    if (!this.#fits(at, command)) return;
    const move = moveOf(command, forecast(view, this.#session).next);
    cursor.isTrying = true;
    cursor.moveTo(at);
    // As in the room, a move that is in the tree already is followed.
    const twin = outline.node(at).children.find((child) => {
      const { color, point } = outline.node(child);
      return color !== undefined && color === move.color && isSamePoint(point, move.point);
    });
    this.#session.lookAnew(twin ?? cursor.scratch.add(at, unguarded(command), move));
  }

  /**
   * @param {NodeId} node
   * @param {StonesCommand} command
   */
  #fits(node, command) {
    const { commands } = this.#session.cursor.scratch.lineTo(node);
    const fits = JSON.stringify([commands, command]).length <= LONGEST_LINE;
    if (!fits) this.#onObstacle("too-long");
    return fits;
  }

  /**
   * The command with what this page sees, so that it cannot replace a stone or a mark that someone has added since.
   * @param {StonesCommand} command
   * @param {StonesView} view
   * @returns {StonesCommand}
   */
  #guarded(command, view) {
    const { rows, notes } = forecast(view, this.#session);
    if (command.type === "set" || command.type === "set_up") return { ...command, was: cellAt(rows, command.point) };
    if (command.type === "drag") return { ...command, was: [cellAt(rows, command.from), cellAt(rows, command.to)] };
    if (isGuardedByRows(command)) return { ...command, was: rows };
    if (command.type === "mark") {
      return { ...command, was: notes.marks.find(({ point }) => isSamePoint(point, command.point))?.shape ?? "empty" };
    }
    return command;
  }

  /**
   * The command with the game that it is meant for, so that it cannot arrive after the end and be taken for study.
   * @param {StonesCommand} command
   * @param {StonesView} view
   */
  #forGame(command, view) {
    const isInPlay =
      isInGame(view) && (command.type === "play" || command.type === "choose" || command.type === "dead");
    return isInPlay ? { ...command, game: view.contest?.number } : command;
  }

  /** @param {NodeId} end */
  #forgetShared(end) {
    const { cursor, looking } = this.#session;
    cursor.scratch.forgetShared(end);
    // The page may have gone back onto the line meanwhile.
    if (looking !== null) this.#session.lookAnew(isOwn(cursor.scratch.lineTo(looking).start) ? null : looking);
  }
}

/**
 * @param {StonesCommand} command
 * @returns {command is Extract<StonesCommand, { was?: string[] }>}
 */
function isGuardedByRows(command) {
  return ["clear", "start_again", "move_stones", "take_off", "turn_over"].includes(command.type);
}

/**
 * A command for a scratch line, where nobody else can come between it and its position.
 * @param {StonesCommand} command
 * @returns {StonesCommand}
 */
function unguarded(command) {
  return command.type !== "comment" && "was" in command ? { ...command, was: undefined } : command;
}
