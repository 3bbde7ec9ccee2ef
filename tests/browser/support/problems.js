// Sets of problems for tests.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const path = (name) => fileURLToPath(new URL(`../../data/problems/${name}`, import.meta.url));

export const CORNERS_PATH = path("corners.sgf");
/** Three problems. Their answers are B1 and then C1; S19, for White; and S1. */
export const CORNERS = readFileSync(CORNERS_PATH, "utf8");
/** Black wins by 16 with a1 and then h8. */
export const ENDING = readFileSync(path("ending.obf"), "utf8");

/** Makes a set whose host is nobody's browser, and returns its id. */
export async function newSet(server, file = CORNERS) {
  return (await server.api("problems?name=Week%203.sgf", Buffer.from(file))).id;
}
