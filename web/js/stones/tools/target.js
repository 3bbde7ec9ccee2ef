/** @import { Cell, Order, Point } from "../../../protocol.js" */
/** @import { Forecast } from "../../session/forecast.js" */

/**
 * What a tool works on, in the screen's points.
 * @typedef {object} ToolTarget
 * @property {() => Forecast} shown
 * @property {(point: Point) => Cell} cellAt
 * @property {() => boolean} captures
 * @property {(command: Order) => void} edit
 * @property {(command: Order) => void} annotate
 */

export {};
