// Turns a view's layers, and what the hand is doing, into the look of each cell.

import { colorOf } from "../shell/people.js";
import { plainLook } from "./tile.js";

/** @import { MinesView, Point } from "../../protocol.js" */
/** @import { Looks } from "./minefield.js" */
/** @import { Look } from "./tile.js" */

/** @type {Look} */
const PRESSED = { classes: "pressed", text: "", label: "hidden" };
/** @type {Look} */
const EXPLODED = { classes: "exploded", text: "", label: "exploded mine" };
/** @type {Look} */
const MINE = { classes: "covered mine", text: "", label: "mine" };
/** @type {Look} */
const WRONG_FLAG = { classes: "covered flag wrong", text: "", label: "wrong flag" };

/** The code of the character that stands for the first player in `openers`. */
const FIRST_OPENER = 48;

/**
 * @param {MinesView} view
 * @param {string[]} rows The view's, with the flags that are on their way.
 * @param {Point[]} pressed
 * @param {Point | null} cursor
 * @returns {Looks}
 */
export function looksOf({ field, openers, solution, advice }, rows, pressed, cursor) {
  /** @type {(column: number, row: number) => number} */
  const keyOf = (column, row) => row * 256 + column;
  /** @param {(Point | null | undefined)[]} points */
  const setOf = (points) => new Set(points.flatMap((point) => (point ? keyOf(...point) : [])));
  const isAtEnd = field.replay?.step === field.replay?.steps;
  const [down, exploded, clues] = [pressed, field.exploded, advice.clues].map(setOf);
  const cursors = setOf([cursor, isAtEnd ? null : field.replay?.clicked]);
  const verdicts = [
    { cells: setOf(advice.safe), classes: "covered safe", text: "✓", label: "hidden, safe" },
    { cells: setOf(advice.mines), classes: "covered unsafe", text: "!", label: "hidden, a mine" },
    { cells: setOf([advice.guess]), classes: "covered guess", text: "?", label: "hidden, the best guess" },
  ];
  const odds = new Map(advice.odds.map(([point, percent]) => [keyOf(...point), percent]));
  const tints = field.players.map(({ person }) => `--tint:${colorOf(person.id)}`);

  /** @type {(column: number, row: number, key: number) => Look} */
  function look(column, row, key) {
    const [symbol, truth] = [rows[row][column], isAtEnd ? solution[row]?.[column] : undefined];
    if (symbol === "F") return truth === "." || verdicts[0].cells.has(key) ? WRONG_FLAG : plainLook(symbol);
    if (symbol !== "?") return opened(symbol, (openers[row]?.charCodeAt(column) ?? 0) - FIRST_OPENER, clues.has(key));
    if (exploded.has(key)) return EXPLODED;
    if (truth === "*") return field.summary?.won ? plainLook("F") : MINE;
    if (down.has(key)) return PRESSED;
    const percent = odds.get(key) ?? advice.odds_elsewhere;
    return verdicts.find(({ cells }) => cells.has(key)) ?? (percent === null ? plainLook(symbol) : withOdds(percent));
  }

  /** @type {(symbol: string, opener: number, isClue: boolean) => Look} */
  function opened(symbol, opener, isClue) {
    const { classes, text, label } = plainLook(symbol);
    if (isClue) return { classes: `${classes} clue`, text, label: `${label}, a clue` };
    if (!tints[opener]) return { classes, text, label };
    const by = field.players[opener].person.name;
    return { classes: `${classes} tinted`, text, label: `${label}, opened by ${by}`, style: tints[opener] };
  }

  return (column, row) => {
    const key = keyOf(column, row);
    const found = look(column, row, key);
    return cursors.has(key) ? { ...found, classes: `${found.classes} cursor` } : found;
  };
}

/**
 * @param {number} percent
 * @returns {Look}
 */
function withOdds(percent) {
  const classes = `covered odds ${percent ? "" : "safe"}`;
  return { classes, text: String(percent), label: `hidden, ${percent}% a mine`, style: `--odds:${percent}` };
}
