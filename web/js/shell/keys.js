// The page's shortcuts. The dialog behind `?` lists them.

import { byId } from "../lib/dom.js";

/** @typedef {Record<string, (() => void) | undefined>} Shortcuts By the key's name in small letters, as in "ctrl+z". */

/** @param {string} id */
export const click = (id) => () => byId(id, HTMLElement).click();

/** @type {(tab: string, field: string) => () => void} */
export const focusIn = (tab, field) => () => {
  click(tab)();
  byId(field, HTMLElement).focus();
};

/**
 * @param {Shortcuts} tableShortcuts
 * @param {(event: KeyboardEvent) => boolean} onBoardKey
 * @param {(event: KeyboardEvent) => void} [onControlKey]
 */
export function listenToKeys(tableShortcuts, onBoardKey, onControlKey) {
  /** @type {Shortcuts} */
  const shortcuts = { c: focusIn("tab-chat", "message"), "?": click("open-keys"), ...tableShortcuts };
  let cameByKeyboard = false;
  addEventListener("pointerdown", () => (cameByKeyboard = false));
  addEventListener("keydown", (event) => {
    cameByKeyboard ||= event.key === "Tab";
    if (event.altKey || document.querySelector("dialog[open]")) return;
    if (belongsToControl(event, cameByKeyboard)) return onControlKey?.(event);
    const isChord = event.ctrlKey || event.metaKey;
    const shortcut = shortcuts[(isChord ? (event.shiftKey ? "ctrl+shift+" : "ctrl+") : "") + event.key.toLowerCase()];
    if (!isChord && onBoardKey(event)) return event.preventDefault();
    if (!shortcut) return;
    event.preventDefault();
    shortcut();
  });
}

/**
 * A radio button or a tab keeps the arrows only for someone who came to it by keyboard. After a click on a tool, they
 * should still move through the game.
 * @param {KeyboardEvent} event
 * @param {boolean} cameByKeyboard
 */
function belongsToControl({ target, key }, cameByKeyboard) {
  if (!(target instanceof Element)) return false;
  if (target.matches("textarea, select, input:not([type=range], [type=radio], [type=checkbox])")) return true;
  if (!/^(Arrow|Page|Home|End)/.test(key)) return false;
  return target.matches("[type=range], .scroller") || (cameByKeyboard && target.matches("input, [role=tab]"));
}
