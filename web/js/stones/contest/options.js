// The options that every refereed game has. Each part gives its fields, and what they add to the request for a room.

import { html } from "../../lib/dom.js";
import { chosenName, labelled, numberInput, offerIf, select, whenSet } from "../../lib/form.js";
import { colorName, listText, sizeText, text } from "../../lib/text.js";
import { requestJson } from "../../net/api.js";

/** @import { NewRoom, SeatChoice } from "../../../protocol.js" */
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
  const fields = [labelled(text("page-option-opponent"), opponent), labelled(text("page-option-seat"), seat)];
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
