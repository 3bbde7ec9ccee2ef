// A room's WebSocket, which notices when it is dead and opens itself again.

import { ApiError, UnreachableError, apiUrl, request } from "./api.js";

/** @import { Down, Refusal, Up } from "../../protocol.js" */

/** The server sends a heartbeat every 8 seconds. */
const SILENCE_TIMEOUT = 20_000;
/** A page sees nothing of a message until it has all of it, and the first may hold a tree of megabytes. */
const SNAPSHOT_TIMEOUT = 160_000;
const CONNECT_TIMEOUT = 8000;
const FIRST_RETRY = 250;
const SLOWEST_RETRY = 3000;
/** A link that lasted this long was healthy, so its loss is retried at once. */
const HEALTHY_AFTER = 2000;

/**
 * @typedef {object} SocketListener
 * @property {() => Promise<void>} prepare Runs before each attempt, which fails if it does.
 * @property {() => void} opened
 * @property {(message: Down) => void} received
 * @property {() => void} lost
 * @property {(refusal: Refusal) => void} ended Trying again would not help.
 */

export class Socket {
  /** @type {WebSocket | undefined} */
  #socket;
  #room;
  #listener;
  /** By the wall clock, which keeps running while a phone sleeps and its timers do not. */
  #deadline = Infinity;
  /** `Infinity` while no socket is open. */
  #openedAt = Infinity;
  #retryDelay = FIRST_RETRY;
  /** How long to wait for a socket's first message. It doubles each time that was too short. */
  #patience = SILENCE_TIMEOUT;
  #hasHeard = false;
  /** @type {number | undefined} */
  #retryTimer;
  #isEnded = false;

  /**
   * @param {string} room
   * @param {SocketListener} listener
   */
  constructor(room, listener) {
    this.#room = room;
    this.#listener = listener;
    setInterval(() => this.#checkDeadline(), 1000);
    const wake = () => {
      this.#checkDeadline();
      if (this.#retryTimer !== undefined) this.connect();
    };
    addEventListener("online", wake);
    document.addEventListener("visibilitychange", wake);
  }

  async connect() {
    clearTimeout(this.#retryTimer);
    this.#retryTimer = undefined;
    if (this.#isEnded) return;
    try {
      await this.#listener.prepare();
    } catch {
      this.#drop();
      return;
    }
    const socket = new WebSocket(apiUrl(`rooms/${this.#room}/socket`).href.replace(/^http/, "ws"));
    this.#socket = socket;
    this.#deadline = Date.now() + CONNECT_TIMEOUT;
    socket.onopen = () => {
      this.#openedAt = Date.now();
      this.#hasHeard = false;
      this.#deadline = Date.now() + this.#patience;
      this.#listener.opened();
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => {
      if (this.#openedAt === Infinity) this.#diagnose();
      this.#drop();
    };
  }

  /**
   * Does nothing while the link is down.
   * @param {Up} message
   */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {Down} message */
  #receive(message) {
    this.#hasHeard = true;
    this.#deadline = Date.now() + SILENCE_TIMEOUT;
    if (message.type === "error" && message.fatal) this.#end(message);
    else this.#listener.received(message);
  }

  #checkDeadline() {
    if (Date.now() <= this.#deadline) return;
    if (this.#openedAt !== Infinity && !this.#hasHeard) this.#patience = Math.min(2 * this.#patience, SNAPSHOT_TIMEOUT);
    this.#drop();
  }

  /** A browser does not tell a page why a handshake failed, so the page asks over HTTP. */
  async #diagnose() {
    try {
      await request(`rooms/${this.#room}`);
      // A POST carries the page's origin, as a handshake does, so it is refused if that was the cause.
      await request("preview", { game: "board", width: 2 });
    } catch (error) {
      if (!(error instanceof ApiError)) return;
      if (error.code === "not_found" || error.code === "forbidden") {
        this.#end(error);
      } else if (!(error instanceof UnreachableError) && !this.#socket) {
        this.#listener.received({ type: "error", code: "unavailable", message: error.message, fatal: false });
      }
    }
  }

  #drop() {
    const wasHealthy = Date.now() - this.#openedAt > HEALTHY_AFTER;
    this.#retryDelay = wasHealthy ? FIRST_RETRY : Math.min(this.#retryDelay * 1.5, SLOWEST_RETRY);
    this.#close();
    if (this.#isEnded) return;
    // Spread out, so that a class does not return to a restarted server in one instant.
    this.#retryTimer = setTimeout(() => this.connect(), this.#retryDelay * (0.5 + Math.random() / 2));
    this.#listener.lost();
  }

  /** @param {Refusal} refusal */
  #end(refusal) {
    if (this.#isEnded) return;
    this.#isEnded = true;
    this.#close();
    this.#listener.ended(refusal);
  }

  /** Lets go at once: on a dead link the closing handshake would never finish. */
  #close() {
    if (this.#socket) {
      this.#socket.onopen = null;
      this.#socket.onmessage = null;
      this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = undefined;
    this.#deadline = Infinity;
    this.#openedAt = Infinity;
  }
}
