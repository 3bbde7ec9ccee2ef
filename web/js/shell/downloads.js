import { showDialog } from "../lib/dialogs.js";
import { html, onClick } from "../lib/dom.js";
import { saveFile } from "../lib/files.js";
import { text } from "../lib/text.js";
import { messageOf, request } from "../net/api.js";

/** @import { Session } from "../session/session.js" */

/**
 * For a format that cannot hold every game, where a plain link could not say why.
 * @param {Session} session
 * @param {string} format
 * @param {string} extension
 */
export function downloadsAs(session, format, extension = format) {
  onClick(`download-${format}`, async () => {
    try {
      const response = await request(`rooms/${session.id}/record?format=${format}`);
      saveFile(await response.blob(), `${session.view?.about.title}.${extension}`);
    } catch (error) {
      showDialog(text("page-download-failed"), html("p", {}, messageOf(error)));
    }
  });
}
