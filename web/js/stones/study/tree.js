// The drawn tree of variations.

import { byId, setAttributes, svg, whenChanged } from "../../lib/dom.js";
import { layOut } from "./tree-layout.js";

/** @import { NodeId, OutlineNode } from "../../../protocol.js" */
/** @import { Navigator } from "../../session/navigator.js" */
/** @import { StonesSession } from "../../session/session.js" */
/** @import { Place } from "./tree-layout.js" */

/** In pixels. */
const [STEP, MARGIN, RADIUS] = [28, 20, 10.5];

/** @param {number} index */
const centre = (index) => MARGIN + index * STEP;

/**
 * @param {StonesSession} session
 * @param {Navigator} navigator
 */
export function tree(session, navigator) {
  const [frame, extent] = [byId("tree", HTMLElement), byId("tree-extent", HTMLElement)];
  const drawing = byId("tree-drawing", SVGSVGElement);
  /** @type {ReturnType<typeof layOut>} */
  let layout = { places: [], columns: [], rows: 0 };

  const updateLayout = whenChanged((/** @type {number} */ revision) => {
    if (revision === 0) return;
    layout = layOut(session.outline);
    extent.style.width = `${centre(layout.columns.length - 1) + MARGIN}px`;
    extent.style.height = `${centre(layout.rows - 1) + MARGIN}px`;
  });

  const reveal = whenChanged((/** @type {number} */ column, /** @type {number} */ row) => {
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
      const [first, highest] = [left, top].map((offset) => Math.max(0, Math.floor(offset / STEP) - 1));
      const lowest = highest + height / STEP + 2;
      const near = layout.columns.slice(first, first + width / STEP + 4).flat();
      const inSight = near.filter(({ row }) => row >= highest && row <= lowest);
      // Of the ways down that only pass by, one for each fork is enough.
      const passing = new Map(
        near
          .filter(({ row, parent }) => row > lowest && parent && parent.row <= lowest)
          .map((place) => [place.parent, place]),
      );
      /** @type {(place: Place) => [number, number]} Counted from the corner in sight, since SVG is imprecise far out. */
      const xy = ({ column, row }) => [centre(column) - left, centre(row) - top];
      /** @type {(places: Place[], className: string) => SVGElement} */
      const edges = (places, className) =>
        svg("path", {
          class: className,
          d: places.map((place) => (place.parent ? edge(xy(place.parent), xy(place), height) : "")).join(""),
        });
      /** @type {(id: NodeId, className: string) => SVGElement[]} */
      const ring = (id, className) =>
        inSight
          .filter((place) => place.id === id)
          .map(xy)
          .map(([cx, cy]) => svg("circle", { class: className, cx, cy, r: RADIUS + 2.5 }));

      setAttributes(drawing, { width, height }).replaceChildren(
        edges([...inSight, ...passing.values()], "edges"),
        edges(
          near.filter(({ id, column }) => line[column] === id),
          "edges current",
        ),
        ...(shared === here ? [] : ring(shared, "shared")),
        ...ring(here, "here"),
        ...inSight.map((place) => drawNode(session.outline.node(place.id), place.moves, xy(place))),
      );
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
    const [column, row] = [event.clientX - box.left, event.clientY - box.top].map((at) =>
      Math.round((at - MARGIN) / STEP),
    );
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
  const [start, end] = [fromY, toY].map((y) => Math.max(-2 * STEP, Math.min(y, height + 2 * STEP)));
  return `M${fromX} ${start}V${Math.max(start, end - STEP)}L${toX} ${end}`;
}

/**
 * A move is a numbered stone, and any other node a diamond.
 * @param {OutlineNode} node
 * @param {number} moves
 * @param {[number, number]} place
 */
function drawNode({ id, color, point, commented }, moves, [x, y]) {
  const label = point ? String(moves % 1000).padStart(moves > 999 ? 3 : 0, "0") : "–";
  const parts = color
    ? [svg("circle", { class: `node ${color}`, r: RADIUS }), svg("text", {}, label)]
    : [svg("path", { class: "node", d: "M0-9L9 0 0 9-9 0z" })];
  const dot = commented ? [svg("circle", { class: "commented", cx: 9, cy: -9, r: 4 })] : [];
  return svg("g", { transform: `translate(${x} ${y})`, "data-node": id }, ...parts, ...dot);
}
