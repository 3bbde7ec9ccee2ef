// The server's HTTP interface.

import { text } from "../lib/text.js";
import { askForKey, keyHeader } from "./create-key.js";
import { identityHeaders, randomHex } from "./identity.js";

/** @import { Code } from "../../protocol.js" */

/** Found from this file's own address, so that the server can live under a path prefix. */
export const root = new URL("../../../", import.meta.url);

export class ApiError extends Error {
  /**
   * @param {Code} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }

  /** Whether the same request could succeed later. */
  get isTemporary() {
    return this.code === "unavailable" || this.code === "rate_limited";
  }
}

/** No answer came from Boardroom itself, though a proxy may have sent one. */
export class UnreachableError extends ApiError {
  constructor() {
    super("unavailable", text("page-server-unreachable"));
  }
}

/** @param {string} path */
export function apiUrl(path) {
  return new URL(`api/v1/${path}`, root);
}

/**
 * @param {string} id
 * @param {string | URL} server
 */
export function roomLink(id, server = root) {
  return `${String(server).replace(/\/$/, "")}/r/${id}`;
}

/** @param {string} id */
export function clubLink(id) {
  return new URL(`c/${id}`, root).href;
}

/** @type {Record<string, string>} */
const roomHeader = {};

/**
 * On the internet, playing in a room is what lets a guest start another.
 * @param {string} id
 */
export function sendRequestsFromRoom(id) {
  roomHeader["Boardroom-From-Room"] = id;
}

/**
 * Has the rooms that this page makes become a club's lessons, or with `null` no longer.
 * @param {string | null} id
 */
export function makeRoomsForClub(id) {
  if (id) roomHeader["Boardroom-For-Club"] = id;
  else delete roomHeader["Boardroom-For-Club"];
}

/**
 * A GET, or with a body a POST. Every failure is an `ApiError` whose message is fit to show.
 * @param {string} path
 * @param {object} [body] A `Blob` or a form is sent as it is, and anything else as JSON.
 * @returns {Promise<Response>}
 */
export async function request(path, body) {
  let response;
  try {
    response = await fetch(apiUrl(path), {
      method: body ? "POST" : "GET",
      headers: { ...identityHeaders(), ...keyHeader(), ...roomHeader },
      body: body instanceof Blob || body instanceof FormData ? body : JSON.stringify(body),
    });
  } catch {
    throw new UnreachableError();
  }
  if (response.ok) return response;

  const refusal = await response.json().catch(() => null);
  if (!refusal?.code) throw new UnreachableError();
  if (refusal.code === "key_needed") {
    const hasKey = await askForKey(refusal.message);
    if (hasKey) return request(path, body);
  }
  throw new ApiError(refusal.code, refusal.message);
}

/**
 * @param {string} path
 * @param {object} [body]
 */
export async function requestJson(path, body) {
  const response = await request(path, body);
  return response.json();
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Sends one command to a room that this page has no socket to, or whose answer it must wait for.
 * @param {string} room
 * @param {object} command
 */
export function sendCommand(room, command) {
  return request(`rooms/${room}/commands`, { client: randomHex(8), n: 1, command });
}
