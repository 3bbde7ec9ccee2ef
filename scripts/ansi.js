// A terminal's screen as a web page, for taking its picture.

/** @typedef {Record<string, string>} Style CSS properties and their values. */

const STYLESHEET = `
  main {
    width: 810px; height: 480px; padding: 14px;
    background: #1b1b1d; color: #e4e2dd; white-space: pre; line-height: 0;
  }
  i {
    display: inline-block; width: 10px; height: 20px; vertical-align: top;
    background: #1b1b1d; font: 16.6px/20px "DejaVu Sans Mono", monospace;
  }`;

/**
 * Of the 256 colours, 16 to 231 are a cube with six levels of red, green and blue, and the rest
 * are greys. The terminal client uses none below 16.
 * @param {number} index
 */
function cssColor(index) {
  if (index >= 232) {
    const grey = 8 + 10 * (index - 232);
    return `rgb(${grey},${grey},${grey})`;
  }
  const levels = [36, 6, 1].map((step) => Math.floor((index - 16) / step) % 6);
  const channels = levels.map((level) => (level === 0 ? 0 : 55 + 40 * level));
  return `rgb(${channels.join(",")})`;
}

/**
 * The style after the codes of one escape sequence.
 * @param {Style} before
 * @param {number[]} codes
 */
function restyle(before, codes) {
  let style = { ...before };
  for (let index = 0; index < codes.length; index++) {
    const code = codes[index];
    if (code === 0) style = {};
    else if (code === 1) style["font-weight"] = "bold";
    else if (code === 2) style.opacity = "0.6";
    else if (code === 4) style["text-decoration"] = "underline";
    else if (code === 7) style.filter = "invert(1)";
    else if (code === 39) delete style.color;
    else if (code === 49) delete style.background;
    else if (code === 38 || code === 48) {
      // A colour takes three codes, as in 38;5;INDEX.
      index += 2;
      const property = code === 38 ? "color" : "background";
      style[property] = cssColor(codes[index]);
    }
  }
  return style;
}

/**
 * Each character gets a box of its own, so that the columns line up in any font.
 * @param {string} text
 * @param {Style} style
 */
function toCells(text, style) {
  const rules = Object.entries(style).map(([property, value]) => `${property}:${value}`);
  let cells = "";
  for (const character of text) {
    // The empty box gives an empty line its height.
    if (character === "\n") cells += "<i></i><br>";
    else cells += `<i style="${rules.join(";")}">&#${character.codePointAt(0)};</i>`;
  }
  return cells;
}

/** @param {string} screen As `tmux capture-pane -e -N` prints it. */
export function toPage(screen) {
  const [unstyled, ...parts] = screen.trimEnd().split("\x1b[");
  /** @type {Style} */
  let style = {};
  let body = toCells(unstyled, style);
  // Each part is codes, the letter m, and the text that they apply to.
  for (const part of parts) {
    const end = part.indexOf("m");
    style = restyle(style, part.slice(0, end).split(";").map(Number));
    body += toCells(part.slice(end + 1), style);
  }
  return `<style>${STYLESHEET}</style><main>${body}</main>`;
}
