// A link to give away: its text, a button that copies it, and its QR code.

import { copyField } from "../../lib/clipboard.js";
import { html } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { text } from "../../lib/text.js";
import { request } from "../../net/api.js";

export function linkField() {
  const field = html("input", { "aria-label": text("page-link"), readonly: true });
  const label = html("span", { "aria-live": "polite" }, text("page-copy"));
  const button = html("button", { type: "button", class: "button primary", autofocus: true }, icon("copy"), label);
  const code = html("img", { class: "qr-code", alt: text("page-qr-code"), width: 220, height: 220, hidden: true });
  /** The link that the code shows, or soon will. */
  let encoded = "";

  async function copy() {
    label.textContent = (await copyField(field)) ? text("page-copied") : text("page-link-selected");
  }

  /** @param {string} link */
  async function drawCode(link) {
    encoded = link;
    // The last code may be of a private link, and must not be taken for this one's.
    code.classList.add("is-coming");
    try {
      // In a body, since a proxy logs every query.
      const response = await request("qr", { text: link });
      const picture = await response.blob();
      if (encoded !== link) return;
      URL.revokeObjectURL(code.src);
      code.src = URL.createObjectURL(picture);
      code.classList.remove("is-coming");
    } catch {
      // The link can still be copied, and the code is asked for again the next time.
      if (encoded === link) encoded = "";
    }
  }

  button.addEventListener("click", copy);
  field.addEventListener("focus", () => field.select());
  return {
    elements: [html("div", { class: "link" }, field, button), code],
    /**
     * @param {string} link Empty while there is none yet.
     * @param {boolean} hasCode
     */
    show(link, hasCode) {
      if (field.value !== link) {
        field.value = link;
        label.textContent = text("page-copy");
      }
      button.disabled = link === "";
      code.hidden = !hasCode;
      if (hasCode && encoded !== link) drawCode(link);
    },
    reset() {
      label.textContent = text("page-copy");
    },
  };
}
