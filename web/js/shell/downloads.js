// Downloads go through the page, since a plain link says nothing when it fails.

import { showDialog } from "../lib/dialogs.js";
import { html, onClick } from "../lib/dom.js";
import { saveFile } from "../lib/files.js";
import { text } from "../lib/text.js";
import { ApiError, request } from "../net/api.js";

/** @import { Session } from "../session/session.js" */

/** @param {string} path Under the API. */
export async function download(path) {
  try {
    const response = await request(path);
    const name = /filename\*=UTF-8''(.*)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
    saveFile(await response.blob(), decodeURIComponent(name ?? ""));
  } catch (error) {
    explainFailure(text("page-download-failed"), error);
  }
}

/**
 * @param {string} title
 * @param {unknown} error From a request, or from reading its answer.
 */
export function explainFailure(title, error) {
  const reason = error instanceof ApiError ? error.message : text("page-download-cut-short");
  showDialog(title, html("p", {}, reason));
}

/**
 * @param {Session} session
 * @param {string} format
 */
export function downloadsAs(session, format) {
  onClick(`download-${format}`, () => download(`rooms/${session.id}/record?format=${format}`));
}
