// When each click of a finished game is played back, and where the pointer then is.

/** @import { Playback, Point } from "../../protocol.js" */

/** In milliseconds. With no pointer to watch, a longer think is cut to this. */
const LONGEST_PAUSE = 1500;
/** In milliseconds. The covered board is shown for so long before the first click. */
const LEAD_IN = 400;
/** The pointer's places are in these parts of a cell's side. */
const UNITS_PER_CELL = 16;

export class Timeline {
  /** @type {number[]} */
  #times = [];

  /** @param {Playback} playback */
  constructor(playback) {
    this.playback = playback;
    /** Whether it is a replay from a file, which keeps its own time. */
    this.isRecorded = playback.pointer.length > 0;
    let time = 0;
    for (const [index, real] of playback.times.entries()) {
      const pause = real - (playback.times[index - 1] ?? real);
      time = this.isRecorded ? real : time + Math.min(pause, LONGEST_PAUSE);
      this.#times.push(time);
    }
  }

  /** @param {number} step How many clicks have been made. */
  timeOf(step) {
    return this.#times[step - 1] ?? -LEAD_IN;
  }

  /** @param {number} time */
  stepAt(time) {
    return countUpTo(time, this.#times.length, (index) => this.#times[index]);
  }

  /**
   * In cells from the board's top left corner.
   * @param {number} time
   * @returns {Point}
   */
  pointerAt(time) {
    const { pointer } = this.playback;
    const passed = countUpTo(time, pointer.length, (index) => pointer[index][0]);
    const [, x, y] = pointer[Math.max(0, passed - 1)];
    return [x / UNITS_PER_CELL, y / UNITS_PER_CELL];
  }
}

/**
 * How many of some rising times are not after this one.
 * @param {number} time
 * @param {number} length
 * @param {(index: number) => number} timeAt
 */
function countUpTo(time, length, timeAt) {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (timeAt(middle) <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}
