// Checks that the source keeps to its layers: `scripts/check-layers [REPOSITORY]`.
// It prints a line for each fault, and exits with 1 if there is any. Rust's tests are exempt.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { findCircles } from "./circles.js";
import { Crate } from "./crate.js";

/** @import { Edge } from "./circles.js" */

/**
 * @typedef {object} Tree
 * @property {string} folder
 * @property {string[]} layers From the top. Each imports only from those before it. Names that
 *   share a string are peers, and do not import each other.
 * @property {string[]} others What may lie beside the layers.
 */

/** @type {Tree} */
const ROOM = {
  folder: "crates/room/src",
  layers: [
    "base",
    "message",
    "print",
    "log",
    "tree",
    "rules",
    "stones",
    "contest",
    "analysis",
    "mines",
    "problems",
    "request",
    "club",
    "room",
    "wire",
    "view",
    "hub",
  ],
  others: ["lib.rs", "tests", "tests.rs"],
};

/** @type {Tree} */
const BINARY = {
  folder: "src",
  layers: ["sys", "store", "engines", "runtime", "internet", "http", "client", "tui console", "protocols", "cli"],
  others: ["main.rs"],
};

/** @type {Tree} */
const PAGE = {
  folder: "web/js",
  layers: ["lib", "net", "session", "board", "shell", "stones", "mines", "problems", "club", "pages"],
  others: [],
};

/** These layers of the room crate serve every game, and so may name none. */
const GAME_NEUTRAL_LAYERS = ["tree", "contest"];
const GAME_MODULE = /^(boardroom_games|crate::rules)::(go|gomoku|othello)(::|$)/;

/** The one file of the room crate that may name SGF's properties. */
const SGF_FILE = "crates/room/src/rules/sgf.rs";

/** SGF's properties of two letters. Those of one letter, such as "B", have other meanings too. */
const SGF_PROPERTIES = new Set(
  `AB AE AN AP AR AW BL BM BR BT CA CP CR DD DM DO DT EV FF FG GB GC GM GN GW HA HO IT KM KO LB LN
   MA MN OB ON OT OW PB PC PL PM PW RE RO RU SL SO SQ ST SZ TB TE TM TR TW UC US VW WL WR WT`.split(/\s+/),
);

const repository = process.argv[2] ?? fileURLToPath(new URL("../..", import.meta.url));

/** @type {Set<string>} */
const faults = new Set();

/**
 * Reads the files with one extension in a tree. The keys are paths from the repository.
 * @param {Tree} tree
 * @param {string} extension
 */
function readSources(tree, extension) {
  /** @type {Map<string, string>} */
  const sources = new Map();
  const names = readdirSync(path.join(repository, tree.folder), { recursive: true, encoding: "utf8" });
  for (const name of names.sort()) {
    if (name.endsWith(extension)) {
      const file = path.posix.join(tree.folder, ...name.split(path.sep));
      sources.set(file, readFileSync(path.join(repository, file), "utf8"));
    }
  }
  return sources;
}

/**
 * A layer's place from the top, or -1 if there is no such layer.
 * @param {Tree} tree
 * @param {string} name
 */
function depthOf(tree, name) {
  return tree.layers.findIndex((peers) => peers.split(" ").includes(name));
}

/** @param {Tree} tree */
function checkTopLevel(tree) {
  for (const name of readdirSync(path.join(repository, tree.folder))) {
    const isLayer = depthOf(tree, name.replace(/\.rs$/, "")) >= 0;
    if (!isLayer && !tree.others.includes(name) && !name.startsWith(".")) {
      faults.add(`${tree.folder}/${name}: it is in no layer`);
    }
  }
}

/**
 * @param {Tree} tree
 * @param {string} from The importer's layer.
 * @param {string} to The layer that it imports from.
 * @param {string} description Names the file and the import.
 */
function checkDirection(tree, from, to, description) {
  const fromDepth = depthOf(tree, from);
  const toDepth = depthOf(tree, to);
  // What is in no layer has been reported once already.
  if (from === to || fromDepth < 0 || toDepth < 0) {
    return;
  }
  if (toDepth >= fromDepth) {
    faults.add(`${description}, but ${to} is not above ${from}`);
  }
}

/** @param {Edge[]} edges */
function checkCircles(edges) {
  for (const circle of findCircles(edges)) {
    const steps = circle.map((edge) => `\n    ${edge.description}`);
    faults.add(`a circle of imports:${steps.join("")}`);
  }
}

/**
 * @param {Tree} tree
 * @param {Crate} crate
 */
function checkRustLayers(tree, crate) {
  for (const { file, line, module, target } of crate.references()) {
    // The crate's root may import from every layer.
    if (target[0] !== "crate" || module.length === 1) {
      continue;
    }
    const description = `${file}:${line}: imports ${target.join("::")}`;
    if (crate.hasModule(target.slice(0, 2)) && target.length > 1) {
      checkDirection(tree, module[1], target[1], description);
    } else {
      faults.add(`${description} through the crate's root, which hides its layer`);
    }
  }
}

/** @param {Crate} crate */
function checkSiblingCircles(crate) {
  /** @type {Edge[]} */
  const edges = [];
  for (const { file, line, module, target } of crate.references()) {
    const origin = crate.moduleOf(crate.followReexports(target));
    // The two paths part at two siblings, unless one module is inside the other.
    const fork = module.findIndex((name, index) => name !== origin[index]);
    // A circle between whole layers is reported as an import in the wrong direction.
    if (fork > 1 && fork < origin.length) {
      edges.push({
        from: module.slice(0, fork + 1).join("::"),
        to: origin.slice(0, fork + 1).join("::"),
        description: `${file}:${line}: imports ${target.join("::")}`,
      });
    }
  }
  checkCircles(edges);
}

/** @param {Crate} crate */
function checkGameNeutralLayers(crate) {
  for (const { file, line, module, target } of crate.references()) {
    const names = [target.join("::"), crate.followReexports(target).join("::")];
    const game = names.find((name) => GAME_MODULE.test(name));
    if (game && GAME_NEUTRAL_LAYERS.includes(module[1])) {
      faults.add(`${file}:${line}: names ${game}, but ${module[1]} must know no particular game`);
    }
  }
}

/** @param {Crate} crate */
function checkSgfProperties(crate) {
  for (const { file, line, text } of crate.strings()) {
    if (SGF_PROPERTIES.has(text) && file !== SGF_FILE) {
      faults.add(`${file}:${line}: names the SGF property "${text}", which only ${SGF_FILE} may do`);
    }
  }
}

/**
 * The relative paths that a module imports. Types that only its comments import do not count.
 * @param {string} source
 */
function jsImports(source) {
  const code = source.replace(/\/\*\*[^]*?\*\/|^\s*\/\/.*/gm, "");
  const matches = code.matchAll(/\b(?:from|import)\s*\(?\s*["'](\.\.?\/[^"']+)["']/g);
  return Array.from(matches, (match) => match[1]);
}

/** @param {Tree} tree */
function checkPage(tree) {
  /** @param {string} file */
  const layerOf = (file) => path.posix.relative(tree.folder, file).split("/")[0];
  /** @type {Edge[]} */
  const edges = [];
  for (const [file, source] of readSources(tree, ".js")) {
    for (const specifier of jsImports(source)) {
      const target = path.posix.join(path.posix.dirname(file), specifier);
      const description = `${file}: imports ${specifier}`;
      checkDirection(tree, layerOf(file), layerOf(target), description);
      edges.push({ from: file, to: target, description });
    }
  }
  checkCircles(edges);
}

function checkAll() {
  for (const tree of [ROOM, BINARY, PAGE]) {
    if (!existsSync(path.join(repository, tree.folder))) {
      faults.add(`${tree.folder}: it is missing`);
      return;
    }
    checkTopLevel(tree);
  }

  const room = new Crate(ROOM.folder, readSources(ROOM, ".rs"));
  checkRustLayers(ROOM, room);
  checkGameNeutralLayers(room);
  checkSgfProperties(room);

  const binary = new Crate(BINARY.folder, readSources(BINARY, ".rs"));
  checkRustLayers(BINARY, binary);
  checkSiblingCircles(binary);

  checkPage(PAGE);
}

checkAll();
for (const fault of faults) {
  console.error(fault);
}
process.exitCode = faults.size > 0 ? 1 : 0;
