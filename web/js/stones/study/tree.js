// The drawn tree of variations.

import { byId, setAttributes, svg, whenChanged } from "../../lib/dom.js";
import { clamp } from "../../lib/numbers.js";
import { isOwn } from "../../session/scratch.js";
import { layOut } from "./tree-layout.js";

/** @import { NodeId, OutlineNode } from "../../../protocol.js" */
/** @import { Navigator } from "../../session/navigator.js" */
/** @import { StonesSession } from "../../session/session.js" */
/** @import { Place, TreeLayout } from "./tree-layout.js" */

// In pixels.
const STEP = 28;
const MARGIN = 20;
const RADIUS = 10.5;

/** A tick and a cross, at a node's shoulder. */
const LINE_MARKS = { right: "M5-10l3.5 3.5L15-14", wrong: "M6-14l8 8m0-8l-8 8" };

/** @param {number} index */
const centre = (index) => MARGIN + index * STEP;

/**
 * @param {StonesSession} session
 * @param {Navigator} navigator
 */
export function tree(session, navigator) {
  const frame = byId("tree", HTMLElement);
  const extent = byId("tree-extent", HTMLElement);
  const drawing = byId("tree-drawing", SVGSVGElement);
  /** @type {TreeLayout} */
  let layout = { places: [], columns: [], rows: 0 };

  const updateLayout = whenChanged((/** @type {number} */ revision) => {
    if (revision === 0) return;
    layout = layOut(session.outline);
    extent.style.width = `${centre(layout.columns.length - 1) + MARGIN}px`;
    extent.style.height = `${centre(layout.rows - 1) + MARGIN}px`;
  });

  const reveal = whenChanged((/** @type {number} */ column, /** @type {number} */ row) => {
    // The nearest scroll offset that keeps `target` at least `slack` from both edges.
    /** @type {(offset: number, length: number, target: number, slack: number) => number} */
    const within = (offset, length, target, slack) =>
      Math.min(Math.max(offset, target + slack - length), target - slack);
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = frame;
    frame.scrollTo(
      within(scrollLeft, clientWidth, centre(column), clientWidth * 0.35),
      within(scrollTop, clientHeight, centre(row), Math.min(MARGIN + STEP, clientHeight / 2)),
    );
  });

  const paint = whenChanged(
    /** @type {(left: number, top: number, width: number, height: number, here: NodeId, shared: NodeId, line: NodeId[]) => void} */
    (left, top, width, height, here, shared, line) => {
      // Only what is in sight is drawn, since a tree may have 100,000 nodes.
      const first = Math.max(0, Math.floor(left / STEP) - 1);
      const highest = Math.max(0, Math.floor(top / STEP) - 1);
      const lowest = highest + height / STEP + 2;
      const near = layout.columns.slice(first, first + width / STEP + 4).flat();
      const inSight = near.filter(({ row }) => row >= highest && row <= lowest);
      // Of the ways down that only pass by, one for each fork is enough.
      const passing = new Map();
      for (const place of near) {
        if (place.row > lowest && place.parent && place.parent.row <= lowest) passing.set(place.parent, place);
      }
      /** @type {(place: Place) => [number, number]} Counted from the corner in sight, since SVG is imprecise far out. */
      const xy = ({ column, row }) => [centre(column) - left, centre(row) - top];
      /** @type {(places: Place[], className: string) => SVGElement} */
      const edges = (places, className) =>
        svg("path", {
          class: className,
          d: places.map((place) => (place.parent ? edge(xy(place.parent), xy(place), height) : "")).join(""),
        });
      /** @type {(id: NodeId, className: string) => void} */
      const addRing = (id, className) => {
        const place = inSight.find((other) => other.id === id);
        if (!place) return;
        const [cx, cy] = xy(place);
        drawing.append(svg("circle", { class: className, cx, cy, r: RADIUS + 2.5 }));
      };

      const onLine = near.filter(({ id, column }) => line[column] === id);
      setAttributes(drawing, { width, height });
      drawing.replaceChildren(edges([...inSight, ...passing.values()], "edges"), edges(onLine, "edges current"));
      if (shared !== here) addRing(shared, "shared");
      addRing(here, "here");
      for (const place of inSight) drawing.append(drawNode(session.outline.node(place.id), place.moves, xy(place)));
    },
  );

  function draw() {
    if (frame.clientWidth === 0) return;
    updateLayout(session.outline.revision);
    const { here, shared, line } = navigator;
    if (layout.places[here]) reveal(layout.places[here].column, layout.places[here].row);
    paint(frame.scrollLeft, frame.scrollTop, frame.clientWidth, frame.clientHeight, here, shared, line);
  }

  frame.addEventListener("scroll", draw);
  new ResizeObserver(() => session.changed()).observe(frame);
  drawing.addEventListener("click", (event) => {
    const box = extent.getBoundingClientRect();
    const column = Math.round((event.clientX - box.left - MARGIN) / STEP);
    const row = Math.round((event.clientY - box.top - MARGIN) / STEP);
    const place = layout.columns[column]?.find((other) => other.row === row);
    if (place) navigator.goTo(place.id);
  });

  return draw;
}

/**
 * Straight on, or down and then aslant. What is far out of sight is cut off.
 * @param {[number, number]} from
 * @param {[number, number]} to
 * @param {number} height
 */
function edge([fromX, fromY], [toX, toY], height) {
  const start = clamp(fromY, -2 * STEP, height + 2 * STEP);
  const end = clamp(toY, -2 * STEP, height + 2 * STEP);
  return `M${fromX} ${start}V${Math.max(start, end - STEP)}L${toX} ${end}`;
}

/**
 * A move is a numbered stone, and any other node a diamond. One that only this person sees has a dashed edge.
 * @param {OutlineNode} node
 * @param {number} moves
 * @param {[number, number]} place
 */
function drawNode({ id, color, point, commented, line_mark }, moves, [x, y]) {
  const node = svg("g", { class: isOwn(id) && "own", transform: `translate(${x} ${y})`, "data-node": id });
  if (color) {
    // Only three digits fit on a stone. A pass has a dash.
    const label = point ? String(moves).slice(-3) : "–";
    node.append(svg("circle", { class: `node ${color}`, r: RADIUS }), svg("text", {}, label));
  } else {
    node.append(svg("path", { class: "node", d: "M0-9L9 0 0 9-9 0z" }));
  }
  if (line_mark) node.append(svg("path", { class: `line-mark ${line_mark}`, d: LINE_MARKS[line_mark] }));
  else if (commented) node.append(svg("circle", { class: "commented", cx: 9, cy: -9, r: 4 }));
  return node;
}
