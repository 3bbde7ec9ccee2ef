// The options of a refereed game. Each part gives its fields, and what they add to the request for a room.

import { html } from "../../lib/dom.js";
import { chosenName, labelled, number, offerIf, select, toggle } from "../../lib/form.js";
import { requestJson } from "../../net/api.js";

/** @import { Goal, NewRoom, Rules, SeatChoice, TimeControl } from "../../../protocol.js" */
/** @typedef {{ fields: HTMLElement[], value: () => Partial<NewRoom>, summary: () => string[] }} Part */

/** @type {Record<Rules, string>} */
const RULES = { japanese: "Japanese", chinese: "Chinese", aga: "AGA", new_zealand: "New Zealand" };
const SEATS = { draw: "At random", black: "Black", white: "White", both: "Both sides" };
const CLOCKS = { "": "None", absolute: "Absolute", fischer: "Fischer", byoyomi: "Byo-yomi", canadian: "Canadian" };
const NO_ENGINE =
  "To play the computer, install GNU Go where Boardroom runs (on Debian or Ubuntu: apt install gnugo) and start it again. " +
  "Any other GTP engine can be named with boardroom serve --engine.";

/** @type {Promise<{ name: string, game: string }[]> | undefined} */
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
    summary: () => parts.flatMap((part) => part.summary()).join(", "),
  };
}

/**
 * @param {number} usual
 * @returns {Part}
 */
export function sizePart(usual) {
  const sides = Object.fromEntries([9, 13, 15, 19].map((side) => [side, `${side} × ${side}`]));
  const [size, width, height] = [
    select({ ...sides, "": "Other" }, String(usual)),
    number(usual, 2, 52),
    number(usual, 2, 52),
  ];
  const fields = labelled({ Size: size, Width: width, Height: height });
  whenSet(size, () => [width, height].forEach((side) => offerIf(side, !size.value)));
  const value = () => ({ width: Number(size.value || width.value), height: Number(size.value || height.value) });
  return { fields, value, summary: () => [`${value().width} × ${value().height}`] };
}

/**
 * @param {boolean} hasHandicap
 * @returns {Part}
 */
export function goPart(hasHandicap) {
  const [rules, handicap, isFree] = [select(RULES), number(0, 0, 99), toggle(false)];
  const komi = html("input", { type: "number", min: -1000, max: 1000, step: 0.5, placeholder: "Usual" });
  const fields = labelled({ Rules: rules, Komi: komi, Handicap: handicap, "Black places the handicap freely": isFree });
  offerIf(handicap, hasHandicap);
  whenSet(handicap, () => offerIf(isFree, handicap.valueAsNumber > 1));
  return {
    fields,
    value: () => ({
      rules: /** @type {Rules} */ (rules.value),
      handicap: handicap.valueAsNumber,
      free_handicap: isFree.checked,
      ...(komi.value && { komi: komi.valueAsNumber }),
    }),
    summary: () => [chosenName(rules)],
  };
}

/** @returns {Part} */
export function gomokuPart() {
  const goal = select({ five_or_more: "Five or more", exactly_five: "Exactly five" });
  const value = () => ({ goal: /** @type {Goal} */ (goal.value) });
  return { fields: labelled({ "To win": goal }), value, summary: () => [chosenName(goal).toLowerCase()] };
}

/**
 * @param {NewRoom["game"]} game
 * @returns {Part}
 */
export function seatPart(game) {
  const [seat, opponent] = [select(SEATS), select({ "": "A person" })];
  const note = html("small", { hidden: true }, NO_ENGINE);
  const fields = [...labelled({ Against: opponent, "I play": seat }), note];
  // An engine's name is too long for half a phone.
  fields[0].classList.add("whole-row");
  whenSet(seat, () => offerIf(opponent, opponent.length > 1 && seat.value !== "both"));
  engines ??= requestJson("server").then(
    (server) => server.engines,
    () => [],
  );
  engines.then((all) => {
    opponent.append(...all.filter((engine) => engine.game === game).map(({ name }) => html("option", {}, name)));
    note.hidden = game !== "go" || opponent.length > 1;
    seat.dispatchEvent(new Event("input"));
  });
  const engine = () => (!opponent.disabled && opponent.value) || undefined;
  return {
    fields,
    value: () => ({ seat: /** @type {SeatChoice} */ (seat.value), engine: engine() }),
    summary: () => (engine() ? [`against ${engine()}`] : []),
  };
}

/** @returns {Part} */
export function clockPart() {
  const [system, minutes, increment] = [select(CLOCKS), number(10, 0, 43_200, 0.5), number(10, 0, 86_400)];
  const [period, periods, block, stones] = [
    number(30, 1, 86_400),
    number(5, 1, 100),
    number(5, 0.5, 1440, 0.5),
    number(20, 1, 100),
  ];
  const fields = labelled({
    Clock: system,
    "Minutes each": minutes,
    "Seconds added": increment,
    Periods: periods,
    "Seconds a period": period,
    "Then stones": stones,
    "In minutes": block,
  });
  const belonging = { fischer: [increment], byoyomi: [periods, period], canadian: [stones, block] };
  whenSet(system, () => {
    offerIf(minutes, system.value !== "");
    for (const [name, inputs] of Object.entries(belonging)) for (const it of inputs) offerIf(it, name === system.value);
  });
  /** @returns {TimeControl | undefined} */
  function clock() {
    const main = 60 * minutes.valueAsNumber;
    switch (system.value) {
      case "absolute":
        return { system: "absolute", main };
      case "fischer":
        return { system: "fischer", main, increment: increment.valueAsNumber };
      case "byoyomi":
        return { system: "byoyomi", main, period: period.valueAsNumber, periods: periods.valueAsNumber };
      case "canadian":
        return { system: "canadian", main, period: 60 * block.valueAsNumber, stones: stones.valueAsNumber };
    }
  }
  return { fields, value: () => ({ clock: clock() }), summary: () => (system.value ? [`${minutes.value} min`] : []) };
}

/**
 * @param {HTMLElement} control
 * @param {() => void} react
 */
function whenSet(control, react) {
  control.addEventListener("input", react);
  // A browser that returns to a page puts the old values back, and sends no event.
  addEventListener("pageshow", react);
  react();
}
