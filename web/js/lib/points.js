/** @import { Point } from "../../protocol.js" */

/**
 * @param {Point | null | undefined} a
 * @param {Point | null | undefined} b
 */
export function isSamePoint(a, b) {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}
