// The panel's tabs, one for each task. Each person is offered those that they can use now.
//
// A part of the pane names the tabs that show it, in `data-tabs`. So a new task is a tab here, and its parts in the HTML.

import { byId } from "../lib/dom.js";
import { load, save } from "../lib/storage.js";
import { gameNumber, isArbiter, isInGame } from "../session/view.js";
import { mayEvaluate } from "./study/evaluation.js";

/** @import { StonesView } from "../../protocol.js" */
/** @import { StonesSession } from "../session/session.js" */

const NAMES = ["play", "study", "analyse", "mark", "edit", "chat", "game"];
/** Choosing one of these begins to study, and Play ends it. A look at the chat or the options does neither. */
const FOR_STUDY = ["study", "analyse", "mark", "edit"];

/**
 * The id of the tool that this game is mostly played with.
 * @param {StonesView} view
 */
export function usualTool({ about, record }) {
  return about.game === "board" ? `tool-${record.tool}` : "tool-play";
}

/**
 * Whether this person gets the tools to change the position on the screen, for everyone or for themselves. Someone
 * who only follows a lesson does not get them by looking back.
 * @param {StonesSession} session
 * @param {StonesView} view
 */
export function mayChange(session, view) {
  return view.you.may_edit || (session.cursor.isTrying && view.scratch.allowed);
}

/**
 * @param {StonesSession} session
 * @param {StonesView} firstView
 */
export function tabs(session, firstView) {
  /** @param {string} name */
  const tab = (name) => byId(`tab-${name}`, HTMLElement);
  const pane = byId("pane", HTMLElement);
  const key = `panel.${session.id}`;
  /** A record that was opened has no game to play, unless it is a preset's, which goes on. */
  const isRecord = firstView.record.imported && !firstView.contest && !firstView.record.preset;
  const stored = load(key, { chosen: isRecord ? "study" : "play", studies: isRecord, game: gameNumber(firstView) });
  let { chosen, studies, game } = stored;
  let lastRead = firstView.chat.at(-1)?.seq;
  let wasPlaying = isInGame(firstView);

  const isStudying = () => studies && !isInGame(session.view);

  /** An organiser marks the board of a club's game while it goes on, which is no study. */
  const marksGame = () => isArbiter(session.view) && isInGame(session.view) && !session.cursor.isTrying;

  /** @param {StonesView} view */
  function offered(view) {
    const mayStudy = !isInGame(view) || (session.cursor.isTrying && view.scratch.allowed);
    const mayWrite = studies && mayStudy && mayChange(session, view);
    const hasFigures = view.review.length > 0 || view.win_rates.length > 0 || mayEvaluate(view);
    const hasAnalysis = hasFigures || (mayChange(session, view) && view.record.analysed);
    /** @type {Record<string, boolean>} */
    const isOffered = {
      play: !isRecord,
      study: mayStudy,
      analyse: mayStudy && hasAnalysis && (studies || view.contest?.stage === "over"),
      mark: mayWrite || marksGame(),
      edit: mayWrite,
      chat: studies && mayStudy && document.body.classList.contains("has-chat"),
      game: true,
    };
    return NAMES.filter((name) => isOffered[name]);
  }

  /** @param {string} name */
  function show(name) {
    chosen = name;
    if (name === "play" || FOR_STUDY.includes(name)) studies = name !== "play" && !marksGame();
    pane.setAttribute("aria-labelledby", `tab-${name}`);
    document.body.dataset.tab = name;
    for (const other of NAMES) {
      tab(other).setAttribute("aria-selected", String(other === name));
      tab(other).tabIndex = other === name ? 0 : -1;
    }
    for (const part of pane.querySelectorAll("[data-tabs]")) {
      part.classList.toggle("in-tab", part.getAttribute("data-tabs")?.split(" ").includes(name));
    }
    const toolbox = document.querySelector("[name=tool]:checked")?.closest("[data-tabs]");
    if (!toolbox?.classList.contains("in-tab") || name === "mark") chooseFirstTool(name);
  }

  /**
   * A tool that is out of sight would be a trap, so each tab has one to begin with.
   * @param {string} name
   */
  function chooseFirstTool(name) {
    byId(name === "mark" ? "tool-triangle" : usualTool(firstView), HTMLElement).click();
  }

  /** @param {string} name */
  function choose(name) {
    if (name === chosen) return;
    const studied = studies;
    show(name);
    // On a phone the panel's parts change places, and what the new task needs comes first.
    if (studies !== studied) byId("panel", HTMLElement).scrollTop = 0;
    save(key, { chosen, studies, game });
    session.changed();
  }

  pane.setAttribute("role", "tabpanel");
  for (const name of NAMES) tab(name).addEventListener("click", () => choose(name));
  show(chosen);
  chooseFirstTool(chosen);
  // A board that was made to write a problem on begins with its set-up stones.
  if ("tool" in stored && firstView.position.moves === 0) document.getElementById(String(stored.tool))?.click();

  return {
    isStudying,
    choose,

    showChat() {
      choose(studies ? "chat" : "play");
    },

    /** @param {KeyboardEvent} event */
    onKey({ key: pressed, target }) {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[pressed];
      if (!step || target !== tab(chosen)) return;
      const names = NAMES.filter((name) => !tab(name).hidden);
      // `at(-1)` is the last tab, so both ends wrap round.
      choose(names.at((names.indexOf(chosen) + step) % names.length) ?? chosen);
      tab(chosen).focus();
    },

    /** @param {StonesView} view */
    draw(view) {
      const { chat, notes, contest } = view;
      const isPlaying = isInGame(view);
      // A game that was stopped in order to be studied has no result to look at first.
      if (wasPlaying && !isPlaying && !contest?.outcome) choose("study");
      wasPlaying = isPlaying;
      if (game !== gameNumber(view) || (isPlaying && studies && !session.cursor.isTrying)) {
        game = gameNumber(view);
        show("play");
        save(key, null);
      }
      if (!offered(view).includes(chosen)) show(studies ? "study" : "play");

      const names = offered(view);
      for (const name of NAMES) tab(name).hidden = !names.includes(name);
      document.body.classList.toggle("may-change", mayChange(session, view));
      document.body.classList.toggle("is-alone", session.looking !== null);
      document.body.classList.toggle("studying", isStudying());

      if (chosen === "chat" || chosen === "play") lastRead = chat.at(-1)?.seq;
      tab(studies ? "chat" : "play").classList.toggle("has-news", lastRead !== chat.at(-1)?.seq);
      tab(studies ? "play" : "chat").classList.remove("has-news");
      tab("study").classList.toggle("has-news", !FOR_STUDY.includes(chosen) && notes.comment !== "");
    },
  };
}
