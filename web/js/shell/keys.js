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

/** In milliseconds. A letter that another follows sooner than this is the start of a word. */
const NEXT_LETTER = 350;
/** In milliseconds. Typing has ended after so long without a key. */
const END_OF_TYPING = 1000;

/**
 * @typedef {object} TableKeys
 * @property {Shortcuts} shortcuts
 * @property {(event: KeyboardEvent) => boolean} onBoardKey Says whether it used the key.
 * @property {(event: KeyboardEvent) => void} [onControlKey]
 * @property {() => void} [showChat] Opens the tab that has the chat.
 */

/**
 * Words that are typed outside the chat's field are not a row of shortcuts. They go to the chat, if there is one.
 * @param {TableKeys} table
 */
export function listenToKeys(table) {
  const message = byId("message", HTMLInputElement);
  const hasChat = () => document.body.classList.contains("has-chat") && document.body.dataset.role !== "watcher";
  /** @type {Shortcuts} */
  const shortcuts = { c: () => goToChat(""), "?": click("open-keys"), ...table.shortcuts };
  let cameByKeyboard = false;
  let typingUntil = 0;
  /** @type {{ key: string, run: () => void, timer: number } | undefined} A letter that may yet start a word. */
  let held;

  /** @param {string} typed */
  function goToChat(typed) {
    document.body.classList.add("has-chat");
    table.showChat?.();
    message.focus();
    message.value += typed;
  }

  function takeHeld() {
    const letter = held;
    clearTimeout(letter?.timer);
    held = undefined;
    return letter;
  }

  /** @param {KeyboardEvent} event */
  function onLetter(event) {
    const { key, timeStamp } = event;
    const shortcut = shortcuts[key.toLowerCase()];
    if (!shortcut && hasChat()) {
      goToChat(key);
    } else if (!shortcut || timeStamp < typingUntil) {
      typingUntil = timeStamp + END_OF_TYPING;
    } else if (hasChat() && shortcut !== shortcuts.c) {
      held = { key, run: shortcut, timer: setTimeout(() => takeHeld()?.run(), NEXT_LETTER) };
    } else {
      shortcut();
    }
  }

  const onPress = () => {
    cameByKeyboard = false;
    takeHeld()?.run();
  };
  addEventListener("pointerdown", onPress, { capture: true });

  addEventListener("keydown", (event) => {
    if (event.key === "Tab") cameByKeyboard = true;
    if (event.altKey || event.key === "Shift" || (event.repeat && held)) return;
    const hasControl = event.ctrlKey || event.metaKey;
    const isLetter = !hasControl && /^\p{L}$/u.test(event.key);
    const first = takeHeld();
    if (first && isLetter) {
      event.preventDefault();
      goToChat(first.key + event.key);
      return;
    }
    first?.run();

    if (document.querySelector("dialog[open]")) return;
    if (belongsToControl(event.key, cameByKeyboard)) {
      table.onControlKey?.(event);
      return;
    }
    const shortcut = shortcuts[nameOf(event)];
    if (!hasControl && table.onBoardKey(event)) {
      event.preventDefault();
    } else if (isLetter) {
      event.preventDefault();
      onLetter(event);
    } else if (shortcut) {
      event.preventDefault();
      shortcut();
    }
  });
}

/** @param {KeyboardEvent} event */
function nameOf({ key, ctrlKey, metaKey, shiftKey }) {
  const name = key.toLowerCase();
  if (!ctrlKey && !metaKey) return name;
  return shiftKey ? `ctrl+shift+${name}` : `ctrl+${name}`;
}

/**
 * A radio button or a tab keeps the arrows only for someone who came to it by keyboard. After a click on a tool, they
 * should still move through the game.
 * @param {string} key
 * @param {boolean} cameByKeyboard
 */
function belongsToControl(key, cameByKeyboard) {
  // Not the event's target, since a shortcut that was held may just have moved the focus.
  const target = document.activeElement;
  if (!target) return false;
  if (target.matches("textarea, select, input:not([type=range], [type=radio], [type=checkbox])")) return true;
  if (!/^(Arrow|Page|Home|End)/.test(key)) return false;
  return target.matches("[type=range], .scroller") || (cameByKeyboard && target.matches("input, [role=tab]"));
}
