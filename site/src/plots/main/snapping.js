/** Positions as the text of cells, snapped to a column's precision. */

/** @import {Ruler} from "../../python.js" */

const LONGEST = 20;

/**
 * The steps of the column's last digit from the start of the axis to a position.
 * @param {Ruler} ruler
 * @param {number} position
 */
export const stepsAt = ({ lead, rate }, position) => Math.round(lead + position * rate);

/**
 * @param {Ruler} ruler
 * @param {number} steps
 */
export function cellText({ first, place, decimal }, steps) {
  const count = BigInt(first) + BigInt(steps);
  const [sign, digits] = count < 0 ? ["-", String(-count)] : ["", String(count)];
  if (Math.abs(place) > LONGEST) return `${sign}${digits}e${place}`;
  if (place >= 0) return count ? sign + digits + "0".repeat(place) : "0";
  const padded = digits.padStart(1 - place, "0");
  return sign + padded.slice(0, place) + decimal + padded.slice(place);
}

/**
 * How far one press of a key moves a point: a round number of steps, near 1% of the axis.
 * @param {Ruler} ruler
 */
export const keyStep = ({ rate }) => 10 ** Math.max(0, Math.round(Math.log10(100 * rate))) / rate;
