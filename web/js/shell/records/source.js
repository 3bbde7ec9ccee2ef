// The file that a room was opened from, kept so that it can be opened again in another encoding.
//
// Its name is kept for good. Its bytes are kept only for this tab, and only those of the latest file.

import { load, save } from "../../lib/storage.js";

/** @import { Upload } from "../../net/records.js" */
/** @typedef {{ name: string, game: number }} Source */

const BYTES_KEY = "boardroom.source-bytes";
/** Session storage holds about five million characters, and a file takes a third more than its size. */
const LARGEST_KEPT = 3 * 1024 * 1024;

/**
 * @param {string} room
 * @param {Upload} upload
 * @param {number} game
 */
export async function keepSource(room, { file, name }, game) {
  save(`source.${room}`, { name, game });
  if (file.size > LARGEST_KEPT) return;
  try {
    sessionStorage.setItem(BYTES_KEY, JSON.stringify({ room, base64: await toBase64(file) }));
  } catch {
    // Storage is blocked or full. The person will be asked for the file, if it is needed.
  }
}

/**
 * Null unless this browser opened the room from a file that may have been misread.
 * @param {string} room
 * @returns {Source | null}
 */
export function sourceOf(room) {
  return load(`source.${room}`, null);
}

/**
 * Null if this tab does not have the file.
 * @param {string} room
 */
export function keptFile(room) {
  try {
    const kept = JSON.parse(sessionStorage.getItem(BYTES_KEY) ?? "null");
    if (kept?.room !== room) return null;
    return new Blob([Uint8Array.from(atob(kept.base64), (character) => character.charCodeAt(0))]);
  } catch {
    return null;
  }
}

/** @param {Blob} file */
async function toBase64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  // `btoa` takes a string with one character for each byte.
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
