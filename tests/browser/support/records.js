// Records for tests and benchmarks to open.

import { readFileSync } from "node:fs";

const LETTERS = "abcdefghijklmnopqrs";
const TREE_DEPTH = 5;
const TREE_WIDTH = 10;

/** One of the small files that each show an oddity of real records. */
export function quirk(name) {
  return readFileSync(new URL(`../../../crates/games/tests/data/quirks/${name}`, import.meta.url));
}

/** A move on a 19x19 board. Steps of 7 points visit all 361, so a line can go on for ever. */
function move(index, offset = 0) {
  const color = index % 2 === 0 ? "B" : "W";
  const point = (index * 7 + offset) % 361;
  return `;${color}[${LETTERS[point % 19]}${LETTERS[Math.floor(point / 19)]}]`;
}

/** A game with no variations. */
export function deepLine(moves) {
  let line = "";
  for (let index = 0; index < moves; index++) line += move(index);
  return `(;SZ[19]${line})`;
}

/** Like a joseki dictionary: ten ways on from every position, five deep, which is 111,111 nodes. */
export function wideTree() {
  return `(;SZ[19]${variations(0)})`;
}

function variations(depth) {
  if (depth === TREE_DEPTH) return "";
  const below = variations(depth + 1);
  let text = "";
  for (let way = 0; way < TREE_WIDTH; way++) text += `(${move(depth, 35 * way)}${below})`;
  return text;
}

/** A replay of Minesweeper. Its third click is on a mine, while three cells were sure to be safe. */
export const REPLAY = `Player: Ann
Width: 5
Height: 3
Board:
0*0*0
00000
00000
Events:
0.00 lr (40 40)
0.50 mv (24 30)
1.00 rc (56 8)
1.00 rr (56 8)
2.50 lc (24 8)
2.50 lr (24 8)
`;
