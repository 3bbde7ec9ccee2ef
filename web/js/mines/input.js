// The mouse, a finger and the keys over the minefield.

import { watchGlide } from "../board/glide.js";
import { ARROWS } from "../board/keyboard.js";
import { clamp } from "../lib/numbers.js";
import { isSamePoint } from "../lib/points.js";

/** @import { Point } from "../../protocol.js" */
/** @import { Minefield } from "./minefield.js" */
/** @import { Moves } from "./moves.js" */

// As in `MouseEvent.button`.
const LEFT = 0;
const MIDDLE = 1;
const RIGHT = 2;
/** As in `MouseEvent.buttons`. */
const LEFT_AND_RIGHT = 0b11;
/** In milliseconds. */
const LONG_PRESS = 280;
/** How far a finger may wander, in pixels, and still tap. */
const SLIP = 10;

export class MinefieldInput {
  /** @type {Point | null} */
  point = null;
  showsCursor = false;
  /** Whether a tap flags, and a long press opens. */
  tapsFlag = false;
  /** @type {"open" | "chord" | null} What letting go would do. */
  #pressing = null;
  /** @type {Point | null} The keyboard's cursor starts there. */
  #lastPressed = null;
  #field;
  #moves;
  #onChange;

  /**
   * @param {Minefield} field
   * @param {Moves} moves
   * @param {(hasMoved: boolean) => void} onChange
   */
  constructor(field, moves, onChange) {
    this.#field = field;
    this.#moves = moves;
    this.#onChange = onChange;
    this.#listenToMouse();
    this.#listenToTouch();
    field.element.addEventListener("contextmenu", (event) => event.preventDefault());
    field.element.addEventListener("keyup", ({ key }) => {
      if (key === "Tab") this.step([0, 0]);
    });
    field.element.addEventListener("blur", () => {
      if (this.showsCursor) this.#moveTo(null, null);
    });
  }

  /** The cells that are held down. */
  get pressed() {
    const { point } = this;
    if (!point || !this.#pressing || !this.#moves.mayClick) return [];
    return this.#pressing === "chord" || this.#moves.isOpen(point) ? this.#moves.around(point) : [point];
  }

  /**
   * Says whether it used the key.
   * @param {KeyboardEvent} event
   */
  onKey({ key, repeat, target }) {
    const arrow = ARROWS[key];
    if (arrow) {
      // The first press only shows where the cursor is.
      this.step(this.showsCursor ? arrow : [0, 0]);
      return true;
    }
    const { point } = this;
    if (!point || !["Enter", " ", "f", "F"].includes(key)) return false;
    // Enter and Space belong to a control that has the focus.
    const isOnControl = target instanceof Element && target.matches("button, a, summary, input");
    if (isOnControl && (key === "Enter" || key === " ")) return false;
    if (repeat) return true;
    if (key === "Enter") this.#moves.open(point);
    else if (key === " ") this.#moves.flagOrChord(point);
    else this.#moves.flag(point);
    return true;
  }

  /**
   * Moves the keyboard's cursor.
   * @param {Point} step
   */
  step([right, down]) {
    const { columns, rows } = this.#field.geometry;
    const [column, row] = this.point ?? this.#lastPressed ?? this.#field.middle();
    /** @type {Point} */
    const point = [clamp(column + right, 0, columns - 1), clamp(row + down, 0, rows - 1)];
    this.#field.element.focus({ preventScroll: true });
    this.#field.moveCursor(point);
    this.#moveTo(point, null, true);
  }

  /**
   * @param {Point | null} point
   * @param {"open" | "chord" | null} pressing
   */
  #moveTo(point, pressing, showsCursor = false) {
    const hasMoved = !isSamePoint(point, this.point);
    if (!hasMoved && pressing === this.#pressing && showsCursor === this.showsCursor) return;
    this.point = point;
    this.#pressing = pressing;
    this.showsCursor = showsCursor;
    this.#onChange(hasMoved);
  }

  /** Mouse events, because pointer events do not report a second button. */
  #listenToMouse() {
    const { element } = this.#field;
    /** @param {MouseEvent} event */
    const cellOf = (event) => this.#field.locate(event).point;

    element.addEventListener("mousedown", (event) => {
      const point = cellOf(event);
      this.#lastPressed = point;
      // The middle button would start to scroll.
      if (event.button === MIDDLE) event.preventDefault();
      if (event.button === MIDDLE || (event.buttons & LEFT_AND_RIGHT) === LEFT_AND_RIGHT) this.#moveTo(point, "chord");
      else if (event.button === LEFT && !event.ctrlKey) this.#moveTo(point, "open");
      else if (point && (event.button === RIGHT || event.button === LEFT)) this.#moves.flag(point);
    });
    addEventListener("mousemove", (event) => {
      const isOver = this.#pressing || (event.target instanceof Node && element.contains(event.target));
      // A mouse that is elsewhere leaves the keyboard's cursor alone.
      if (!isOver && this.showsCursor) return;
      this.#moveTo(isOver ? cellOf(event) : null, event.buttons ? this.#pressing : null);
    });
    addEventListener("mouseup", (event) => {
      const pressing = this.#pressing;
      if (!pressing) return;
      const point = cellOf(event);
      this.#moveTo(point, null);
      if (!point) return;
      if (pressing === "open") this.#moves.open(point);
      else this.#moves.chord(point);
    });
  }

  #listenToTouch() {
    const { element } = this.#field;
    const stopsGlide = watchGlide(this.#field.viewport);
    /** @type {{ x: number, y: number, point: Point, timer: number } | null} */
    let touch = null;

    const cancel = () => {
      if (!touch) return;
      clearTimeout(touch.timer);
      touch = null;
      this.#moveTo(null, null);
    };

    /** @param {boolean} isLong */
    const end = (isLong) => {
      if (!touch) return;
      const { point } = touch;
      cancel();
      if (isLong) navigator.vibrate?.(15);
      const opens = this.tapsFlag ? isLong : !isLong;
      if (opens) this.#moves.open(point);
      else this.#moves.flagOrChord(point);
    };

    element.addEventListener("pointerdown", (event) => {
      if (event.pointerType !== "touch") return;
      // No mouse events are to follow.
      event.preventDefault();
      const { point } = this.#field.locate(event);
      if (stopsGlide(event) || !event.isPrimary || !point) {
        cancel();
        return;
      }
      touch = { x: event.clientX, y: event.clientY, point, timer: setTimeout(() => end(true), LONG_PRESS) };
      this.#moveTo(point, "open");
    });
    element.addEventListener("pointermove", ({ clientX, clientY }) => {
      if (touch && Math.hypot(clientX - touch.x, clientY - touch.y) > SLIP) cancel();
    });
    element.addEventListener("pointerup", () => end(false));
    element.addEventListener("pointercancel", cancel);
  }
}
