// The mouse, a finger and the keys over the minefield.

import { ARROWS } from "../board/keyboard.js";
import { isSamePoint } from "../lib/points.js";

/** @import { Point } from "../../protocol.js" */
/** @import { Minefield } from "./minefield.js" */
/** @import { Moves } from "./moves.js" */

/** As in `MouseEvent.button`. */
const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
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
  #field;
  #sweep;
  #onChange;

  /**
   * @param {Minefield} field
   * @param {Moves} sweep
   * @param {(hasMoved: boolean) => void} onChange
   */
  constructor(field, sweep, onChange) {
    this.#field = field;
    this.#sweep = sweep;
    this.#onChange = onChange;
    this.#listenToMouse();
    this.#listenToTouch();
    field.element.addEventListener("contextmenu", (event) => event.preventDefault());
    field.element.addEventListener("keyup", ({ key }) => key === "Tab" && this.#step([0, 0]));
    field.element.addEventListener("blur", () => this.showsCursor && this.#moveTo(null, null));
  }

  /** The cells that are held down. */
  get pressed() {
    const { point } = this;
    if (!point || !this.#pressing || !this.#sweep.mayClick) return [];
    return this.#pressing === "chord" || this.#sweep.isOpen(point) ? this.#sweep.around(point) : [point];
  }

  /**
   * Says whether it used the key.
   * @param {KeyboardEvent} event
   */
  onKey({ key, repeat, target }) {
    const [arrow, point] = [ARROWS[key], this.point];
    const wouldPressControl = target instanceof Element && target.matches("button, a, summary, input");
    if (arrow) this.#step(this.showsCursor ? arrow : [0, 0]);
    else if (!point || !["Enter", " ", "f", "F"].includes(key) || (wouldPressControl && !/f/i.test(key))) return false;
    else if (repeat) return true;
    else if (key === "Enter") this.#sweep.open(point);
    else if (key === " ") this.#sweep.flagOrChord(point);
    else this.#sweep.flag(point);
    return true;
  }

  /** @param {Point} step */
  #step([right, down]) {
    const { columns, rows } = this.#field.geometry;
    const [column, row] = this.point ?? this.#field.middle();
    /** @type {Point} */
    const point = [Math.max(0, Math.min(columns - 1, column + right)), Math.max(0, Math.min(rows - 1, row + down))];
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
    [this.point, this.#pressing, this.showsCursor] = [point, pressing, showsCursor];
    this.#onChange(hasMoved);
  }

  /** Mouse events, because pointer events do not report a second button. */
  #listenToMouse() {
    const { element } = this.#field;
    /** @param {MouseEvent} event */
    const cellOf = (event) => this.#field.locate(event).point;

    element.addEventListener("mousedown", (event) => {
      const point = cellOf(event);
      // The middle button would start to scroll.
      if (event.button === MIDDLE) event.preventDefault();
      if (event.button === MIDDLE || (event.buttons & LEFT_AND_RIGHT) === LEFT_AND_RIGHT) this.#moveTo(point, "chord");
      else if (event.button === LEFT && !event.ctrlKey) this.#moveTo(point, "open");
      else if (point && (event.button === RIGHT || event.button === LEFT)) this.#sweep.flag(point);
    });
    addEventListener("mousemove", (event) => {
      const isOver = this.#pressing || (event.target instanceof Node && element.contains(event.target));
      if (isOver || !this.showsCursor)
        this.#moveTo(isOver ? cellOf(event) : null, event.buttons ? this.#pressing : null);
    });
    addEventListener("mouseup", (event) => {
      const [deed, point] = [this.#pressing, cellOf(event)];
      if (!deed) return;
      this.#moveTo(point, null);
      if (point) this.#sweep[deed](point);
    });
  }

  #listenToTouch() {
    const { element } = this.#field;
    /** @type {{ x: number, y: number, point: Point, timer: number } | null} */
    let touch = null;

    /** @param {boolean | null} isLong `null` takes the touch back. */
    const end = (isLong) => {
      if (!touch) return;
      const { point, timer } = touch;
      touch = null;
      clearTimeout(timer);
      this.#moveTo(null, null);
      if (isLong === null) return;
      if (isLong) navigator.vibrate?.(15);
      if (isLong === this.tapsFlag) this.#sweep.open(point);
      else this.#sweep.flagOrChord(point);
    };

    element.addEventListener("pointerdown", (event) => {
      if (event.pointerType !== "touch") return;
      // No mouse events are to follow.
      event.preventDefault();
      const { point } = this.#field.locate(event);
      if (!event.isPrimary || !point) return end(null);
      touch = { x: event.clientX, y: event.clientY, point, timer: setTimeout(() => end(true), LONG_PRESS) };
      this.#moveTo(point, "open");
    });
    element.addEventListener("pointermove", ({ clientX, clientY }) => {
      if (touch && Math.hypot(clientX - touch.x, clientY - touch.y) > SLIP) end(null);
    });
    element.addEventListener("pointerup", () => end(false));
    element.addEventListener("pointercancel", () => end(null));
  }
}
