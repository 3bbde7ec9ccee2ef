// The dialog for pages that the server lays out for paper.

import { showDialog } from "../lib/dialogs.js";
import { html } from "../lib/dom.js";
import { labelled, select } from "../lib/form.js";
import { load, save } from "../lib/storage.js";
import { text } from "../lib/text.js";
import { request } from "../net/api.js";
import { download, explainFailure } from "./downloads.js";

/** The countries whose usual paper is Letter. */
const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO|VE)$/i;
/** In milliseconds. */
const POLL_INTERVAL = 100;

/**
 * @typedef {object} PrintChoice
 * @property {string} name In the query.
 * @property {string} label
 * @property {HTMLInputElement | HTMLSelectElement} control
 * @property {boolean} [isRemembered] Whether the next dialog starts with what was chosen.
 */

/**
 * Asks for the paper and for some other choices, and then prints or saves the page.
 * @param {string} title
 * @param {string} path Under the API.
 * @param {PrintChoice[]} choices
 */
export function printDialog(title, path, ...choices) {
  const all = [...choices, paperChoice()];
  for (const { name, control } of all.filter(({ isRemembered }) => isRemembered)) {
    const usual = control.value;
    control.value = load(`print.${name}`, usual);
    if (!control.value) control.value = usual;
    control.addEventListener("input", () => save(`print.${name}`, control.value));
  }

  /**
   * @param {string} label
   * @param {string} style
   * @param {(path: string) => void} action
   */
  function button(label, style, action) {
    const element = html("button", { type: "button", class: style }, label);
    element.addEventListener("click", () => {
      if (!all.every(({ control }) => control.reportValidity())) return;
      const query = new URLSearchParams(all.map(({ name, control }) => [name, control.value]));
      element.closest("dialog")?.close();
      action(`${path}${path.includes("?") ? "&" : "?"}${query}`);
    });
    return element;
  }

  showDialog(
    title,
    html("div", { class: "print-choices" }, ...all.map(({ label, control }) => labelled(label, control))),
    html(
      "div",
      { class: "dialog-buttons" },
      button(text("page-print-save"), "button", download),
      button(text("page-print"), "button primary", printInNewTab),
    ),
  );
}

/** @returns {PrintChoice} */
function paperChoice() {
  const values = { a4: text("page-paper-a4"), letter: text("page-paper-letter") };
  const control = select(values, LETTER_REGIONS.test(navigator.language) ? "letter" : "a4");
  return { name: "paper", label: text("page-paper"), control, isRemembered: true };
}

/**
 * The page is fetched and not linked to. So the request says who is asking, a failure is explained,
 * and the address that a browser prints in the margin is not the key to a room.
 * @param {string} path
 */
async function printInNewTab(path) {
  // Only the click itself may open a tab, so that comes before any waiting.
  const tab = open();
  if (!tab) {
    await download(path);
    return;
  }
  let address = "";
  try {
    const response = await request(path);
    address = URL.createObjectURL(await response.blob());
  } catch (error) {
    tab.close();
    explainFailure(text("page-print-failed"), error);
    return;
  }
  tab.location.replace(address);
  // The tab's own events are lost when it navigates, so it is watched from here.
  let hasPrinted = false;
  const watch = setInterval(() => {
    if (tab.closed) {
      clearInterval(watch);
      URL.revokeObjectURL(address);
    } else if (!hasPrinted && hasLoaded(tab, address)) {
      hasPrinted = true;
      tab.print();
    }
  }, POLL_INTERVAL);
}

/**
 * @param {Window} tab
 * @param {string} address
 */
function hasLoaded(tab, address) {
  try {
    return tab.location.href === address && tab.document.readyState === "complete";
  } catch {
    // The tab has gone to another site, which cannot be looked into.
    return false;
  }
}
