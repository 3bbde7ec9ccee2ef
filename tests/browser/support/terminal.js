// The real binary in a real pseudo-terminal, which tmux provides.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { binary, eventually } from "./server.js";

/** One person, with a home folder and a shell of their own. */
export class Terminal {
  home = mkdtempSync(join(tmpdir(), "boardroom-terminal-"));

  constructor({ columns = 80, rows = 24, ...variables } = {}) {
    const path = `${resolve(binary, "..")}:${process.env.PATH}`;
    this.environment = { PATH: path, HOME: this.home, LANG: "C.UTF-8", PS1: "$ ", ...variables };
    this.environment.BOARDROOM_NO_KATAGO ??= "true";
    const settings = Object.entries(this.environment).map(([name, value]) => `${name}=${value}`);
    const shell = ["env", "-i", "TERM=xterm-256color", ...settings, "sh"];
    this.tmux("new-session", "-d", "-c", this.home, "-x", String(columns), "-y", String(rows), ...shell);
  }

  tmux(...command) {
    return execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", join(this.home, "tmux"), ...command], {
      encoding: "utf8",
    });
  }

  /** Types a line, and presses Enter. */
  enter(line) {
    this.tmux("send-keys", "-l", "--", line);
    this.press("Enter");
  }

  /** Starts a command, and waits for its first frame. */
  async run(command) {
    this.enter(`clear; boardroom ${command}`);
    await eventually(() => assert.equal(this.ask("alternate_on"), "1"));
    await this.sees(/quit|send them/);
  }

  /** Keys as tmux names them, separated by spaces. */
  press(keys) {
    this.tmux("send-keys", "--", ...keys.split(" "));
  }

  /** Clicks the first character of some text on the screen. Button 2 is the right one. */
  click(text, button = 0) {
    this.tmux("send-keys", "-l", this.#clickOn(text, button));
  }

  /** Clicks an action once it takes clicks. Any further ones are on the same spot, after a quick server's answer. */
  async clickAction(label, times = 1) {
    await this.sees(label);
    await sleep(600);
    const click = this.#clickOn(label, 0);
    for (let done = 0; done < times; done++) {
      this.tmux("send-keys", "-l", click);
      await sleep(100);
    }
  }

  #clickOn(text, button) {
    const lines = this.screen().split("\n");
    const row = lines.findIndex((line) => line.includes(text));
    // A terminal reports a press as ESC [ < button;column;row M, and the release with a small m.
    const place = `${button};${lines[row].indexOf(text) + 1};${row + 1}`;
    return `\x1b[<${place}M\x1b[<${place}m`;
  }

  screen(...flags) {
    return this.tmux("capture-pane", "-p", ...flags);
  }

  /** One of tmux's variables. */
  ask(variable) {
    return this.tmux("display-message", "-p", `#{${variable}}`).trim();
  }

  /** Waits for a string, or a match of a regular expression, to be on the screen. */
  sees(text) {
    return eventually(() => {
      const screen = this.screen();
      const isShown = typeof text === "string" ? screen.includes(text) : text.test(screen);
      assert.ok(isShown, `no ${text} in\n${screen}`);
    });
  }

  async dispose() {
    this.tmux("kill-server");
    // The program may still be closing its database.
    await eventually(() => rmSync(this.home, { recursive: true }));
  }
}
