// Commands that have no answer yet. They are kept in storage, so they outlive the page.

import { keysStartingWith, load, save } from "../lib/storage.js";
import { ApiError, request } from "./api.js";
import { randomHex } from "./identity.js";

/** @import { Order } from "../../protocol.js" */
/** @typedef {{ n: number, command: Order }} NumberedCommand */

export class Outbox {
  /** New for each page, because a duplicated tab would inherit a stored one and reuse its numbers. */
  client = randomHex(8);
  /** @type {NumberedCommand[]} */
  waiting = [];
  #lastNumber = 0;
  #room;
  #prefix;
  /** The keys under which earlier pages left commands. */
  #leftovers;

  /** @param {string} room */
  constructor(room) {
    this.#room = room;
    this.#prefix = `outbox.${room}.`;
    this.#leftovers = keysStartingWith(this.#prefix);
  }

  /** @param {Order} command */
  add(command) {
    this.#lastNumber += 1;
    const numbered = { n: this.#lastNumber, command };
    this.waiting.push(numbered);
    this.#save();
    return numbered;
  }

  /**
   * Returns the command that this answers, unless it had an answer already.
   * @param {number} n
   */
  settle(n) {
    const answered = this.waiting.find((numbered) => numbered.n === n);
    this.waiting = this.waiting.filter((numbered) => numbered !== answered);
    this.#save();
    return answered?.command;
  }

  /**
   * Sends what closed pages left unanswered, under their own numbers. If such a page is in fact still open, the
   * server sees a repeat and applies nothing twice. Rejects if it must be tried again later.
   * @param {(reason: string, command: Order) => void} onRefused
   */
  async deliverLeftovers(onRefused) {
    for (const key of this.#leftovers) {
      const client = key.slice(this.#prefix.length);
      const commands = load(key, /** @type {NumberedCommand[]} */ ([]));
      for (const { n, command } of commands) {
        try {
          await request(`rooms/${this.#room}/commands`, { client, n, command });
        } catch (error) {
          if (!(error instanceof ApiError) || error.isTemporary) throw error;
          onRefused(error.message, command);
        }
      }
      // A page that is still open may have added commands meanwhile.
      const newer = load(key, commands).filter(({ n }) => !commands.some((sent) => sent.n === n));
      save(key, newer.length > 0 ? newer : null);
    }
    this.#leftovers = [];
  }

  /** For a room that is gone. */
  discard() {
    this.waiting = [];
    for (const key of keysStartingWith(this.#prefix)) save(key, null);
  }

  #save() {
    save(this.#prefix + this.client, this.waiting.length > 0 ? this.waiting : null);
  }
}
