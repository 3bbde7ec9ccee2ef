// The rooms that this browser has been in, for the home page.

import { load, save } from "./storage.js";

/** @import { Surface } from "../../protocol.js" */

/**
 * @typedef {object} RecentRoom
 * @property {string} id
 * @property {string} title
 * @property {string[]} rows For its picture. A club has none, and a room from another device none until the server has told of it.
 * @property {[number, number]} [size] If `rows` is not the whole board.
 * @property {Surface} surface
 * @property {boolean} [squares]
 * @property {string | null} [opponent] As the server last told the home page.
 * @property {boolean} watching
 * @property {boolean} [isOwnSet] It is a set of problems, and this person was its host.
 * @property {number} at
 */

/** As many as the server tells of in one answer. */
export const MOST_ROOMS = 200;

/** How many rows and columns of a minefield its small picture shows. */
const CORNER = 6;

/** @returns {RecentRoom[]} The latest first. */
export function recentRooms() {
  return load("recent", []);
}

/** @param {RecentRoom} room */
export function rememberRoom(room) {
  const before = recentRooms();
  const others = before.filter(({ id }) => id !== room.id);
  // Rooms from another device may have made the list longer, and it then stays so long.
  save("recent", [room, ...others].slice(0, Math.max(MOST_ROOMS, before.length)));
}

/**
 * The part of a `RecentRoom` that its picture is drawn from.
 * @param {string[]} rows
 * @param {{ surface: Surface, squares: boolean }} layout
 * @returns {Pick<RecentRoom, "rows" | "size" | "surface" | "squares">}
 */
export function pictureOf(rows, { surface, squares }) {
  return {
    rows: surface === "tiles" ? rows.slice(0, CORNER).map((row) => row.slice(0, CORNER)) : rows,
    size: [rows[0]?.length ?? 0, rows.length],
    surface,
    squares,
  };
}

/**
 * Adds the rooms of another device, and drops none of this one's.
 * @param {string[]} ids The latest first.
 */
export function addRooms(ids) {
  const own = recentRooms();
  /** @type {RecentRoom[]} */
  const added = [];
  for (const id of new Set(ids)) {
    if (own.some((room) => room.id === id)) continue;
    added.push({ id, title: "", rows: [], surface: "wood", watching: false, at: 0 });
  }
  // By turns, so that the latest of both are among those that the server is asked about.
  const all = [];
  for (let index = 0; index < Math.max(own.length, added.length); index++) {
    all.push(...own.slice(index, index + 1), ...added.slice(index, index + 1));
  }
  save("recent", all);
}

/** @param {(room: RecentRoom) => RecentRoom} change */
export function updateRooms(change) {
  save("recent", recentRooms().map(change));
}

/** @param {string} id */
export function forgetRoom(id) {
  const others = recentRooms().filter((room) => room.id !== id);
  save("recent", others);
}
