/** What Python sends. Positions run from 0 to SIZE, from the frame's bottom left corner. */

/** @typedef {(number | null)[]} Path Positions, with null for a gap. */

/**
 * @typedef {object} Axis
 * @property {string} title
 * @property {[number, string][]} ticks
 * @property {boolean} levels The ticks name the levels of a factor.
 * @property {[string, string]} range Sent back to Python to keep this axis during a drag.
 */

/** @typedef {{role: string, series?: number | null, label?: string}} Style */

/**
 * @typedef {object} Points
 * @property {number[]} row
 * @property {number[]} x
 * @property {number[]} y
 * @property {number[]} [fit] Where each one's residual ends.
 * @property {(number | null)[]} [residual]
 * @property {number[]} [series]
 */

/** @typedef {{columns: number, rows: number, cell: number[], shades: string}} Density */

/**
 * At position p, a cell of `column` is (first + round(lead + p·rate))·10^place.
 * @typedef {object} Ruler
 * @property {number} column
 * @property {string} decimal
 * @property {number} place
 * @property {string} first
 * @property {number} lead
 * @property {number} rate
 */

/** @typedef {{x: Ruler | null, y: Ruler | null, copied: number[] | null}} Editing */

/**
 * @typedef {object} Chart
 * @property {string} title
 * @property {string} summary The text equivalent.
 * @property {Axis} x
 * @property {Axis} y
 * @property {(Style & {x: Path, y: Path})[]} lines
 * @property {Style[]} legend
 */

/**
 * @typedef {object} Cloud
 * @property {Points} points
 * @property {Density | null} density
 * @property {number[]} named The rows that are labelled.
 * @property {Points} [excluded]
 * @property {boolean} [marked] No line is determined, so each fitted value gets a mark.
 * @property {(Style & {x: Path, low: Path, high: Path})[]} [bands]
 * @property {{series: number, x: Path, y: Path}[]} [marks]
 * @property {{x: number, y: number | null, interval: Path, label: string}[]} [predictions]
 * @property {Editing} [editing]
 * @property {string} [heading]
 * @property {string} [meaning]
 */

/** @typedef {Chart & Cloud} Figure */

/**
 * The coefficients at positions p are start + Σ p·way, rounded at the digits worth 10^places.
 * @typedef {{start: number[], ways: number[][], places: (number | null)[]}} Steering
 */

/**
 * @typedef {object} Guess
 * @property {string} subject
 * @property {{key: string, name: string, value: number}[]} coefficients
 * @property {string} sse
 * @property {string | null} least
 * @property {string | null} verdict
 */

export {};
