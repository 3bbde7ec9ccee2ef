// The parts of a room whose table has stones.

import { byId, onClick } from "../lib/dom.js";
import { text } from "../lib/text.js";
import { Editor } from "../session/editor.js";
import { Navigator } from "../session/navigator.js";
import { claimSeatFromLink } from "../session/seat-link.js";
import { click, listenToKeys } from "../shell/keys.js";
import { performAction } from "../shell/offers.js";
import { actions, pass } from "./actions.js";
import { aloneControls, explainObstacle } from "./alone.js";
import { contest } from "./contest/contest.js";
import { countSheet } from "./contest/count-sheet.js";
import { declareResult } from "./contest/declare.js";
import { news } from "./contest/news.js";
import { downloads } from "./downloads.js";
import { equipment } from "./equipment.js";
import { historyControls } from "./history.js";
import { offeredActions } from "./offered.js";
import { authoring } from "./study/authoring.js";
import { comment } from "./study/comment.js";
import { counsel } from "./study/counsel.js";
import { diagramDialog } from "./study/diagram.js";
import { Evaluation } from "./study/evaluation.js";
import { explorer } from "./study/explorer.js";
import { showFileNotes } from "./study/file-notes.js";
import { gameInfo } from "./study/game-info.js";
import { makeProblems } from "./study/make-problems.js";
import { playFromHere } from "./study/play-from-here.js";
import { Retry } from "./study/retry.js";
import { review } from "./study/review.js";
import { treeControls } from "./study/tree-controls.js";
import { tree } from "./study/tree.js";
import { table } from "./table.js";
import { tabs } from "./tabs.js";

/** @import { StonesView } from "../../protocol.js" */
/** @import { StonesSession } from "../session/session.js" */
/** @import { refusals } from "../shell/refusals.js" */

/**
 * @param {StonesSession} session
 * @param {StonesView} view
 * @param {ReturnType<typeof refusals>} refused
 * @returns {((view: StonesView) => void)[]}
 */
export function stonesParts(session, view, refused) {
  const panel = tabs(session, view);
  const navigator = new Navigator(session, panel.isStudying);
  const editor = new Editor(session, panel.isStudying, explainObstacle);
  const evaluation = new Evaluation(session);
  const retry = new Retry(session, navigator);
  const board = table(session, view, navigator, editor, { isStudying: panel.isStudying, evaluation, retry });
  claimSeatFromLink(session);
  onClick("play-from-here", () => playFromHere(session));
  onClick("make-problems", () => makeProblems(session));
  showFileNotes(session, view.record.warnings);

  /** @type {(() => void) | undefined} */
  let openDiagram;
  onClick("open-diagram", () => {
    openDiagram ??= diagramDialog(session, navigator, board.orientation);
    openDiagram();
  });

  listenToKeys({
    shortcuts: shortcuts(session, navigator, editor, panel),
    onBoardKey: board.onKey,
    onControlKey: panel.onKey,
    showChat: panel.showChat,
  });

  return [
    panel.draw,
    (latest) => retry.draw(latest),
    board.draw,
    actions(session, navigator, editor),
    offeredActions(session, editor),
    aloneControls(session, navigator, editor, refused),
    contest(session),
    declareResult(session),
    news(view),
    countSheet(),
    downloads(session),
    historyControls(navigator),
    tree(session, navigator),
    treeControls(session, navigator, editor),
    authoring(session),
    review(navigator),
    (latest) => evaluation.draw(latest),
    counsel(navigator, retry),
    explorer(session, editor),
    comment(session, editor),
    gameInfo(session),
    equipment(session, editor),
  ];
}

/**
 * @param {StonesSession} session
 * @param {Navigator} navigator
 * @param {Editor} editor
 * @param {ReturnType<typeof tabs>} panel
 */
function shortcuts(session, navigator, editor, panel) {
  /** One stray key must not give a turn away. */
  function askToPass() {
    const action = session.view?.actions.find(({ id }) => id === "pass");
    if (!action) return;
    const confirm = navigator.isAlone ? null : text("page-pass-meaning");
    performAction({ ...action, confirm }, () => pass(session, editor));
  }

  /** @param {string} id */
  const stoneTool = (id) => () => {
    if (session.view?.about.game !== "board" || !document.body.classList.contains("may-change")) return;
    panel.choose(panel.isStudying() ? "edit" : "play");
    byId(id, HTMLElement).click();
  };

  function openStudy() {
    if (!byId("tab-study", HTMLElement).hidden) panel.choose("study");
  }

  function jump() {
    openStudy();
    byId("jump", HTMLElement).focus();
  }

  return {
    a: stoneTool("tool-alternate"),
    b: stoneTool("tool-black"),
    w: stoneTool("tool-white"),
    e: stoneTool("tool-erase"),
    v: stoneTool("tool-move"),
    t: stoneTool("tool-turn"),
    p: askToPass,
    n: click("numbers"),
    r: click("rotate"),
    f: click("flip"),
    g: () => navigator.returnToMainLine(),
    s: openStudy,
    j: jump,
    arrowleft: () => navigator.step(-1),
    arrowright: () => navigator.step(1),
    arrowup: () => navigator.switchVariation(-1),
    arrowdown: () => navigator.switchVariation(1),
    ",": () => navigator.step(-1),
    ".": () => navigator.step(1),
    pageup: () => navigator.step(-10),
    pagedown: () => navigator.step(10),
    home: () => navigator.step(-Infinity),
    end: () => navigator.step(Infinity),
    escape: () => navigator.rejoin(),
    "ctrl+z": click("undo"),
    "ctrl+shift+z": click("redo"),
    "ctrl+y": click("redo"),
  };
}
