import { byId } from "../lib/dom.js";
import { isInGame } from "../session/view.js";

/** @import { StonesView } from "../../protocol.js" */
/** @import { StonesSession } from "../session/session.js" */

const NAMES = ["chat", "study", "game"];

/**
 * @param {StonesSession} session
 * @param {StonesView} firstView
 */
export function tabs(session, firstView) {
  /** @param {string} name */
  const tab = (name) => byId(`tab-${name}`, HTMLElement);
  let chosen = "";
  let lastRead = firstView.chat.at(-1)?.seq;
  /** The Game tab does not count, so that a look at the options does not end a lesson. */
  let choseStudy = false;
  let wasPlaying = isInGame(firstView);
  const isStudying = () => !isInGame(session.view) && (choseStudy || firstView.record.imported);

  /** @param {string} name */
  function choose(name) {
    if (tab(name).hidden) return;
    chosen = name;
    if (name !== "game") choseStudy = name === "study";
    for (const other of NAMES) {
      tab(other).setAttribute("aria-selected", String(other === name));
      tab(other).tabIndex = other === name ? 0 : -1;
      byId(other, HTMLElement).hidden = other !== name;
    }
    // A tool that is out of sight would be a trap.
    if (name !== "study" && document.querySelector("#study :checked")) byId("tool-alternate", HTMLElement).click();
    session.changed();
  }

  for (const name of NAMES) tab(name).addEventListener("click", () => choose(name));
  choose(isStudying() ? "study" : "chat");

  return {
    isStudying,
    /** @param {KeyboardEvent} event */
    onKey({ key, target }) {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (!step || target !== tab(chosen)) return;
      const offered = NAMES.filter((name) => !tab(name).hidden);
      // `at(-1)` is the last tab, so both ends wrap round.
      choose(offered.at((offered.indexOf(chosen) + step) % offered.length) ?? chosen);
      tab(chosen).focus();
    },
    /** @param {StonesView} view */
    draw(view) {
      const { chat, notes } = view;
      const isPlaying = isInGame(view);
      tab("study").hidden = isPlaying;
      const isChatting = byId("chat", HTMLElement).contains(document.activeElement);
      if (isPlaying !== wasPlaying && !isChatting) choose(isPlaying ? "chat" : "study");
      wasPlaying = isPlaying;
      if (chosen === "chat") lastRead = chat.at(-1)?.seq;
      tab("chat").classList.toggle("has-news", lastRead !== chat.at(-1)?.seq);
      tab("study").classList.toggle("has-news", chosen !== "study" && notes.comment !== "");
    },
  };
}
