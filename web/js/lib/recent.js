// The rooms that this browser has been in, for the home page.

import { load, save } from "./storage.js";

/** @import { Surface } from "../../protocol.js" */

/**
 * @typedef {object} RecentRoom
 * @property {string} id
 * @property {string} title
 * @property {string[]} rows For its picture.
 * @property {[number, number]} [size] If `rows` is not the whole board.
 * @property {Surface} surface
 * @property {boolean} watching
 * @property {number} at
 */

const MOST_ROOMS = 60;

/** @returns {RecentRoom[]} The latest first. */
export function recentRooms() {
  return load("recent", []);
}

/** @param {RecentRoom} room */
export function rememberRoom(room) {
  const others = recentRooms().filter(({ id }) => id !== room.id);
  save("recent", [room, ...others].slice(0, MOST_ROOMS));
}

/** @param {string} id */
export function forgetRoom(id) {
  const others = recentRooms().filter((room) => room.id !== id);
  save("recent", others);
}
