// Sending the files of a set of problems to the server.

import { requestJson } from "./api.js";

/** @import { RoomIds } from "./records.js" */
/** @typedef {{ file: Blob, name: string }} NamedFile */

/**
 * @param {NamedFile[]} files
 * @param {string} [title] By default, one file gives its name.
 * @returns {Promise<RoomIds>}
 */
export function createSet(files, title) {
  return requestJson(title ? `problems?${new URLSearchParams({ title })}` : "problems", formOf(files));
}

/**
 * @param {string} id
 * @param {NamedFile[]} files
 * @returns {Promise<{ added: number, count: number }>}
 */
export function addToSet(id, files) {
  return requestJson(`rooms/${id}/problems`, formOf(files));
}

/** @param {NamedFile[]} files */
function formOf(files) {
  const form = new FormData();
  for (const { file, name } of files) form.append("file", file, name);
  return form;
}
