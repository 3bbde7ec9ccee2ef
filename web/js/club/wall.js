// Every board at once. On a large screen they share the space, so that a projector shows them all.

import { byId, html, onClick } from "../lib/dom.js";
import { loadForTab, saveForTab } from "../lib/storage.js";
import { keptList, nameAndRank, putInOrder } from "./controls.js";
import { Tile } from "./tile.js";

/** @import { ClubView, Racer } from "../../protocol.js" */
/** @import { Sender } from "./sender.js" */

/** In pixels. Below this a board is not made smaller, and the wall scrolls. */
const SMALLEST = { usual: 150, projected: 64 };
const LARGEST = 620;

/** A tile's height by its width, with its two lines of names. The style sheet has the same. */
const SHAPE = 1.24;

/** With more boards than this, they are drawn flat. */
const MOST_SHADED = 16;

/** In milliseconds. */
const CLOCK_INTERVAL = 250;

/** @param {Sender} club */
export function wall(club) {
  const list = byId("wall", HTMLElement);
  /** @type {Map<number, Tile>} */
  let tiles = new Map();

  function fit() {
    const { clientWidth: width, clientHeight: height } = byId("boards", HTMLElement);
    const smallest = isProjected() ? SMALLEST.projected : SMALLEST.usual;
    let best = { columns: Math.max(1, Math.floor(width / smallest)), side: 0 };
    for (let columns = 1; columns <= tiles.size; columns++) {
      const rows = Math.ceil(tiles.size / columns);
      const side = Math.floor(Math.min(width / columns, height / rows / SHAPE, LARGEST));
      if (side >= smallest && side > best.side) best = { columns, side };
    }
    list.style.setProperty("--columns", String(best.columns));
    list.style.setProperty("--side", `${best.side || Math.floor(width / best.columns)}px`);
  }
  new ResizeObserver(fit).observe(byId("boards", HTMLElement));
  projector();

  setInterval(() => {
    for (const tile of tiles.values()) tile.drawClocks();
  }, CLOCK_INTERVAL);

  /** @param {ClubView} view */
  function drawTiles({ wall: shown, boards, me }) {
    const present = me.organiser ? club.present : null;
    const boardsById = new Map(boards.map((board) => [board.id, board]));
    const before = tiles;
    tiles = new Map();
    for (const { board: id, picture } of shown) {
      const board = boardsById.get(id);
      if (!board) continue;
      const tile = before.get(id) ?? new Tile(club);
      tile.draw(board, picture, shown.length > MOST_SHADED, present);
      tiles.set(id, tile);
    }
    putInOrder(
      list,
      Array.from(tiles.values(), (tile) => tile.element),
    );
    if (tiles.size !== before.size) fit();
  }
  const drawRacers = keptList(byId("racers", HTMLElement), (/** @type {Racer & { name: string }} */ racer) => {
    const bar = html("progress", { max: 100, value: racer.progress, "aria-label": racer.name });
    const place = html("b", {}, String(racer.place ?? ""));
    return html("li", {}, place, nameAndRank({ name: racer.name, rank: null }), bar, html("small", {}, racer.standing));
  });

  return (/** @type {ClubView} */ view) => {
    drawTiles(view);
    // A race that is over makes way for whatever is played next.
    const isRaceOver = view.racers.every(({ place }) => place !== null);
    const racers = isRaceOver && view.wall.length > 0 ? [] : view.racers;
    drawRacers(racers.map((racer) => ({ ...racer, name: club.nameOf(racer.member) })));
    byId("racers", HTMLElement).hidden = racers.length === 0 || club.isBetweenMeetings;
    list.hidden = view.wall.length === 0 || club.isBetweenMeetings;
  };
}

function isProjected() {
  return document.body.classList.contains("projected");
}

/** Leaves only the title, the status and the chosen tab on the screen. */
function projector() {
  /** @param {boolean} isOn */
  function project(isOn) {
    document.body.classList.toggle("projected", isOn);
    saveForTab("projected", isOn);
  }
  project(loadForTab("projected", false));
  onClick("project", () => {
    project(true);
    // An iPad has no full screen for a page, and does well enough without.
    document.documentElement.requestFullscreen?.().catch(() => {});
    byId("stop-projecting", HTMLElement).focus();
  });
  onClick("stop-projecting", () => {
    project(false);
    if (document.fullscreenElement) document.exitFullscreen();
  });
}
