// The page's shortcuts. The dialog behind `?` lists them.

import { byId } from "../lib/dom.js";

/** @typedef {Record<string, (() => void) | undefined>} Shortcuts By the key's name in small letters, as in "ctrl+z". */

/**
 * A shortcut that clicks an element.
 * @param {string} id
 */
export function click(id) {
  return () => byId(id, HTMLElement).click();
}

/**
 * A shortcut that opens a tab and puts the focus in one of its fields.
 * @param {string} tab
 * @param {string} field
 */
export function focusIn(tab, field) {
  return () => {
    byId(tab, HTMLElement).click();
    byId(field, HTMLElement).focus();
  };
}

/**
 * @param {Shortcuts} tableShortcuts
 * @param {(event: KeyboardEvent) => boolean} onBoardKey
 * @param {(event: KeyboardEvent) => void} [onControlKey]
 */
export function listenToKeys(tableShortcuts, onBoardKey, onControlKey) {
  /** @type {Shortcuts} */
  const shortcuts = { c: focusIn("tab-chat", "message"), "?": click("open-keys"), ...tableShortcuts };
  let cameByKeyboard = false;
  addEventListener("pointerdown", () => {
    cameByKeyboard = false;
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") cameByKeyboard = true;
    if (event.altKey || document.querySelector("dialog[open]")) return;
    if (belongsToControl(event, cameByKeyboard)) {
      onControlKey?.(event);
      return;
    }
    const hasControl = event.ctrlKey || event.metaKey;
    if (!hasControl && onBoardKey(event)) {
      event.preventDefault();
      return;
    }
    let name = event.key.toLowerCase();
    if (hasControl) name = event.shiftKey ? `ctrl+shift+${name}` : `ctrl+${name}`;
    const shortcut = shortcuts[name];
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
