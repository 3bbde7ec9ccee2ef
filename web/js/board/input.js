// Where this person is pointing on the board and what they are dragging, whether by mouse, finger or keyboard.

import { isSamePoint } from "../lib/points.js";
import { crosshair, cursor } from "./overlay.js";

/** @import { Point } from "../../protocol.js" */
/** @import { Board } from "./board.js" */

/**
 * What clicks and drags mean.
 * @typedef {object} Tool
 * @property {(point: Point, isOtherColor: boolean) => SVGElement[]} preview What a click would do.
 * @property {(point: Point, isOtherColor: boolean) => void} click
 * @property {(point: Point) => void} erase
 * @property {Drag} [drag]
 * @property {boolean} [selects] A click on a stone only selects it, and so never takes back the click before.
 * @property {boolean} [clickStartsDrag] A click starts the drag, and the next one ends it.
 *
 * @typedef {object} Drag
 * @property {(from: Point) => boolean} startsAt
 * @property {boolean} lifts Whether the stone leaves its point meanwhile.
 * @property {(from: Point, place: Point, to: Point | null) => SVGElement[]} preview
 * @property {(from: Point, to: Point) => void} drop
 */

export class BoardInput {
  /** @type {Point | null} */
  point = null;
  /** How the point was chosen. A mouse needs no marker, a finger hides the point, and keys need a cursor. */
  device = /** @type {"mouse" | "touch" | "keys"} */ ("mouse");
  isOtherColor = false;
  /** @type {{ from: Point, place: Point } | null} */
  dragging = null;
  /** A point just played shows no preview until the pointer leaves it, or it would seem to offer its removal. */
  #hasJustActed = false;
  #board;
  #tool;
  #onPoint;

  /**
   * @param {Board} board
   * @param {() => Tool | null} tool Gives `null` to someone who may only look.
   * @param {(point: Point | null) => void} onPoint
   */
  constructor(board, tool, onPoint) {
    this.#board = board;
    this.#tool = tool;
    this.#onPoint = onPoint;
  }

  /**
   * @param {Point | null} point
   * @param {BoardInput["device"]} device
   * @param {Point | null} place Exactly where, between points.
   */
  moveTo(point, device, place = point) {
    if (!isSamePoint(point, this.point)) {
      this.#hasJustActed = false;
      this.#onPoint(point);
    }
    this.point = point;
    this.device = device;
    if (this.dragging && place) this.dragging.place = place;
    this.draw();
  }

  get selects() {
    return this.#tool()?.selects ?? false;
  }

  /** @param {Point} point */
  canDrag(point) {
    return this.#tool()?.drag?.startsAt(point) ?? false;
  }

  /** @param {Point} from */
  startDrag(from) {
    if (this.canDrag(from)) this.dragging = { from, place: from };
    this.draw();
  }

  /** Clicks the current point, or ends the drag there. */
  act() {
    const { point, dragging } = this;
    const tool = this.#tool();
    if (point && dragging) {
      if (!isSamePoint(point, dragging.from)) tool?.drag?.drop(dragging.from, point);
    } else if (point && tool?.clickStartsDrag) {
      this.startDrag(point);
      return;
    } else if (point) {
      tool?.click(point, this.isOtherColor);
    }
    this.#hasJustActed = true;
    this.cancelDrag();
  }

  erase() {
    if (this.point) this.#tool()?.erase(this.point);
  }

  cancelDrag() {
    this.dragging = null;
    this.draw();
  }

  draw() {
    const { point, device, dragging } = this;
    const tool = this.#tool();
    const parts = [];
    // A candidate's line has its own first stone.
    const hasPreview = !this.#hasJustActed && !this.#board.hasCandidate(point);
    if (point && tool && device === "touch") parts.push(crosshair(point, this.#board.geometry));
    if (dragging && tool?.drag) parts.push(...tool.drag.preview(dragging.from, dragging.place, point));
    else if (point && tool && hasPreview) parts.push(...tool.preview(point, this.isOtherColor));
    if (point && device === "keys") parts.push(cursor(point));
    this.#board.preview(parts, dragging && tool?.drag?.lifts ? dragging.from : null);
    this.#board.element.classList.toggle("dragging", dragging !== null && device === "mouse");
  }
}
