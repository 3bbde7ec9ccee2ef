// Where this page looks alone, and the scratch line that leads there. It tells the server, and knows which of its
// looks the view answers.

import { loadForTab, saveForTab } from "../lib/storage.js";
import { isEdit } from "./forecast.js";
import { Scratch, isOwn } from "./scratch.js";
import { gameNumber } from "./view.js";

/** @import { MemberId, NodeId, ScratchLine, StonesCommand, StonesView, View } from "../../protocol.js" */
/** @import { Outline } from "./outline.js" */

/** @typedef {"start" | "lines" | "game"} Loss A line's start, all lines with their game, or the game looked back at. */

export class Cursor {
  /** @type {NodeId | null} A node of the room or of the scratch, a step of a replay, or a problem. `null` is with the others. */
  at = null;
  /** @type {MemberId | undefined} Whose board of a finished race, or whose attempts at a problem. */
  whose;
  /** The page has left the others in order to try things, so no step takes it back among them unawares. */
  isTrying = false;
  /** @type {Map<number, { node: NodeId, commands: StonesCommand[] }>} The looks that a view may yet answer. */
  #sent = new Map();
  #lastId = 0;
  #placeKey;
  #outline;

  /**
   * @param {string} room
   * @param {Outline} outline
   */
  constructor(room, outline) {
    this.scratch = new Scratch(room);
    this.#outline = outline;
    this.#placeKey = `trying.${room}`;
    const place = loadForTab(this.#placeKey, /** @type {{ at: NodeId, game?: number } | null} */ (null));
    if (!place) return;
    // Lines that are empty are not stored, and neither is their game.
    if (this.scratch.isEmpty) this.scratch.game = place.game;
    if (isOwn(this.scratch.lineTo(place.at).start)) return;
    this.isTrying = true;
    this.moveTo(place.at);
  }

  /**
   * @param {NodeId | null} at
   * @param {MemberId} [whose]
   */
  moveTo(at, whose) {
    this.at = at;
    this.whose = whose;
    if (at === null) this.isTrying = false;
    this.#outline.showOwn(at === null ? undefined : this.scratch.lines);
    saveForTab(this.#placeKey, this.isTrying ? { at, game: this.scratch.game } : null);
  }

  /**
   * What a `look` or a `hello` must say.
   * @param {View | undefined} view
   * @returns {{ at: NodeId | null, scratch?: ScratchLine }}
   */
  place(view) {
    if (this.at === null || (view && !("position" in view))) return { at: this.at };
    const { start, commands } = this.scratch.lineTo(this.at);
    const sent = view && !view.scratch.allowed ? [] : commands;
    this.#lastId += 1;
    this.#sent.set(this.#lastId, { node: this.at, commands: sent });
    return { at: start, scratch: { id: this.#lastId, commands: sent } };
  }

  /**
   * The node that a view shows. Its `position.node` is only where a scratch line starts.
   * @param {StonesView} view
   */
  shownNode(view) {
    return this.#answered(view)?.node ?? view.position.node;
  }

  /**
   * The commands that lead on from what a view shows to where the page is, if any do.
   * @param {StonesView} view
   */
  untried(view) {
    if (this.at === null) return [];
    const { start, commands } = this.scratch.lineTo(this.at);
    const shown = this.#answered(view)?.commands ?? [];
    const isOnTheWay = start === view.position.node && shown.filter(isEdit).every((edit) => commands.includes(edit));
    return isOnTheWay ? commands.filter((command) => !shown.includes(command)) : [];
  }

  /**
   * Lets go of what the room's news has made void.
   * @param {View} view
   * @returns {{ at: NodeId | null, refusal?: string, loss?: Loss } | undefined} Where to look now, if anew.
   */
  follow(view) {
    // Another game has a tree or a board of its own.
    if (gameNumber(view) !== this.scratch.game) {
      const hadLines = !this.scratch.isEmpty;
      this.scratch.startGame(gameNumber(view));
      if (hadLines) return { at: null, loss: "lines" };
      return this.at === null && !this.whose ? undefined : { at: null, loss: "game" };
    }
    if (!("position" in view)) return undefined;
    for (const id of this.#sent.keys()) {
      if (id < (view.scratch.id ?? 0)) this.#sent.delete(id);
    }
    if (this.at === null) return undefined;

    const path = this.#outline.pathTo(this.at);
    const { start, commands } = this.scratch.lineTo(this.at);
    if (path.at(-1) !== this.at) return { at: path.at(-1) ?? null, loss: commands.length > 0 ? "start" : undefined };
    if (!view.scratch.allowed)
      return isOwn(this.at) ? { at: start, refusal: view.scratch.refusal?.message } : undefined;

    const { refusal, applied } = view.scratch;
    const refused = this.#answered(view)?.commands[applied];
    if (!refusal || !refused || !this.scratch.drop(refused)) return undefined;
    const stillThere = path.findLast((node) => !isOwn(this.scratch.lineTo(node).start));
    return { at: stillThere ?? start, refusal: refusal.message };
  }

  /** @param {StonesView} view */
  #answered(view) {
    return view.scratch.id === null ? undefined : this.#sent.get(view.scratch.id);
  }
}
