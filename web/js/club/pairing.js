// The dialogs that start games: for everyone, for two, a challenge, and a tournament.

import { html } from "../lib/dom.js";
import { labelled, numberInput, offerIf, select, whenSet } from "../lib/form.js";
import { colorName, text } from "../lib/text.js";
import { toast } from "../lib/toast.js";
import { byName, memberSelect } from "./controls.js";
import { gameForm } from "./game-form.js";
import { playerPicker } from "./player-picker.js";

/** @import { ClubBoard, ClubMember, Order, System } from "../../protocol.js" */
/** @import { Sender } from "./sender.js" */

/** @param {Sender} club */
function hasTwo(club) {
  if (club.view.members.length < 2) toast(text("page-club-needs-two"));
  return club.view.members.length >= 2;
}

/** @param {Sender} club */
export function pairEveryone(club) {
  if (!hasTwo(club)) return;
  const game = gameForm("all");
  const players = playerPicker(
    club,
    ({ playing, host, helper }, isHere) => isHere && !playing && !host && !helper,
    ({ playing, has_device }, isHere) => !playing && (isHere || !has_device),
  );
  const odd = html("p", { class: "quiet" });
  whenSet(players.element, () => {
    odd.textContent = players.value().length % 2 === 1 ? text("page-club-one-waits") : text("page-club-near-ranks");
  });
  club.form(
    text("page-club-pair-everyone"),
    [game.element, players.element, odd],
    text("page-club-start-games"),
    () => [{ type: "pair_all", members: players.value(), ...game.value() }],
  );
}

/** @param {Sender} club */
export function pairTwo(club) {
  if (!hasTwo(club)) return;
  const { members } = club.view;
  const { present } = club;
  /** @param {ClubMember} member */
  const readiness = ({ id, playing }) => 2 * Number(!playing) + Number(present.has(id));
  const [first, second] = [...members].sort((one, other) => readiness(other) - readiness(one));
  const { element, value } = twoPlayers(members, first.id, second.id);
  const game = gameForm("two");
  club.form(text("page-club-pair-two"), [element, game.element], text("page-club-start-game"), () => [
    { type: "pair", ...value(), ...game.value() },
  ]);
}

/**
 * @param {Sender} club
 * @param {ClubBoard} [board] The one to start from.
 */
export function changePairing(club, board) {
  const entrants = byName(club.view.members.filter(({ attendance }) => attendance !== null));
  const { element, value } = twoPlayers(entrants, board?.black ?? entrants[0]?.id, board?.white ?? entrants[1]?.id);
  const about = html("p", { class: "quiet" }, text("page-club-change-pairing-about"));
  club.form(text("page-club-change-pairing"), [element, about], text("page-club-pair-them"), () => [
    { type: "change_pairing", ...value() },
  ]);
}

/**
 * @param {ClubMember[]} members
 * @param {string | undefined} firstBlack
 * @param {string | undefined} firstWhite
 */
function twoPlayers(members, firstBlack, firstWhite) {
  const black = memberSelect(members, firstBlack);
  const white = memberSelect(members, firstWhite);
  const fields = [labelled(colorName("black"), black), labelled(colorName("white"), white)];
  return {
    element: html("div", { class: "fields" }, ...fields),
    value: () => ({ black: black.value, white: white.value }),
  };
}

/**
 * @param {Sender} club
 * @param {ClubMember} opponent
 */
export function challenge(club, { id, name }) {
  const game = gameForm("challenge");
  club.form(text("page-club-challenge-name", { name }), [game.element], text("page-club-challenge"), () => [
    { type: "challenge", opponent: id, ...game.value() },
  ]);
}

/** @param {Sender} club */
export function startTournament(club) {
  if (!hasTwo(club)) return;
  const title = html("input", { maxlength: 80, dir: "auto", placeholder: text("page-club-optional") });
  const system = select({
    swiss: text("page-club-swiss"),
    mcmahon: text("page-club-mcmahon"),
    round_robin: text("page-club-round-robin"),
  });
  const rounds = numberInput(4, 1, 50);
  const [bar, floor] = [0, 1].map(() => html("input", { placeholder: text("page-club-automatic") }));
  const fields = [
    html("label", { class: "whole-row" }, text("page-club-tournament-name"), title),
    labelled(text("page-club-system"), system),
    labelled(text("page-club-rounds"), rounds),
    labelled(text("page-club-bar"), bar),
    labelled(text("page-club-floor"), floor),
  ];
  const about = html("p", { class: "quiet" });
  const game = gameForm("tournament");
  const players = playerPicker(
    club,
    ({ has_device, may_be }, isHere) => (isHere || !has_device) && may_be === null,
    ({ may_be }) => may_be === null,
  );

  function offerFields() {
    const chosen = game.isRace() ? "races" : system.value;
    offerIf(system, chosen !== "races");
    offerIf(rounds, chosen !== "round_robin");
    offerIf(bar, chosen === "mcmahon");
    offerIf(floor, chosen === "mcmahon");
    const count = players.value().length;
    // With an odd number, each round has a bye.
    const roundsWithoutRepeat = count - 1 + (count % 2);
    const willRepeat =
      ["swiss", "mcmahon"].includes(chosen) && count >= 2 && rounds.valueAsNumber > roundsWithoutRepeat;
    about.textContent = willRepeat
      ? text("page-club-rounds-repeat", { count, rounds: roundsWithoutRepeat })
      : text("page-club-system-about", { system: chosen });
  }
  for (const part of [system, rounds, game.element, players.element]) whenSet(part, offerFields);

  /** @returns {Order[]} */
  const commands = () => [
    {
      type: "start_tournament",
      title: title.value.trim() || undefined,
      system: /** @type {System} */ (system.disabled ? "swiss" : system.value),
      rounds: rounds.disabled ? undefined : rounds.valueAsNumber,
      bar: bar.disabled ? undefined : bar.value,
      floor: floor.disabled ? undefined : floor.value,
      players: players.value(),
      ...game.value(),
    },
  ];
  const content = [html("div", { class: "fields" }, ...fields), about, game.element, players.element];
  club.form(text("page-club-new-tournament"), content, text("page-club-make-tournament"), commands);
}
