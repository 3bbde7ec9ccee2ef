// Who is here, and this person's own name.

import { byId, html, onSubmit, whenChanged } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { text } from "../lib/text.js";
import { chooseName } from "./name.js";

/** @import { MemberId, People, Person, View } from "../../protocol.js" */
/** @import { Session } from "../session/session.js" */

/** Far apart, and dark enough for white text. Yellows and browns are left out: they would vanish on the wood. */
const PALETTE = ["#1c5fd4", "#c9252b", "#16783a", "#7a2fc4", "#3d4752", "#c4187f", "#00737f", "#101f7a", "#6b1030"];

/** @type {Map<MemberId, string>} */
const colors = new Map();

/**
 * Colours go round in the order that people came, so no two are alike until a room has more people than colours.
 * @param {MemberId} id
 */
export function colorOf(id) {
  const color = colors.get(id) ?? leastUsedColor();
  colors.set(id, color);
  return color;
}

/** @type {MemberId[]} */
let present = [];

/**
 * It comes before anyone is drawn, so that those who are here get the same colours on every screen.
 * @param {View} view
 */
export function handOutColors(view) {
  present = view.people.players.map(({ id }) => id);
  for (const id of present) colorOf(id);
}

/** Among those who are here, and then among all who were. */
function leastUsedColor() {
  /** @type {(ids: MemberId[], color: string) => number} */
  const uses = (ids, color) => ids.filter((id) => colors.get(id) === color).length;
  const everyone = [...colors.keys()];
  return [...PALETTE].sort((a, b) => uses(present, a) - uses(present, b) || uses(everyone, a) - uses(everyone, b))[0];
}

/**
 * Where the others are pointing.
 * @param {Session} session
 * @param {View} view
 */
export function pointersOf(session, view) {
  const pointers = [];
  for (const { id, name } of view.people.players) {
    const point = session.pointers.get(id);
    if (point && id !== view.you.id) pointers.push({ id, name, color: colorOf(id), point });
  }
  return pointers;
}

/**
 * @param {MemberId} id
 * @param {string} name
 */
export function avatar(id, name) {
  // Spread, so that a character outside the basic plane is not cut in half.
  const initial = [...name][0] ?? "";
  const element = html("span", { class: "avatar", "aria-hidden": "true" }, initial.toUpperCase());
  element.style.background = colorOf(id);
  return element;
}

/** @param {Session} session */
export function people(session) {
  const input = byId("name", HTMLInputElement);
  let currentName = "";
  /** @param {string} name */
  const rename = (name) => {
    currentName = name;
    chooseName(session, name);
  };
  onSubmit(byId("me", HTMLFormElement), () => input.blur());
  input.addEventListener("focus", () => input.select());
  input.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    input.value = currentName;
    input.blur();
  });
  input.addEventListener("blur", () => {
    input.value = input.value.trim() || currentName;
    if (input.value !== currentName) rename(input.value);
  });

  const draw = whenChanged((/** @type {People} */ { players, watchers }, /** @type {MemberId | null} */ you) => {
    const me = players.find(({ id }) => id === you);
    if (me) {
      currentName = me.name;
      if (document.activeElement !== input) input.value = me.name;
      byId("my-avatar", HTMLElement).replaceChildren(avatar(me.id, me.name));
    }
    const others = players.filter((person) => person !== me).map(row);
    if (watchers > 0) {
      // A watcher has no id, and is among those counted.
      const count = you
        ? text("page-watchers", { count: watchers })
        : text("page-you-are-watching", { others: watchers - 1 });
      others.push(html("li", { class: "quiet" }, html("span", { class: "avatar" }, icon("eye")), count));
    }
    byId("others", HTMLElement).replaceChildren(...others);
    byId("nobody", HTMLElement).hidden = others.length > 0;
  });
  return (/** @type {View} */ view) => draw(view.people, view.you.id);
}

/** @param {Person} person */
function row({ id, name, host }) {
  return html("li", {}, avatar(id, name), html("bdi", {}, name), host ? html("small", {}, text("page-host")) : "");
}
