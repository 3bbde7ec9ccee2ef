// The options of a new Othello game. The server says what board they make, or why they make none.

import { thumbnail } from "../../board/thumbnail.js";
import { byId, html, onClick } from "../../lib/dom.js";
import { messageOf, requestJson } from "../../net/api.js";
import { clockPart, seatPart } from "../../stones/contest/options.js";
import { startsRoom } from "./card.js";

/** @import { Flip, NewRoom, Point } from "../../../protocol.js" */

export function othelloCard() {
  const card = byId("new-othello", HTMLFormElement);
  const painter = byId("painter", HTMLElement);
  /** @param {string} id */
  const chosen = (id) => byId(id, HTMLSelectElement).value;
  let side = 0;
  /** @type {Set<number>} Squares, counted row by row. */
  let holes = new Set();
  let latestPreview = 0;
  const [seats, clock] = [seatPart("othello"), clockPart()];
  card.querySelector(".options")?.prepend(...seats.fields, ...clock.fields);

  const corners = () => [0, side - 1, side * (side - 1), side * side - 1];
  const hasCornerHoles = () => holes.size === 4 && corners().every((square) => holes.has(square));

  /** @returns {NewRoom} */
  const options = () => ({
    game: "othello",
    width: side,
    holes: [...holes].map((square) => /** @type {Point} */ ([square % side, Math.floor(square / side)])),
    start: Number(chosen("opening")),
    flip: /** @type {Flip} */ (chosen("flip-rule")),
    fewest_wins: byId("fewest-wins", HTMLInputElement).checked,
    ...seats.value(),
    ...clock.value(),
  });

  /** @param {Iterable<number>} squares */
  function cut(squares) {
    holes = new Set(squares);
    draw();
  }

  function resize() {
    const hadCornerHoles = hasCornerHoles();
    side = Number(chosen("side"));
    holes = new Set(hadCornerHoles ? corners() : []);
    painter.style.setProperty("--side", String(side));
    const squares = Array.from({ length: side * side }, (_, square) => {
      const name = String.fromCharCode(97 + (square % side)) + (Math.floor(square / side) + 1);
      const button = html("button", { type: "button", "aria-label": `Hole at ${name}`, tabindex: square ? -1 : 0 });
      button.addEventListener("click", () => cut(holes.delete(square) ? holes : holes.add(square)));
      return button;
    });
    painter.replaceChildren(...squares);
  }

  async function draw() {
    if (side !== Number(chosen("side"))) resize();
    const summary = [`${side} × ${side}`, ...seats.summary(), ...clock.summary()];
    card.querySelector("summary span")?.replaceChildren(summary.join(", "));
    byId("classic", HTMLElement).setAttribute("aria-pressed", String(holes.size === 0));
    byId("with-holes", HTMLElement).setAttribute("aria-pressed", String(holes.size > 0));
    [...painter.children].forEach((button, square) => button.setAttribute("aria-pressed", String(holes.has(square))));

    const [preview, wanted] = [++latestPreview, options()];
    // The discs come from the same board without holes, so that an impossible set-up is still drawn.
    const [plain, trouble] = await Promise.all([
      requestJson("preview", { ...wanted, holes: [] }).catch(() => null),
      requestJson("preview", wanted).then(() => "", messageOf),
    ]);
    if (preview !== latestPreview) return;
    Object.assign(byId("othello-trouble", HTMLElement), { textContent: trouble, hidden: !trouble });
    const rows = Array.from({ length: side }, (_, row) =>
      Array.from({ length: side }, (__, column) =>
        holes.has(row * side + column) ? "#" : (plain?.rows[row][column] ?? "."),
      ).join(""),
    );
    for (const id of ["othello-picture", "painter-picture"])
      byId(id, HTMLElement).replaceChildren(thumbnail(rows, "baize"));
  }

  painter.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -side, ArrowDown: side }[event.key];
    const squares = [...painter.querySelectorAll("button")];
    const from = squares.findIndex((button) => button === event.target);
    if (!step || !squares[from + step]) return;
    event.preventDefault();
    [squares[from].tabIndex, squares[from + step].tabIndex] = [-1, 0];
    squares[from + step].focus();
  });
  onClick("classic", () => cut([]));
  onClick("with-holes", () => cut(corners()));
  card.addEventListener("change", draw);
  addEventListener("pageshow", draw);
  startsRoom(card, options);
}
