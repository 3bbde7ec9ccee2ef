// The options of a game's clock, and of trying moves alone, which goes with its pace.

import { DAY, MINUTE, durationText } from "../../lib/durations.js";
import { labelled, numberInput, offerIf, select, toggle, whenSet } from "../../lib/form.js";
import { text } from "../../lib/text.js";

/** @import { TimeControl } from "../../../protocol.js" */
/** @import { Part } from "./options.js" */

/** The server allows no longer time. */
const MOST_DAYS = 30;

/**
 * @typedef {object} TimeField
 * @property {HTMLInputElement} input
 * @property {HTMLElement} label
 * @property {() => number} seconds
 */

/** @returns {Part} */
export function clockPart() {
  const system = select({
    "": text("page-clock-none"),
    absolute: text("page-clock-absolute"),
    fischer: text("page-clock-fischer"),
    byoyomi: text("page-clock-byoyomi"),
    canadian: text("page-clock-canadian"),
  });
  const pace = select({ minutes: text("page-clock-in-minutes"), days: text("page-clock-in-days") });
  const periods = numberInput(5, 1, 100);
  const stones = numberInput(20, 1, 100);
  const scratch = toggle(true);
  // Each pace has fields of its own, with their own units and usual values.
  const inMinutes = {
    main: timeField(text("page-clock-minutes"), numberInput(10, 0, 43_200, 0.5), MINUTE),
    increment: timeField(text("page-clock-increment"), numberInput(10, 0, 86_400), 1),
    period: timeField(text("page-clock-period"), numberInput(30, 1, 86_400), 1),
    block: timeField(text("page-clock-stones-minutes"), numberInput(5, 0.5, 1440, 0.5), MINUTE),
  };
  const inDays = {
    main: timeField(text("page-clock-days"), numberInput(3, 0, MOST_DAYS, 0.5), DAY),
    increment: timeField(text("page-clock-increment-days"), numberInput(1, 0, MOST_DAYS, 0.5), DAY),
    period: timeField(text("page-clock-period-days"), numberInput(1, 0.5, MOST_DAYS, 0.5), DAY),
    block: timeField(text("page-clock-stones-days"), numberInput(14, 0.5, MOST_DAYS, 0.5), DAY),
  };
  const chosenTimes = () => (pace.value === "days" ? inDays : inMinutes);
  const fields = [
    labelled(text("page-option-clock"), system),
    labelled(text("page-clock-pace"), pace),
    inMinutes.main.label,
    inDays.main.label,
    inMinutes.increment.label,
    inDays.increment.label,
    labelled(text("page-clock-periods"), periods),
    inMinutes.period.label,
    inDays.period.label,
    labelled(text("page-clock-stones"), stones),
    inMinutes.block.label,
    inDays.block.label,
    labelled(text("page-option-scratch"), scratch),
  ];

  function offerFields() {
    offerIf(pace, system.value !== "");
    offerIf(periods, system.value === "byoyomi");
    offerIf(stones, system.value === "canadian");
    for (const times of [inMinutes, inDays]) {
      const isChosen = times === chosenTimes();
      offerIf(times.main.input, isChosen && system.value !== "");
      offerIf(times.increment.input, isChosen && system.value === "fischer");
      offerIf(times.period.input, isChosen && system.value === "byoyomi");
      offerIf(times.block.input, isChosen && system.value === "canadian");
    }
  }
  whenSet(system, offerFields);
  whenSet(pace, offerFields);

  // The switch follows the clock, as the server's own default does, until it has been set by hand.
  let isScratchChosen = false;
  scratch.addEventListener("input", () => {
    isScratchChosen = true;
  });
  for (const control of [system, pace]) {
    control.addEventListener("input", () => {
      if (!isScratchChosen) scratch.checked = system.value === "" || pace.value === "days";
    });
  }

  /** @returns {TimeControl | undefined} */
  function clock() {
    const times = chosenTimes();
    const main = times.main.seconds();
    switch (system.value) {
      case "absolute":
        return { system: "absolute", main };
      case "fischer":
        return { system: "fischer", main, increment: times.increment.seconds() };
      case "byoyomi":
        return { system: "byoyomi", main, period: times.period.seconds(), periods: periods.valueAsNumber };
      case "canadian":
        return { system: "canadian", main, period: times.block.seconds(), stones: stones.valueAsNumber };
    }
  }

  function summary() {
    const chosen = clock();
    if (!chosen) return [];
    // With no main time, the period is what there is.
    const seconds = chosen.main === 0 && "period" in chosen ? chosen.period : chosen.main;
    return Number.isFinite(seconds) ? [durationText(seconds)] : [];
  }

  return { fields, value: () => ({ clock: clock(), scratch: scratch.checked }), summary };
}

/**
 * @param {string} name
 * @param {HTMLInputElement} input
 * @param {number} unit In seconds.
 * @returns {TimeField}
 */
function timeField(name, input, unit) {
  return { input, label: labelled(name, input), seconds: () => unit * input.valueAsNumber };
}
