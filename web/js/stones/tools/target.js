/** @import { Cell, Point, StonesCommand } from "../../../protocol.js" */
/** @import { Forecast } from "../../session/forecast.js" */

/**
 * What a tool works on, in the screen's points.
 * @typedef {object} ToolTarget
 * @property {() => Forecast} shown
 * @property {(point: Point) => Cell} cellAt
 * @property {() => boolean} captures
 * @property {(command: StonesCommand) => void} change
 */

export {};
