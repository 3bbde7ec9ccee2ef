// Leaving the others to try things alone, and coming back to them with or without what was tried.

import { byId, onClick, setText } from "../lib/dom.js";
import { onChangeInOtherTab } from "../lib/storage.js";
import { text } from "../lib/text.js";
import { toast } from "../lib/toast.js";
import { hasOthers, isInGame } from "../session/view.js";

/** @import { StonesView } from "../../protocol.js" */
/** @import { Editor, Obstacle } from "../session/editor.js" */
/** @import { Navigator } from "../session/navigator.js" */
/** @import { StonesSession } from "../session/session.js" */
/** @import { refusals } from "../shell/refusals.js" */

/** On a scratch line, a command's place is where it comes in the line. */
const NO_PLACE = { at: undefined, seen: undefined };

/** @param {Obstacle} obstacle */
export function explainObstacle(obstacle) {
  if (obstacle === "behind") toast(text("page-not-the-present"));
  else if (obstacle === "too-long") toast(text("page-own-line-too-long"));
  else toast(text("page-earlier-position"));
}

/**
 * @param {StonesSession} session
 * @param {Navigator} navigator
 * @param {Editor} editor
 * @param {ReturnType<typeof refusals>} refused
 */
export function aloneControls(session, navigator, editor, refused) {
  const { scratch } = session.cursor;

  /** Where this person last tried something, or else the newest place where they did, if the room still has its start. */
  function ownPlace() {
    const places = [scratch.latest, ...Object.keys(scratch.lines.commands).map(Number).reverse()];
    return places.find((place) => {
      if (place === undefined || !scratch.lines.commands[place]) return false;
      const { start } = scratch.lineTo(place);
      return session.outline.pathTo(start).at(-1) === start;
    });
  }

  onClick("browse", () => navigator.onceSettled(() => navigator.browseAlone()));
  onClick("try-alone", () => navigator.onceSettled(() => navigator.browseAlone()));
  onClick("rejoin", () => navigator.rejoin());
  onClick("show-everyone", () => editor.showEveryone());
  onClick("open-own-line", () => {
    const place = ownPlace();
    if (place === undefined) toast(text("page-own-line-lost"));
    else navigator.browseAlone(place);
  });
  onClick("discard-own-lines", () => {
    const at = session.looking ?? ownPlace() ?? navigator.here;
    scratch.clear(at);
    navigator.rejoin();
    toast(text("page-own-lines-discarded"), {
      label: text("page-undo"),
      run: () => navigator.browseAlone(scratch.undo(navigator.here)),
    });
  });
  onClick("try-refused", () => {
    const commands = refused.drawn();
    refused.close();
    // They are tried from the position that they were meant for, which the others may have left.
    const meant = commands[0]?.seen ?? navigator.here;
    navigator.browseAlone(session.outline.pathTo(meant).at(-1));
    for (const command of commands) editor.change({ ...command, ...NO_PLACE });
  });
  onChangeInOtherTab(scratch.key, () => {
    const { looking } = session;
    const start = looking === null ? null : scratch.lineTo(looking).start;
    scratch.reload();
    // The page stays alone even if its line has gone, or the next tap would reach the others.
    const isGone = looking !== null && scratch.lineTo(looking).start !== start;
    session.lookAnew(isGone ? start : looking);
    if (isGone) toast(text("page-own-line-gone-in-other-tab"));
  });

  /** @param {StonesView} view */
  return (view) => {
    const { isAlone, leads } = navigator;
    const { allowed } = view.scratch;
    const hadFocus = document.activeElement?.closest("#alone, #together");

    const hasCompany = hasOthers(view) || document.body.classList.contains("has-chat");
    const isWorthLeaving = allowed && (hasCompany || !view.you.may_edit);
    // It keeps its place while the page is alone, so that nothing beside or below it moves.
    byId("mode", HTMLElement).hidden = !isWorthLeaving && !isAlone && !session.isBehind;
    byId("together", HTMLElement).hidden = isAlone || session.isBehind;
    setText(byId("browse", HTMLElement), leads ? text("page-browse-alone") : text("page-try-moves"));
    setText(byId("together-text", HTMLElement), togetherText(view, leads));

    byId("alone", HTMLElement).hidden = !isAlone && !session.isBehind;
    setText(byId("alone-text", HTMLElement), aloneText(session));
    byId("rejoin", HTMLElement).hidden = !isAlone;
    byId("show-everyone", HTMLElement).hidden = !isAlone || !view.you.may_edit;
    // A button that hides itself would leave the focus nowhere.
    if (hadFocus && !(isAlone ? hadFocus.id === "alone" : hadFocus.id === "together")) {
      byId("forward", HTMLElement).focus({ preventScroll: true });
    }

    // With nobody to leave, the panel does not offer it, but someone may still want to keep a record as it is.
    byId("try-alone", HTMLElement).hidden = !allowed || isWorthLeaving || isAlone;
    byId("open-own-line", HTMLElement).hidden = scratch.isEmpty || !allowed;
    byId("discard-own-lines", HTMLElement).hidden = scratch.isEmpty;
    byId("try-refused", HTMLElement).hidden = !allowed || refused.drawn().length === 0;
  };
}

/**
 * @param {StonesView} view
 * @param {boolean} leads
 */
function togetherText(view, leads) {
  if (leads) return text("page-everyone-follows");
  return isInGame(view) ? text("page-try-beside-game") : text("page-try-beside-others");
}

/** @param {StonesSession} session */
function aloneText({ isBehind, link }) {
  if (!isBehind) return text("page-only-you-see");
  return link === "down" ? text("page-not-the-present") : text("page-rejoining");
}
