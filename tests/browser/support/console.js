// `boardroom console go --join`, with what it has printed so far.

import { once } from "node:events";

export class JoinedConsole {
  output = "";
  errors = "";

  constructor(child) {
    this.process = child;
    /** Resolves to its exit status and signal. */
    this.exit = once(child, "exit");
    child.stdout.on("data", (text) => {
      this.output += text;
    });
    child.stderr.on("data", (text) => {
      this.errors += text;
    });
  }

  type(line) {
    this.process.stdin.write(`${line}\n`);
  }

  /** The rows of the last board printed, without their letters and spaces. */
  rows() {
    const columnNumbers = /^ {2}1.*\n/m;
    const lastBoard = this.output.split(columnNumbers).at(-1).trimEnd();
    return lastBoard.split("\n").map((line) => line.slice(1).replaceAll(" ", ""));
  }
}
