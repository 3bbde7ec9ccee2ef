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
 * @property {Record<string, string>} values Their names, by their values. The first is the usual one.
 * @property {boolean} [isRemembered] Whether the next dialog starts with what was chosen.
 */

/**
 * Asks for the paper and for some other choices, and then prints or saves the page.
 * @param {string} title
 * @param {string} path Under the API, with no query.
 * @param {PrintChoice[]} choices
 */
export function printDialog(title, path, ...choices) {
  const query = new URLSearchParams();
  const controls = [...choices, paperChoice()].map(({ name, label, values, isRemembered }) => {
    const control = select(values, isRemembered ? load(`print.${name}`, usualValue(name)) : undefined);
    query.set(name, control.value);
    control.addEventListener("input", () => {
      query.set(name, control.value);
      if (isRemembered) save(`print.${name}`, control.value);
    });
    return labelled(label, control);
  });
  const saving = html("button", { type: "button", class: "button", "data-close": true }, text("page-print-save"));
  saving.addEventListener("click", () => download(`${path}?${query}`));
  const printing = html("button", { type: "button", class: "button primary", "data-close": true }, text("page-print"));
  printing.addEventListener("click", () => printInNewTab(`${path}?${query}`));
  showDialog(
    title,
    html("div", { class: "print-choices" }, ...controls),
    html("div", { class: "dialog-buttons" }, saving, printing),
  );
}

/** @returns {PrintChoice} */
function paperChoice() {
  const values = { a4: text("page-paper-a4"), letter: text("page-paper-letter") };
  return { name: "paper", label: text("page-paper"), values, isRemembered: true };
}

/** @param {string} name */
function usualValue(name) {
  return name === "paper" && LETTER_REGIONS.test(navigator.language) ? "letter" : "";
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
