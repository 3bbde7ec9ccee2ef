// This person's scratch lines in one room: moves, marks and comments that nobody else sees. They are kept in this
// browser as commands. The server is sent the way to one node at a time, and works out its position.

import { isStone } from "../lib/cells.js";
import { load, save } from "../lib/storage.js";
import { isEdit } from "./forecast.js";

/** @import { Color, NodeId, Point, StonesCommand } from "../../protocol.js" */

/**
 * A position of this person's own. These fields, and those of `Lines`, are a stored format.
 * @typedef {object} OwnNode
 * @property {NodeId} id Negative, so that it is none of the room's.
 * @property {NodeId} parent
 * @property {Color} [color] Who moved, if it is a move.
 * @property {Point} [point]
 *
 * @typedef {object} Lines It is replaced and never changed, so that an old one can serve an undo.
 * @property {OwnNode[]} nodes A parent comes before its children.
 * @property {Record<NodeId, StonesCommand[]>} commands What makes each own node, and the notes on any node.
 *
 * @typedef {object} Moment What an undo or a redo goes to.
 * @property {Lines} lines
 * @property {NodeId} at Where the page was in them.
 * @property {NodeId} next Where the page went with the change.
 * @property {StonesCommand} [command]
 */

/** @type {Lines} */
const NO_LINES = { nodes: [], commands: {} };
const UNDOS_KEPT = 200;

/** @param {NodeId | null | undefined} id */
export function isOwn(id) {
  return typeof id === "number" && id < 0;
}

export class Scratch {
  lines = NO_LINES;
  /** @type {number | undefined} The room's game that the lines are of, since each game has a tree of its own. */
  game;
  /** @type {NodeId | undefined} Where the last command was added. */
  latest;
  /** @type {Moment[]} From before each change. */
  #done = [];
  /** @type {Moment[]} From before each undo. */
  #undone = [];

  /** @param {string} room */
  constructor(room) {
    this.key = `scratch.${room}`;
    this.reload();
  }

  /** Takes what is stored, which another tab may have changed. */
  reload() {
    const { lines, game, latest } = load(this.key, { lines: NO_LINES, game: this.game, latest: this.latest });
    Object.assign(this, { lines, game, latest });
    this.#forgetHistory();
  }

  get isEmpty() {
    return Object.keys(this.lines.commands).length === 0;
  }

  get mayUndo() {
    return this.#done.length > 0;
  }

  get mayRedo() {
    return this.#undone.length > 0;
  }

  /**
   * The room's node that the way to a node starts from, and the commands along it.
   * @param {NodeId} id
   */
  lineTo(id) {
    const path = this.#pathTo(id);
    return { start: path[0], commands: path.flatMap((node) => this.lines.commands[node] ?? []) };
  }

  /**
   * Adds a command at a node, and returns the node that it leads to.
   * @param {NodeId} at
   * @param {StonesCommand} command
   * @param {{ color?: Color, point?: Point }} move What the tree is to show, if the command makes a node.
   */
  add(at, command, move) {
    const { nodes, commands } = this.lines;
    const here = commands[at] ?? [];
    // As in the room, a run of set-up stones is one position.
    const continuesSetUp = command.type === "set_up" && here.at(-1)?.type === "set_up" && !this.#hasChildren(at);
    if (isEdit(command) && !continuesSetUp) {
      const id = Math.min(0, ...nodes.map((node) => node.id)) - 1;
      this.latest = id;
      const lines = { nodes: [...nodes, { id, parent: at, ...move }], commands: { ...commands, [id]: [command] } };
      this.#change(lines, { at, next: id, command });
      return id;
    }
    this.latest = at;
    const changed = withNote(here, command);
    this.#change({ nodes, commands: { ...commands, [at]: changed } }, { at, next: at, command: changed.at(-1) });
    return at;
  }

  /**
   * Removes an own node with all that follows it, and returns its parent.
   * @param {NodeId} id
   */
  remove(id) {
    const [parent] = this.#pathTo(id).slice(-2);
    this.latest = parent;
    this.#change(withoutBranch(this.lines, id), { at: id, next: parent });
    return parent;
  }

  /** @param {NodeId} at Where an undo is to return to. */
  clear(at) {
    this.#change(NO_LINES, { at, next: this.lineTo(at).start });
  }

  /** @param {number | undefined} game */
  startGame(game) {
    this.game = game;
    this.#forgetHistory();
    this.#set(NO_LINES);
  }

  /**
   * Returns where the page was before the change.
   * @param {NodeId} at
   */
  undo(at) {
    return this.#travel(this.#done, this.#undone, at);
  }

  /** @param {NodeId} at */
  redo(at) {
    return this.#travel(this.#undone, this.#done, at);
  }

  /**
   * Takes out a command that the server refused, with all that rests on it. Returns whether it was still there.
   * @param {StonesCommand} refused
   */
  drop(refused) {
    const entry = Object.entries(this.lines.commands).find(([, commands]) => commands.includes(refused));
    if (!entry) return false;
    const id = Number(entry[0]);
    const rest = entry[1].filter((command) => command !== refused);
    const madeNode = isOwn(id) && entry[1][0] === refused;
    if (madeNode) this.#set(withoutBranch(this.lines, id));
    else this.#set({ nodes: this.lines.nodes, commands: { ...this.lines.commands, [id]: rest } });
    // No undo may bring it back.
    const added = this.#done.findIndex(({ command }) => command === refused);
    this.#done.length = Math.max(0, added);
    this.#undone = [];
    return true;
  }

  /**
   * The room now has the way to this node. What other lines of one's own hang from stays.
   * @param {NodeId} id
   */
  forgetShared(id) {
    const [start, ...own] = this.#pathTo(id);
    for (const node of own.reverse()) {
      if (!this.#hasChildren(node)) this.lines = withoutBranch(this.lines, node);
    }
    const commands = { ...this.lines.commands };
    delete commands[start];
    this.#forgetHistory();
    this.#set({ nodes: this.lines.nodes, commands });
  }

  /**
   * From the room's node that it hangs from.
   * @param {NodeId} id
   */
  #pathTo(id) {
    const path = [id];
    // Backwards through the list, each ancestor is met after its child.
    for (const node of [...this.lines.nodes].reverse()) {
      if (node.id === path[0]) path.unshift(node.parent);
    }
    return path;
  }

  /** @param {NodeId} id */
  #hasChildren(id) {
    return this.lines.nodes.some(({ parent }) => parent === id);
  }

  /**
   * @param {Lines} lines
   * @param {Omit<Moment, "lines">} step
   */
  #change(lines, step) {
    this.#done = [...this.#done.slice(1 - UNDOS_KEPT), { lines: this.lines, ...step }];
    this.#undone = [];
    this.#set(lines);
  }

  /**
   * @param {Moment[]} from
   * @param {Moment[]} to
   * @param {NodeId} at
   */
  #travel(from, to, at) {
    const moment = from.pop();
    if (!moment) return at;
    to.push({ lines: this.lines, at: moment.next, next: moment.at, command: moment.command });
    this.#set(moment.lines);
    return moment.at;
  }

  #forgetHistory() {
    this.#done = [];
    this.#undone = [];
  }

  /** @param {Lines} lines */
  #set(lines) {
    this.lines = lines;
    save(this.key, this.isEmpty ? null : { lines, game: this.game, latest: this.latest });
  }
}

/**
 * Who moves where by a command, if it is a move.
 * @param {StonesCommand} command
 * @param {Color} next
 * @returns {{ color?: Color, point?: Point }}
 */
export function moveOf(command, next) {
  if (command.type === "play") return { color: next, point: command.point ?? undefined };
  if (command.type === "pass") return { color: command.color ?? next };
  if (command.type === "set" && command.was === "empty" && isStone(command.cell)) {
    return { color: command.cell, point: command.point };
  }
  return {};
}

/**
 * A node's commands with one more, which replaces those that it makes pointless. So a line stays as short as what it
 * shows.
 * @param {StonesCommand[]} commands
 * @param {StonesCommand} note
 */
function withNote(commands, note) {
  /** @param {StonesCommand} old */
  const isReplaced = (old) => {
    if (note.type === "count") return old.type === "count" || old.type === "dead";
    return !isEdit(old) && subjectOf(old) === subjectOf(note);
  };
  const replaced = commands.find(isReplaced);
  // What the room's comment was stays on record, so that sharing merges with it and does not overwrite it.
  const latest = note.type === "comment" && replaced?.type === "comment" ? { ...note, was: replaced.was } : note;
  return [...commands.filter((old) => !isReplaced(old)), latest];
}

/** @param {StonesCommand} note */
function subjectOf(note) {
  return [note.type, "point" in note && note.point, "from" in note && [note.from, note.to]].join();
}

/**
 * @param {Lines} lines
 * @param {NodeId} first
 * @returns {Lines}
 */
function withoutBranch(lines, first) {
  const gone = new Set([first]);
  const commands = { ...lines.commands };
  for (const { id, parent } of lines.nodes) {
    if (gone.has(parent)) gone.add(id);
  }
  for (const id of gone) delete commands[id];
  return { nodes: lines.nodes.filter(({ id }) => !gone.has(id)), commands };
}
