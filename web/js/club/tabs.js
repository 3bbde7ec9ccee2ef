// The club's tabs. Each is offered once it has something to show.

import { byId } from "../lib/dom.js";
import { loadForTab, saveForTab } from "../lib/storage.js";

/** @import { ClubView } from "../../protocol.js" */

const NAMES = ["boards", "standings", "results", "people", "lessons"];

export function tabs() {
  let chosen = loadForTab("club-tab", "boards");
  /** @type {ClubView | undefined} */
  let last;
  /** @param {string} name */
  const input = (name) => byId(`tab-${name}`, HTMLInputElement);

  /** @param {string} name */
  function show(name) {
    chosen = name;
    saveForTab("club-tab", name);
    input(name).checked = true;
    for (const other of NAMES) byId(other, HTMLElement).hidden = other !== name;
  }
  for (const name of NAMES) input(name).addEventListener("change", () => show(name));
  show(chosen);

  return (/** @type {ClubView} */ view) => {
    const { tournament, lessons, competing } = view.club;
    /** @type {Record<string, boolean>} */
    const isOffered = {
      boards: true,
      standings: tournament !== null,
      results: view.boards.length > 0 || (tournament?.round ?? 0) > 0,
      people: true,
      lessons: view.me.organiser || lessons.length > 0,
    };
    for (const name of NAMES) input(name).parentElement?.toggleAttribute("hidden", !isOffered[name]);

    // A projector has nobody at it. So a new round brings up the wall, and the end of the last the standings.
    const round = competing && !tournament?.over ? tournament?.round : undefined;
    const hasNewRound = round !== undefined && round - 1 === last?.club.tournament?.round;
    const hasEnded = last?.club.competing === true && !competing && (tournament?.round ?? 0) > 0;
    if (!isOffered[chosen] || (hasNewRound && chosen === "standings")) show("boards");
    else if (hasEnded && chosen === "boards") show("standings");
    last = view;
  };
}
