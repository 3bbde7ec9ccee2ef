// From files to a set of problems.

import { showDialog } from "../../lib/dialogs.js";
import { html } from "../../lib/dom.js";
import { text } from "../../lib/text.js";
import { toast } from "../../lib/toast.js";
import { messageOf } from "../../net/api.js";
import { createSet } from "../../net/problems.js";

/** @import { NamedFile } from "../../net/problems.js" */
/** @import { EnterRoom } from "./open.js" */

/** The server's limit. A browser may report a refused upload as a lost connection, so it is checked here as well. */
const MOST_MEBIBYTES = 64;

/**
 * Returns what opens the browser's list of files. It has no `accept`, since phones grey out what they do not know.
 * @param {(files: File[]) => void} onChosen
 */
export function filePicker(onChosen) {
  const picker = html("input", { type: "file", multiple: true });
  picker.addEventListener("change", () => {
    if (picker.files?.length) onChosen([...picker.files]);
    picker.value = "";
  });
  return () => picker.click();
}

/** @param {File[]} files */
export function named(files) {
  return files.map((file) => ({ file, name: file.name }));
}

/**
 * Runs what sends some files, and says so if that fails.
 * @param {NamedFile[]} files
 * @param {() => Promise<void>} send
 */
export async function sendProblemFiles(files, send) {
  const bytes = files.reduce((sum, { file }) => sum + file.size, 0);
  const note = toast(text("page-problems-reading", { count: files.length }));
  try {
    if (bytes > MOST_MEBIBYTES * 1024 * 1024)
      throw new Error(text("page-problems-too-large", { most: MOST_MEBIBYTES }));
    await send();
  } catch (error) {
    showDialog(text("page-problems-failed"), html("p", {}, messageOf(error)));
  }
  note.remove();
}

/**
 * @param {NamedFile[]} files
 * @param {EnterRoom} enter
 */
export function openSet(files, enter) {
  return sendProblemFiles(files, async () => enter(await createSet(files)));
}
