/** Made-up practice problems. A seed always gives the same one, so a link need hold only that. */

import { newDocument } from "./new-document.js";
import { refused } from "./refusal.js";

/** @import {Work} from "./types.js" */

const MODULUS = 2 ** 31 - 1;

/**
 * A function that draws whole numbers from a range, by Lehmer's generator.
 * @param {number} seed
 */
function seededRandom(seed) {
  let state = seed + 1;
  return (/** @type {number} */ low, /** @type {number} */ high) => {
    state = (state * 48271) % MODULUS;
    return low + (state % (high - low + 1));
  };
}

/**
 * Points with small whole coordinates, scattered about a line whose coefficients are halves.
 * Null unless that line is exactly their least-squares fit.
 * @param {ReturnType<typeof seededRandom>} roll
 * @param {number} count
 * @param {number} slope
 */
function scatter(roll, count, slope) {
  const intercept = roll(1, 24) / 2;
  const xs = [...new Set(Array.from({ length: count }, () => roll(-1, 6)))].sort((a, b) => a - b);
  const ys = xs.map((x) => Math.floor(intercept + slope * x) + roll(-1, 2));
  const residuals = xs.map((x, row) => ys[row] - intercept - slope * x);
  /** @param {number} power */
  const moment = (power) =>
    residuals.reduce((sum, residual, row) => sum + residual * xs[row] ** power, 0);
  const isBestLine = moment(0) === 0 && moment(1) === 0 && residuals.some(Boolean);
  const handSized = xs.length === count && ys.every((y) => y >= 0 && y <= 15);
  return isBestLine && handSized ? { xs, ys } : null;
}

/**
 * @param {string | null} text
 * @returns {Work}
 */
export function seededProblem(text) {
  if (!/^\d{1,9}$/.test(text ?? "")) {
    throw refused("A practice problem's number has 1 to 9 digits.", "Write it as practice=42.");
  }
  const seed = Number(text);
  const roll = seededRandom(seed);
  const [count, slope] = [roll(4, 5), [-2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2][roll(0, 7)]];
  let points = null;
  while (!points) points = scatter(roll, count, slope);
  const { xs, ys } = points;
  const unseen = [2, 3, 4, 5, 6, 7].filter((x) => !xs.includes(x));
  return {
    document: newDocument({
      table: {
        columns: [{ name: "t" }, { name: "y" }],
        rows: xs.map((x, row) => [String(x), String(ys[row])]),
      },
      model: "y = c1 + c2*t",
      predictions: [{ t: String(unseen[0]) }],
      view: { tab: "practice" },
      practice: { seed },
    }),
    credit: `Practice problem ${seed}. The numbers are made up.`,
  };
}
