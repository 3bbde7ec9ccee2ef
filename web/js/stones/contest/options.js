// The options of a refereed game. Each part gives its fields, and what they add to the request for a room.

import { html } from "../../lib/dom.js";
import { chosenName, labelled, numberInput, offerIf, select, toggle, whenSet } from "../../lib/form.js";
import { colorName, listText, sizeText, text } from "../../lib/text.js";
import { requestJson } from "../../net/api.js";

/** @import { Goal, NewRoom, Rules, SeatChoice } from "../../../protocol.js" */
/** @typedef {{ fields: HTMLElement[], value: () => Partial<NewRoom>, summary: () => string[] }} Part */

/** @type {Promise<{ id: string, name: string, game: string }[]> | undefined} */
let engines;

/**
 * @param {string} action What the button says.
 * @param {Part[]} parts
 */
export function joinParts(action, ...parts) {
  const fields = [...parts.flatMap((part) => part.fields), html("button", { class: "button primary" }, action)];
  return {
    element: html("div", { class: "options fields" }, ...fields),
    /** @returns {Partial<NewRoom>} */
    value: () => Object.assign({}, ...parts.map((part) => part.value())),
    summary: () => listText(parts.flatMap((part) => part.summary())),
  };
}

/**
 * @param {number} usual
 * @returns {Part}
 */
export function sizePart(usual) {
  /** @type {Record<string, string>} */
  const sides = {};
  for (const side of [9, 13, 15, 19]) sides[side] = sizeText(side, side);
  const size = select({ ...sides, "": text("page-size-other") }, String(usual));
  const width = numberInput(usual, 2, 52);
  const height = numberInput(usual, 2, 52);
  const fields = [
    labelled(text("page-option-size"), size),
    labelled(text("page-option-width"), width),
    labelled(text("page-option-height"), height),
  ];
  whenSet(size, () => {
    offerIf(width, size.value === "");
    offerIf(height, size.value === "");
  });
  const value = () => ({ width: Number(size.value || width.value), height: Number(size.value || height.value) });
  return { fields, value, summary: () => [sizeText(value().width, value().height)] };
}

/**
 * @param {boolean} hasHandicap
 * @param {Partial<NewRoom>} terms Those of the position that the game starts from.
 * @returns {Part & { handicap: HTMLInputElement }}
 */
export function goPart(hasHandicap, terms = {}) {
  const rules = select(
    {
      japanese: text("page-rules-japanese"),
      chinese: text("page-rules-chinese"),
      aga: text("page-rules-aga"),
      new_zealand: text("page-rules-new-zealand"),
    },
    terms.rules,
  );
  const handicap = numberInput(0, 0, 99);
  const isFree = toggle(false);
  const komi = html("input", {
    type: "number",
    min: -1000,
    max: 1000,
    step: "any",
    value: terms.komi,
    placeholder: text("page-komi-usual"),
  });
  const fields = [
    labelled(text("page-option-rules"), rules),
    labelled(text("page-option-komi"), komi),
    labelled(text("page-option-handicap"), handicap),
    labelled(text("page-option-free-handicap"), isFree),
  ];
  offerIf(handicap, hasHandicap);
  whenSet(handicap, () => offerIf(isFree, handicap.valueAsNumber > 1));
  return {
    fields,
    handicap,
    value: () => ({
      rules: /** @type {Rules} */ (rules.value),
      handicap: handicap.valueAsNumber,
      free_handicap: isFree.checked,
      komi: komi.value === "" ? undefined : komi.valueAsNumber,
    }),
    summary: () => [chosenName(rules)],
  };
}

/**
 * @param {Goal} [chosen]
 * @returns {Part}
 */
export function gomokuPart(chosen) {
  const goal = select(
    { five_or_more: text("page-goal-five-or-more"), exactly_five: text("page-goal-exactly-five") },
    chosen,
  );
  const value = () => ({ goal: /** @type {Goal} */ (goal.value) });
  const summary = () => [text("page-goal-summary", { goal: goal.value })];
  return { fields: [labelled(text("page-option-goal"), goal)], value, summary };
}

/**
 * @param {NewRoom["game"]} game
 * @param {HTMLInputElement} [handicap]
 * @returns {Part}
 */
export function seatPart(game, handicap) {
  const seat = select({
    draw: text("page-seat-at-random"),
    black: colorName("black"),
    white: colorName("white"),
    both: text("page-seat-both"),
    none: text("page-seat-none"),
  });
  if (handicap) drawNoColorsWith(handicap, seat);
  const opponent = select({ "": text("page-opponent-person") });
  const note = html("small", { hidden: true }, text("page-no-go-engine"));
  const fields = [labelled(text("page-option-opponent"), opponent), labelled(text("page-option-seat"), seat), note];
  // An engine's name is too long for half a phone.
  fields[0].classList.add("whole-row");
  whenSet(seat, () => offerIf(opponent, opponent.length > 1 && !["both", "none"].includes(seat.value)));
  engines ??= requestJson("server").then(
    (server) => server.engines,
    () => [],
  );
  engines.then((all) => {
    for (const engine of all) {
      if (engine.game === game) opponent.append(html("option", { value: engine.id }, engine.name));
    }
    note.hidden = game !== "go" || opponent.length > 1;
    // Has `whenSet` look again, now that there may be engines to offer.
    seat.dispatchEvent(new Event("input"));
  });
  const hasEngine = () => !opponent.disabled && opponent.value !== "";
  return {
    fields,
    value: () => ({
      seat: seat.value === "none" ? undefined : /** @type {SeatChoice} */ (seat.value),
      engine: hasEngine() ? opponent.value : undefined,
    }),
    summary: () => (hasEngine() ? [text("page-opponent-summary", { engine: chosenName(opponent) })] : []),
  };
}

/**
 * A handicap is for the weaker player, and not for the luckier. So with one, whoever starts the game has the stones
 * unless they say otherwise.
 * @param {HTMLInputElement} handicap
 * @param {HTMLSelectElement} seat
 */
function drawNoColorsWith(handicap, seat) {
  const [atRandom, black] = seat.options;
  whenSet(handicap, () => {
    const hasHandicap = handicap.valueAsNumber > 0;
    atRandom.disabled = hasHandicap;
    black.text = hasHandicap ? text("page-seat-with-handicap") : colorName("black");
    if (hasHandicap && atRandom.selected) black.selected = true;
  });
}
