// Printing a set: its worksheet for anyone, and its answers for the host.

import { onClick } from "../lib/dom.js";
import { numberInput, select } from "../lib/form.js";
import { text } from "../lib/text.js";
import { printDialog } from "../shell/print.js";

/** @import { ProblemsSession } from "../session/session.js" */
/** @import { PrintChoice } from "../shell/print.js" */

const PER_PAGE = ["6", "7", "8", "9", "10", "11", "12"];

/** @param {ProblemsSession} session */
export function sheets(session) {
  // The answers are mostly wanted for the problems that were just printed, so both dialogs share these.
  const from = numberInput(1, 1, 1);
  const to = numberInput(1, 1, 1);

  /** @returns {PrintChoice[]} */
  function numbers() {
    const last = String(session.view?.progress.standings.length ?? 1);
    if (to.value === to.max) to.value = last;
    from.max = to.max = last;
    return [
      { name: "from", label: text("page-print-from"), control: from },
      { name: "to", label: text("page-print-to"), control: to },
    ];
  }

  function worksheet() {
    const control = select(Object.fromEntries(PER_PAGE.map((count) => [count, count])));
    const perPage = { name: "per_page", label: text("page-print-per-page"), control, isRemembered: true };
    printDialog(text("page-print-worksheet"), `rooms/${session.id}/worksheet`, ...numbers(), perPage);
  }

  function answers() {
    printDialog(text("page-print-answers"), `rooms/${session.id}/answers`, ...numbers());
  }

  from.addEventListener("input", () => (to.min = from.value));
  onClick("print-worksheet", worksheet);
  onClick("print-worksheet-in-menu", worksheet);
  onClick("print-answers", answers);
}
