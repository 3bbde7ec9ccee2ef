// The game's information and options, and the line that names its players.

import { byId, html, whenChanged } from "../../lib/dom.js";
import { colorName, text } from "../../lib/text.js";

/** @import { Color, Fact, Position, RecordInfo, StonesView } from "../../../protocol.js" */
/** @import { StonesSession } from "../../session/session.js" */

/** @param {StonesSession} session */
export function gameInfo(session) {
  const captures = byId("captures", HTMLInputElement);
  captures.addEventListener("change", () => session.send({ type: "captures", on: captures.checked }));

  const facts = session.view?.record.facts ?? [];
  const fields = facts.map(({ name, label }) => {
    const input = html("input", { autocomplete: "off", dir: "auto", maxlength: 2000 });
    const save = () => session.send({ type: "fact", name, text: input.value });
    input.addEventListener("change", save);
    addEventListener("pagehide", () => {
      if (input === document.activeElement && input.value !== textOf(session.view?.record.facts ?? [], name)) save();
    });
    input.addEventListener("blur", () => session.changed());
    return { name, input, label: html("label", {}, html("small", {}, label), input) };
  });
  byId("facts", HTMLElement).append(...fields.map(({ label }) => label));

  const drawSides = whenChanged(
    /** @type {(record: RecordInfo, black: string, white: string) => void} */
    (record, black, white) =>
      byId("sides", HTMLElement).replaceChildren(
        side(record.facts, "black", black),
        side(record.facts, "white", white),
      ),
  );

  /** @param {StonesView} view */
  return ({ record, captures: liftsCaptures, position, you, contest }) => {
    const hasNames = textOf(record.facts, "black") || textOf(record.facts, "white");
    byId("sides", HTMLElement).hidden = contest !== null || !(hasNames || liftsCaptures || position.score);
    drawSides(record, countOf(position, 0), countOf(position, 1));
    const { pending, looking } = session;
    // These are the whole room's, and so not to be changed under "Only you see this".
    const mayEdit = you.may_edit && looking === null;
    byId("captures-option", HTMLElement).hidden = !mayEdit;
    if (!pending.some(({ type }) => type === "captures")) captures.checked = liftsCaptures;
    for (const { name, input, label } of fields) {
      const isUnsaved = pending.some((command) => command.type === "fact" && command.name === name);
      if (!isUnsaved && input !== document.activeElement) input.value = textOf(record.facts, name);
      input.readOnly = !mayEdit;
      label.hidden = input.readOnly && input.value === "";
    }
  };
}

/**
 * A side's score if the referee keeps one, or else its captures.
 * @param {Position} position
 * @param {0 | 1} index 0 for Black.
 */
function countOf({ score, captured }, index) {
  if (score) return String(score[index]);
  return captured[index] > 0 ? text("page-prisoners", { count: captured[index] }) : "";
}

/**
 * @param {Fact[]} facts
 * @param {string} name
 */
function textOf(facts, name) {
  return facts.find((fact) => fact.name === name)?.text ?? "";
}

/**
 * @param {Fact[]} facts
 * @param {Color} color
 * @param {string} count Its captures, or its score.
 */
function side(facts, color, count) {
  const title = colorName(color);
  return html(
    "span",
    {},
    html("i", { class: `stone ${color}`, role: "img", "aria-label": title }),
    html("bdi", {}, `${textOf(facts, color) || title} ${textOf(facts, `${color}_rank`)}`),
    html("small", {}, count),
  );
}
