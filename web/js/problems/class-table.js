// The teacher's table of pupils by problems. It shows as many problems as fit, and is paged through the rest.

import { byId, html, onClick, setAttributes, setText } from "../lib/dom.js";
import { setUseless } from "../lib/settle.js";
import { text } from "../lib/text.js";
import { download } from "../shell/downloads.js";
import { legend, standingOf } from "./standings.js";

/** @import { MemberId, ProblemsView, Pupil } from "../../protocol.js" */
/** @import { ProblemsSession } from "../session/session.js" */
/** @import { Tasks } from "./tasks.js" */

/** In pixels, as the style sheet has them: a problem's column, with a mouse and with a finger, and a name's. */
const COLUMN = { fine: 34, coarse: 46 };
const NAMES = { wide: 230, narrow: 128 };

/**
 * @param {ProblemsSession} session
 * @param {Tasks} tasks
 */
export function classTable(session, tasks) {
  const frame = byId("class", HTMLElement);
  const head = byId("class-head", HTMLElement);
  const body = byId("class-body", HTMLElement);
  /** The index of the first problem in sight. */
  let first = 0;
  let columns = 1;
  let range = "";
  /** @type {Map<MemberId, { row: HTMLTableRowElement, drawn?: Pupil, isHere?: boolean }>} A live row keeps its buttons. */
  const rows = new Map();

  byId("class-legend", HTMLElement).append(legend());
  onClick("download-progress", () => download(`rooms/${session.id}/progress`));
  onClick("class-earlier", () => turnPage(-1));
  onClick("class-later", () => turnPage(1));
  new ResizeObserver(() => session.changed()).observe(frame);

  /** @param {number} pages */
  function turnPage(pages) {
    const count = session.view?.progress.standings.length ?? 0;
    if (first + pages * columns < count) first = Math.max(0, first + pages * columns);
    session.changed();
  }

  /** @param {number} count */
  function fitColumns(count) {
    const names = frame.clientWidth < 600 ? NAMES.narrow : NAMES.wide;
    const column = matchMedia("(pointer: coarse)").matches ? COLUMN.coarse : COLUMN.fine;
    columns = Math.max(1, Math.floor((frame.clientWidth - names) / column));
    frame.style.setProperty("--names", `${names}px`);
    const numbers = Array.from({ length: Math.min(columns, count - first) }, (_, index) => first + index + 1);
    if (String(numbers) !== range) {
      range = String(numbers);
      rows.clear();
      body.replaceChildren();
      const headings = numbers.map((number) => html("th", { scope: "col" }, String(number)));
      head.replaceChildren(html("th", { scope: "col" }, text("page-class-pupil")), ...headings);
    }
    return numbers;
  }

  /** @type {(id: MemberId, numbers: number[]) => HTMLTableRowElement} */
  function newRow(id, numbers) {
    const name = html("button", { type: "button" }, html("bdi"), html("small"));
    name.addEventListener("click", () => tasks.open(rows.get(id)?.drawn?.at ?? 1, id));
    const cells = numbers.map((number) => {
      const button = html("button", { type: "button", tabindex: -1 });
      button.addEventListener("click", () => tasks.open(number, id));
      return html("td", {}, button);
    });
    return html("tr", {}, html("th", { scope: "row" }, name), ...cells);
  }

  /** @type {(row: HTMLTableRowElement, pupil: Pupil, isHere: boolean) => void} */
  function drawRow(row, { person, progress, at }, isHere) {
    const [name, ...cells] = row.querySelectorAll("button");
    setText(name.children[0], person.name);
    const { solved } = progress;
    setText(
      name.children[1],
      isHere && at ? text("page-class-at", { solved, at }) : text("page-class-solved", { solved }),
    );
    row.classList.toggle("is-here", isHere);
    for (const [index, cell] of cells.entries()) {
      const number = first + index + 1;
      const standing = standingOf(progress.standings[number - 1]);
      setText(cell, standing.sign);
      setAttributes(cell, {
        class: `standing ${standing.name}`,
        "aria-label": text("page-problem-standing", { number, standing: standing.words() }),
        "aria-current": isHere && number === at && "true",
      });
    }
  }

  /** @param {ProblemsView} view */
  return ({ pupils, progress, people }) => {
    if (document.body.dataset.task !== "class") return;
    const count = progress.standings.length;
    const numbers = fitColumns(count);
    setText(
      byId("class-range", HTMLElement),
      text("page-problems-of", { first: first + 1, last: first + numbers.length, count }),
    );
    setUseless(byId("class-earlier", HTMLElement), first === 0);
    setUseless(byId("class-later", HTMLElement), first + columns >= count);
    byId("class-empty", HTMLElement).hidden = pupils.length > 0;

    const present = new Set(people.players.map(({ id }) => id));
    const here = pupils.filter(({ person }) => present.has(person.id)).length;
    setText(byId("class-summary", HTMLElement), text("page-class-summary", { count: pupils.length, here }));
    for (const [id, { row }] of rows) {
      if (pupils.some(({ person }) => person.id === id)) continue;
      row.remove();
      rows.delete(id);
    }
    // They stay in the order that they came, so that no row moves under the teacher's finger.
    for (const pupil of pupils) {
      const { id } = pupil.person;
      const known = rows.get(id) ?? { row: body.appendChild(newRow(id, numbers)) };
      const isHere = present.has(id);
      if (known.drawn !== pupil || known.isHere !== isHere) drawRow(known.row, pupil, isHere);
      rows.set(id, { row: known.row, drawn: pupil, isHere });
    }
  };
}
