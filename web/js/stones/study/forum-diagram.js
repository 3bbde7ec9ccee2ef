// A diagram as text, for pasting into Sensei's Library or a Go forum.

import { copyField } from "../../lib/clipboard.js";
import { showDialog } from "../../lib/dialogs.js";
import { html } from "../../lib/dom.js";
import { text } from "../../lib/text.js";
import { request } from "../../net/api.js";
import { explainFailure } from "../../shell/downloads.js";

/** @param {string} path Of the same diagram as a picture, under the API. */
export async function showForumDiagram(path) {
  const field = html("textarea", {
    class: "forum-diagram",
    rows: 12,
    wrap: "off",
    readonly: true,
    "aria-label": text("page-diagram-forum-title"),
  });
  try {
    const response = await request(`${path}&format=senseis`);
    field.value = await response.text();
  } catch (error) {
    explainFailure(text("page-download-failed"), error);
    return;
  }
  const copy = html("button", { type: "button", class: "button primary", autofocus: true }, text("page-copy"));
  copy.addEventListener("click", async () => {
    copy.textContent = (await copyField(field)) ? text("page-copied") : text("page-link-selected");
  });
  showDialog(
    text("page-diagram-forum-title"),
    html("p", { class: "quiet" }, text("page-diagram-forum-about")),
    field,
    html("div", { class: "dialog-buttons" }, copy),
  );
}
