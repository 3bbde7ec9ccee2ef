// Turns a view's layers, and what is being pressed, into the tile for each cell.

import { text } from "../lib/text.js";
import { colorOf } from "../shell/people.js";
import { plainTile } from "./tile.js";

/** @import { MinesView, Point } from "../../protocol.js" */
/** @import { TileAt } from "./minefield.js" */
/** @import { Tile } from "./tile.js" */

/** @type {Record<string, Tile>} */
const TILES = {
  pressed: { classes: "pressed", content: "", label: text("page-tile-hidden") },
  exploded: { classes: "exploded", content: "", label: text("page-tile-exploded") },
  mine: { classes: "covered mine", content: "", label: text("page-tile-mine") },
  wrongFlag: { classes: "covered flag wrong", content: "", label: text("page-tile-wrong-flag") },
  provenSafe: { classes: "covered safe", content: "✓", label: text("page-tile-safe") },
  provenMine: { classes: "covered unsafe", content: "!", label: text("page-tile-unsafe") },
  bestGuess: { classes: "covered guess", content: "?", label: text("page-tile-guess") },
};

/** The code of the character that stands for the first player in `openers`. */
const FIRST_OPENER = 48;

/**
 * @param {MinesView} view
 * @param {string[]} rows The view's, with the flags that are on their way.
 * @param {Point[]} pressedPoints
 * @param {Point | null} cursor
 * @returns {TileAt}
 */
export function tilesOfView({ field, openers, solution, advice }, rows, pressedPoints, cursor) {
  // Also true when there is no replay.
  const isAtEnd = field.replay?.step === field.replay?.steps;
  const pressed = keysOf(pressedPoints);
  const exploded = keysOf(field.exploded);
  const clues = keysOf(advice.clues);
  const safe = keysOf(advice.safe);
  const mines = keysOf(advice.mines);
  const guesses = keysOf([advice.guess]);
  const played = keysOf([advice.played]);
  const cursors = keysOf([cursor, isAtEnd || advice.played ? null : field.replay?.clicked]);
  const odds = new Map(advice.odds.map(([point, percent]) => [keyOf(...point), percent]));
  const tints = field.players.map(({ person }) => `--tint:${colorOf(person.id)}`);

  /** @type {TileAt} */
  function tileAt(column, row) {
    const key = keyOf(column, row);
    const symbol = rows[row][column];
    const truth = isAtEnd ? solution[row]?.[column] : undefined;
    if (symbol === "F") return truth === "." || safe.has(key) ? TILES.wrongFlag : plainTile(symbol);
    if (symbol !== "?") return openTile(column, row);
    if (exploded.has(key)) return TILES.exploded;
    if (truth === "*") return field.summary?.won ? plainTile("F") : TILES.mine;
    if (pressed.has(key)) return TILES.pressed;
    if (safe.has(key)) return TILES.provenSafe;
    if (mines.has(key)) return TILES.provenMine;
    if (guesses.has(key)) return TILES.bestGuess;
    const percent = odds.get(key) ?? advice.odds_elsewhere;
    return percent === null ? plainTile(symbol) : tileWithOdds(percent);
  }

  /** @type {TileAt} */
  function openTile(column, row) {
    const tile = plainTile(rows[row][column]);
    if (clues.has(keyOf(column, row))) {
      return { ...tile, classes: `${tile.classes} clue`, label: text("page-tile-clue", { tile: tile.label }) };
    }
    // Negative for a cell that has no opener.
    const opener = (openers[row]?.charCodeAt(column) ?? 0) - FIRST_OPENER;
    if (!tints[opener]) return tile;
    const label = text("page-tile-opened-by", { tile: tile.label, name: field.players[opener].person.name });
    return { ...tile, classes: `${tile.classes} tinted`, label, style: tints[opener] };
  }

  return (column, row) => {
    const tile = tileAt(column, row);
    if (played.has(keyOf(column, row))) {
      return {
        ...tile,
        classes: `${tile.classes} cursor played`,
        label: text("page-tile-played", { tile: tile.label }),
      };
    }
    return cursors.has(keyOf(column, row)) ? { ...tile, classes: `${tile.classes} cursor` } : tile;
  };
}

/**
 * A number for a cell, which a `Set` can compare. No side is longer than 255.
 * @param {number} column
 * @param {number} row
 */
function keyOf(column, row) {
  return row * 256 + column;
}

/** @param {(Point | null | undefined)[]} points */
function keysOf(points) {
  const keys = new Set();
  for (const point of points) {
    if (point) keys.add(keyOf(...point));
  }
  return keys;
}

/**
 * @param {number} percent
 * @returns {Tile}
 */
function tileWithOdds(percent) {
  return {
    classes: percent === 0 ? "covered odds safe" : "covered odds",
    content: text("page-percent", { percent }),
    label: text("page-tile-odds", { percent }),
    style: `--odds:${percent}`,
  };
}
