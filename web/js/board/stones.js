// The stones, discs and holes, with their shadows in a layer below so that none falls on a neighbour.

import { isStone } from "../lib/cells.js";
import { svg } from "../lib/dom.js";
import { UNIT } from "./geometry.js";

/** @import { Cell, Color, Point, Surface } from "../../protocol.js" */

const RADIUS = 48;
const DISC_RADIUS = 41;

/** The gradients that stones refer to. A page needs them once. */
export function stonePaints() {
  /** @type {(id: string, shape: Record<string, string>, stops: [number, string][]) => SVGElement} */
  const gradient = (id, shape, stops) =>
    svg(
      "radialGradient",
      { id, ...shape },
      ...stops.map(([offset, color]) => svg("stop", { offset, "stop-color": color })),
    );
  const lit = { cx: "38%", cy: "32%", r: "72%", fx: "33%", fy: "26%" };
  return svg(
    "defs",
    {},
    gradient("black-stone", lit, [
      [0, "#707276"],
      [0.28, "#35363a"],
      [0.7, "#161618"],
      [1, "#0a0a0b"],
    ]),
    gradient("white-stone", lit, [
      [0, "#ffffff"],
      [0.5, "#f6f5f1"],
      [0.85, "#dcdad3"],
      [1, "#c4c1b8"],
    ]),
    gradient("black-disc", lit, [
      [0, "#3d3f42"],
      [0.6, "#1e1f21"],
      [1, "#121213"],
    ]),
    gradient("white-disc", lit, [
      [0, "#ffffff"],
      [0.7, "#f3f2ed"],
      [1, "#e2e0d8"],
    ]),
    gradient("depth", { cx: "90%", cy: "90%", r: "110%" }, [
      [0, "#2c2a26"],
      [1, "#050605"],
    ]),
    gradient("stone-shadow", {}, [
      [0.72, "#2a16007d"],
      [1, "#2a160000"],
    ]),
  );
}

/**
 * @param {Point} point
 * @param {Color} color
 * @param {string} [className]
 */
export function stone([column, row], color, className) {
  return svg("circle", {
    class: className,
    cx: column * UNIT,
    cy: row * UNIT,
    r: RADIUS,
    fill: `url(#${color}-stone)`,
  });
}

/** @param {Point} point */
export function shadow([column, row]) {
  return svg("circle", { cx: column * UNIT + 4, cy: row * UNIT + 7, r: RADIUS + 6, fill: "url(#stone-shadow)" });
}

/**
 * @param {Point} point
 * @param {Color} color
 */
export function disc([column, row], color) {
  return svg("circle", {
    class: `disc ${color}`,
    cx: column * UNIT,
    cy: row * UNIT,
    r: DISC_RADIUS,
    fill: `url(#${color}-disc)`,
  });
}

/**
 * What stands on a point, as the part below and the part above.
 * @param {Point} point
 * @param {Cell} cell
 * @param {Surface} surface
 * @returns {SVGElement[]}
 */
export function piece(point, cell, surface) {
  const x = point[0] * UNIT;
  const y = point[1] * UNIT;
  if (cell === "hole") {
    // The light comes from the top left, so it falls on the far walls of the cut.
    const walls = svg("path", { class: "hole-wall", d: `M${x - 49} ${y - 49}h98v98h-98z` });
    return [svg("g", {}, walls, svg("path", { d: `M${x - 49} ${y - 49}h98l-7 9v80h-82l-9 9z`, fill: "url(#depth)" }))];
  }
  if (!isStone(cell)) return [];
  if (surface === "wood") return [shadow(point), stone(point, cell)];
  return [svg("circle", { class: "disc-shadow", cx: x + 1, cy: y + 5, r: DISC_RADIUS + 1 }), disc(point, cell)];
}

export class Stones {
  #shadows = svg("g");
  #stones = svg("g", { class: "stones" });
  element = svg("g", {}, this.#shadows, this.#stones);
  /** @type {Map<string, SVGElement[]>} */
  #drawn = new Map();

  /**
   * @param {Point} point
   * @param {SVGElement[]} parts As `piece` gives them.
   */
  put(point, parts) {
    for (const part of this.#partsAt(point)) part.remove();
    this.#shadows.append(...parts.slice(0, 1));
    this.#stones.append(...parts.slice(1));
    this.#drawn.set(String(point), parts);
  }

  /**
   * Shows a disc turning over to the colour that it has.
   * @param {Point} point
   * @param {number} delay In milliseconds.
   */
  turnOver(point, delay) {
    for (const part of this.#partsAt(point)) {
      part.classList.add("turning");
      part.style.animationDelay = `${delay}ms`;
    }
  }

  /** @param {Point[]} dead */
  fade(dead) {
    for (const part of this.element.querySelectorAll(".dead")) part.classList.remove("dead");
    for (const point of dead) {
      for (const part of this.#partsAt(point)) part.classList.add("dead");
    }
  }

  clear() {
    this.#drawn.clear();
    this.#shadows.replaceChildren();
    this.#stones.replaceChildren();
  }

  /**
   * Fades the stone that is being carried, and no other.
   * @param {Point | null} point
   */
  lift(point) {
    for (const part of this.element.querySelectorAll(".lifted")) part.classList.remove("lifted");
    for (const part of this.#partsAt(point)) part.classList.add("lifted");
  }

  /** @param {Point | null} point */
  #partsAt(point) {
    return this.#drawn.get(String(point)) ?? [];
  }
}
