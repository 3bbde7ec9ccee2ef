// The option that has a game of Othello begin with moves drawn at random.

import { html } from "../../lib/dom.js";
import { chosenName, labelled, offerIf, select, whenSet } from "../../lib/form.js";
import { text } from "../../lib/text.js";

/** @import { Part } from "../../stones/contest/options.js" */

/** In characters. With its line ends escaped, it then fits the server's limit on a request. */
const LONGEST_LIST = 220_000;

/**
 * @param {() => void} onListRead
 * @returns {Part}
 */
export function firstMovesPart(onListRead) {
  const kind = select({
    played: text("page-first-moves-played"),
    balanced: text("page-first-moves-balanced"),
    listed: text("page-first-moves-listed"),
  });
  const file = html("input", { type: "file" });
  const fields = [labelled(text("page-option-first-moves"), kind), labelled(text("page-option-start-list"), file)];
  fields[1].classList.add("whole-row");
  /** @type {string | undefined} */
  let list;
  whenSet(kind, () => offerIf(file, kind.value === "listed"));

  whenSet(file, () => {
    list = undefined;
    file.setCustomValidity(text("page-start-list-missing"));
    const chosen = file.files?.[0];
    if (!chosen) return;
    // Unlike the file's own `text()`, it heeds a byte order mark.
    const reader = new FileReader();
    reader.addEventListener("load", () => {
      const content = String(reader.result);
      const fits = content.length <= LONGEST_LIST;
      list = fits ? content : undefined;
      file.setCustomValidity(fits ? "" : text("page-start-list-too-long"));
      file.reportValidity();
      onListRead();
    });
    // Of a much longer file, this is enough to tell.
    reader.readAsText(chosen.slice(0, 4 * LONGEST_LIST));
  });

  return {
    fields,
    value: () => ({
      balanced_start: kind.value === "balanced" || undefined,
      start_list: kind.value === "listed" ? list : undefined,
    }),
    summary: () => (kind.value === "played" ? [] : [chosenName(kind)]),
  };
}
