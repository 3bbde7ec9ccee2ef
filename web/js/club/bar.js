// How things stand, and what this person can do about it now.

import { byId, html, onClick, setText, whenChanged } from "../lib/dom.js";
import { listText, text } from "../lib/text.js";
import { canGather } from "../session/calls.js";
import { offers, performAction } from "../shell/offers.js";
import { button, byName, keptList } from "./controls.js";
import { pairEveryone, pairTwo, startTournament } from "./pairing.js";

/** @import { Action, ClubView } from "../../protocol.js" */
/** @import { Sender } from "./sender.js" */

/** @param {Sender} club */
export function bar(club) {
  const status = byId("status", HTMLElement);
  const drawOffers = offers(byId("offers", HTMLElement), status, (command) => club.send(command));
  onClick("pair-everyone", () => pairEveryone(club));
  onClick("pair-two", () => pairTwo(club));
  onClick("new-tournament", () => startTournament(club));

  const drawChallenges = keptList(
    byId("challenges", HTMLElement),
    (/** @type {{ sentence: string, actions: Action[] }} */ { sentence, actions }) => {
      const buttons = actions.map((action) => {
        const answer = () => performAction(action, (command) => club.send(command));
        return button(action.label, answer, action.suggested ? "primary" : "");
      });
      return html("p", { class: "note" }, html("span", {}, sentence), ...buttons);
    },
  );

  /** @type {(...parts: unknown[]) => void} */
  const drawWaiting = whenChanged(() => setText(byId("waiting", HTMLElement), waitingText(club)));

  return (/** @type {ClubView} */ { me, actions, club: info, members, people }) => {
    setText(status, me.status);
    drawWaiting(members, people, info, me.organiser);
    drawOffers(actions.filter(({ command }) => !("by" in command)));
    /** @param {string} by */
    const answersTo = (by) => actions.filter(({ command }) => "by" in command && command.by === by);
    drawChallenges(me.challenges.map(({ by, text: sentence }) => ({ sentence, actions: answersTo(by) })));

    const way = byId("go-to-call", HTMLAnchorElement);
    way.hidden = me.call.watch_id === null;
    if (me.call.watch_id) way.href = club.linkTo(me.call.watch_id);
    // During a tournament its rounds do the pairing, and a game on the side is for two.
    byId("pair-everyone", HTMLElement).hidden = info.competing;
    byId("new-tournament", HTMLElement).hidden = info.competing;
    byId("open-gather", HTMLElement).hidden = !canGather(actions);
  };
}

/**
 * Who is here with nothing to do while others play.
 * @param {Sender} club
 */
function waitingText(club) {
  const { members, me, club: info } = club.view;
  if (!me.organiser || info.competing || !members.some(({ playing }) => playing)) return "";
  const { present } = club;
  const waiting = members.filter(({ id, playing, host, helper }) => present.has(id) && !playing && !host && !helper);
  const names = listText(byName(waiting).map(({ name }) => name));
  return waiting.length > 0 ? text("page-club-waiting", { names }) : "";
}
