// Formats messages. The server parses the Fluent catalogue (src/http/page_texts.rs), so no parser is needed here.

/**
 * @typedef {string | { argument: string } | Selection} Piece
 *
 * @typedef {object} Selection
 * @property {string} select The name of the argument that chooses.
 * @property {[string | number, Piece[]][]} variants Each with its key.
 * @property {number} default An index into `variants`.
 */

export class Messages {
  #patterns;
  #plurals;

  /**
   * @param {string} language
   * @param {Record<string, Piece[] | undefined>} patterns By their ids.
   */
  constructor(language, patterns) {
    this.#patterns = patterns;
    this.#plurals = new Intl.PluralRules(language);
  }

  /**
   * A message's words and arguments, in order. Arguments are passed through as they are.
   * @template Value
   * @param {string} id
   * @param {Record<string, Value>} values
   */
  format(id, values) {
    const pattern = this.#patterns[id];
    if (!pattern) throw new Error(`the catalogue has no message ${id}`);
    return this.#resolve(pattern, values);
  }

  /**
   * @template Value
   * @param {Piece[]} pattern
   * @param {Record<string, Value>} values
   * @returns {(string | Value)[]}
   */
  #resolve(pattern, values) {
    const parts = [];
    for (const piece of pattern) {
      if (typeof piece === "string") parts.push(piece);
      else if ("argument" in piece) parts.push(values[piece.argument]);
      else parts.push(...this.#resolve(this.#choose(piece, values[piece.select]), values));
    }
    return parts;
  }

  /**
   * As in Fluent, the first variant whose key is the value or its plural category, or else the default.
   * @param {Selection} selection
   * @param {unknown} value
   */
  #choose(selection, value) {
    const category = typeof value === "number" ? this.#plurals.select(value) : undefined;
    for (const [key, pattern] of selection.variants) {
      if (key === value || key === category) return pattern;
    }
    return selection.variants[selection.default][1];
  }
}
