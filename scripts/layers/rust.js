// Reads as much of a Rust file as the layer check needs: its paths, its strings and its modules.

/**
 * @typedef {object} Token
 * @property {string} text A string's token is a lone quote, so that it is never taken for code.
 * @property {number} line
 * @property {string} [content] What is between a string's quotes.
 */

/**
 * A path as it is written, such as `super::a::B`. A `use` of a group gives one for each member.
 * @typedef {object} Path
 * @property {string[]} segments
 * @property {number} line
 * @property {string[]} scope The inline modules that it is written in, from the outermost.
 * @property {string} [binds] The name that a `use` gives it.
 */

/**
 * What a file holds outside its tests.
 * @typedef {object} RustFile
 * @property {Path[]} paths
 * @property {{ text: string, line: number }[]} strings
 * @property {string[]} testModules The modules that it declares under `#[cfg(test)]`.
 */

const COMMENT = String.raw`\/\/.*|\/\*[^]*?\*\/`;
const RAW_STRING = String.raw`[bc]?r(#*)"[^]*?"\1`;
const STRING = String.raw`[bc]?"(?:\\[^]|[^"\\])*"`;
/** It may hold a quote or a bracket. A lifetime differs in having no closing quote. */
const CHARACTER = String.raw`'(?:\\.[^']*|[^'\\])'`;
const CODE = String.raw`\w+|::|\n|\S`;
const TOKEN = new RegExp([COMMENT, RAW_STRING, STRING, CHARACTER, CODE].join("|"), "g");

const TEST_ATTRIBUTE = /^#\[(test\]|tokio::test\b|cfg\((all\()?test\b)/;
const OPENING = ["(", "[", "{"];
const CLOSING = [")", "]", "}"];

/** @param {string} source */
function tokenize(source) {
  /** @type {Token[]} */
  const tokens = [];
  let line = 1;
  for (const text of source.match(TOKEN) ?? []) {
    if (text === "\n") {
      line += 1;
    } else if (text.startsWith("//") || text.startsWith("/*")) {
      line += text.split("\n").length - 1;
    } else if (text.includes('"') && !text.startsWith("'")) {
      tokens.push({ text: '"', line, content: text.slice(text.indexOf('"') + 1, text.lastIndexOf('"')) });
      line += text.split("\n").length - 1;
    } else {
      tokens.push({ text, line });
    }
  }
  return tokens;
}

/** @param {string} text */
function isName(text) {
  return /^[A-Za-z_]/.test(text);
}

class Parser {
  /** @type {RustFile} */
  file = { paths: [], strings: [], testModules: [] };
  position = 0;

  /** @param {Token[]} tokens */
  constructor(tokens) {
    this.tokens = tokens;
  }

  /** The text of a token, counted from the current one. Past the end it is empty. */
  peek(offset = 0) {
    return this.tokens[this.position + offset]?.text ?? "";
  }

  /**
   * Reads as far as the brace that closes the current block, or the end of the file.
   * @param {string[]} scope
   */
  readBlock(scope) {
    while (this.peek() !== "" && this.peek() !== "}") {
      const token = this.tokens[this.position];
      if (this.isAtTestAttribute()) {
        this.skipTestItem();
      } else if (token.text === "{") {
        const innerScope = this.peek(-2) === "mod" ? [...scope, this.peek(-1)] : scope;
        this.position += 1;
        this.readBlock(innerScope);
        this.position += 1;
      } else if (token.text === "use" && isName(this.peek(1))) {
        this.position += 1;
        this.readPath([], scope, true);
      } else if (token.text === "in" && this.peek(-2) === "pub") {
        // The path in `pub(in crate::a)` imports nothing. Without its first word it is ignored.
        this.position += 2;
      } else if (this.peek(1) === "::" && this.peek(-1) !== "::" && isName(token.text)) {
        this.readPath([], scope, false);
      } else {
        if (token.content !== undefined) {
          this.file.strings.push({ text: token.content, line: token.line });
        }
        this.position += 1;
      }
    }
  }

  /**
   * Reads a path, or in a `use` a tree of them.
   * @param {string[]} prefix The segments before the group that this path is a member of.
   * @param {string[]} scope
   * @param {boolean} isUse
   */
  readPath(prefix, scope, isUse) {
    const { line } = this.tokens[this.position];
    const segments = [...prefix];
    while (isName(this.peek()) || this.peek() === "*") {
      // In `a::{self}`, `self` is `a`.
      if (this.peek() !== "self" || segments.length === 0) {
        segments.push(this.peek());
      }
      this.position += 1;
      if (this.peek() !== "::") {
        break;
      }
      this.position += 1;
    }

    if (!isUse) {
      this.file.paths.push({ segments, line, scope });
    } else if (this.peek() === "{") {
      this.readGroup(segments, scope);
    } else if (this.peek() === "as") {
      this.file.paths.push({ segments, line, scope, binds: this.peek(1) });
      this.position += 2;
    } else {
      this.file.paths.push({ segments, line, scope, binds: segments.at(-1) });
    }
  }

  /**
   * Reads the `{a, b::c}` of a `use`.
   * @param {string[]} prefix
   * @param {string[]} scope
   */
  readGroup(prefix, scope) {
    while (this.peek() === "{" || this.peek() === ",") {
      this.position += 1;
      if (this.peek() !== "}" && this.peek() !== "") {
        this.readPath(prefix, scope, true);
      }
    }
    this.position += 1;
  }

  isAtTestAttribute() {
    if (this.peek() !== "#") {
      return false;
    }
    const start = this.tokens.slice(this.position, this.position + 8);
    return TEST_ATTRIBUTE.test(start.map((token) => token.text).join(""));
  }

  /** Skips attributes and the item after them, which ends with a semicolon or with its block. */
  skipTestItem() {
    let depth = 0;
    while (this.peek() !== "") {
      const text = this.peek();
      if (OPENING.includes(text)) {
        depth += 1;
      } else if (CLOSING.includes(text)) {
        depth -= 1;
      }
      // The item was a field or a variant, and this bracket closes what is around it.
      if (depth < 0) {
        return;
      }
      if (depth === 0 && text === "mod" && this.peek(2) === ";") {
        this.file.testModules.push(this.peek(1));
      }
      this.position += 1;
      if (depth === 0 && (text === ";" || text === "}")) {
        return;
      }
    }
  }
}

/**
 * @param {string} source
 * @returns {RustFile}
 */
export function parseRust(source) {
  const parser = new Parser(tokenize(source));
  parser.readBlock([]);
  return parser.file;
}
