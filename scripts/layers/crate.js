// A Rust crate's modules, and what each refers to. An absolute path starts with "crate" or with
// another crate's name.

import { parseRust } from "./rust.js";

/** @import { Path, RustFile } from "./rust.js" */

/**
 * @typedef {object} Module
 * @property {string} file
 * @property {string[]} path Its absolute path.
 * @property {RustFile} contents
 * @property {Map<string, Path>} uses By the name that each binds.
 */

/**
 * @typedef {object} Reference
 * @property {string} file
 * @property {number} line
 * @property {string[]} module The absolute path of the file's module.
 * @property {string[]} target The absolute path that it names.
 */

/** Re-exports are followed this far, so that a circle of them cannot hang the check. */
const MAX_REEXPORTS = 10;

export class Crate {
  /**
   * By absolute path, joined with "::". Modules that hold only tests are left out.
   * @type {Map<string, Module>}
   */
  #modules = new Map();

  /**
   * @param {string} folder
   * @param {Map<string, string>} sources The text of each file in the folder, by its path.
   */
  constructor(folder, sources) {
    const testModules = [];
    for (const [file, source] of sources) {
      const name = file.slice(folder.length).replace(/^\/(lib|main)\.rs$|(\/mod)?\.rs$/, "");
      const path = `crate${name}`.split("/");
      const contents = parseRust(source);
      const uses = new Map();
      for (const written of contents.paths) {
        if (written.binds) {
          uses.set(written.binds, written);
        }
      }
      this.#modules.set(path.join("::"), { file, path, contents, uses });
      testModules.push(...contents.testModules.map((child) => [...path, child].join("::")));
    }
    for (const name of [...this.#modules.keys()]) {
      if (testModules.some((test) => name === test || name.startsWith(`${test}::`))) {
        this.#modules.delete(name);
      }
    }
  }

  /** @param {string[]} path */
  hasModule(path) {
    return this.#modules.has(path.join("::"));
  }

  /**
   * The longest start of a path that is a file of this crate. It is empty for another crate's path.
   * @param {string[]} path
   */
  moduleOf(path) {
    let length = path.length;
    while (length > 0 && !this.hasModule(path.slice(0, length))) {
      length -= 1;
    }
    return path.slice(0, length);
  }

  /** @returns {Iterable<Reference>} */
  *references() {
    for (const module of this.#modules.values()) {
      for (const path of module.contents.paths) {
        yield { file: module.file, line: path.line, module: module.path, target: this.#resolve(module, path) };
      }
    }
  }

  *strings() {
    for (const { file, contents } of this.#modules.values()) {
      for (const { text, line } of contents.strings) {
        yield { file, line, text };
      }
    }
  }

  /**
   * Where an item is defined. `a::Item` becomes `a::b::Item` if `a` has `use b::Item`.
   * @param {string[]} target
   */
  followReexports(target) {
    for (let step = 0; step < MAX_REEXPORTS; step += 1) {
      const modulePath = this.moduleOf(target);
      const module = this.#modules.get(modulePath.join("::"));
      const [name, ...rest] = target.slice(modulePath.length);
      const use = module?.uses.get(name);
      if (!module || !use) {
        break;
      }
      target = [...this.#resolve(module, use), ...rest];
    }
    return target;
  }

  /**
   * Makes a path absolute.
   * @param {Module} module Where it is written.
   * @param {Path} path
   */
  #resolve(module, path) {
    // `rules::go` means `crate::rules::go` after `use crate::rules`. Only modules are looked up,
    // which start with a small letter, so that an imported type is not counted at each mention.
    const [first, ...rest] = path.segments;
    const use = module.uses.get(first);
    if (use && use !== path && /^[a-z]/.test(first)) {
      return [...this.#resolveStart(module, use), ...rest];
    }
    return this.#resolveStart(module, path);
  }

  /**
   * Replaces a first `self` or `super`, or the name of a child module.
   * @param {Module} module
   * @param {Path} path
   */
  #resolveStart(module, { segments, scope }) {
    const here = [...module.path, ...scope];
    const isRelative = ["self", "super"].includes(segments[0]) || this.hasModule([...here, segments[0]]);
    if (!isRelative) {
      return segments;
    }
    const absolute = here;
    for (const segment of segments) {
      if (segment === "super") {
        absolute.pop();
      } else if (segment !== "self") {
        absolute.push(segment);
      }
    }
    return absolute;
  }
}
