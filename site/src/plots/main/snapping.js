/** Positions as the text of cells, snapped to a column's precision. */

/** @import {CellForm, Ruler} from "../../python.js" */

const LONGEST = 20;

/**
 * The steps of the column's last digit from the start of the axis to a position.
 * @param {Ruler} ruler
 * @param {number} position
 */
export const stepsAt = ({ lead, rate }, position) => Math.round(lead + position * rate);

/**
 * The number digits·10^place, without a sign.
 * @param {string} digits
 * @param {number} place
 * @param {CellForm} form
 */
function writeDigits(digits, place, { decimal, group, lakhs, power }) {
  if (power || Math.abs(place) > LONGEST) {
    const mantissa = digits.length > 1 ? digits[0] + decimal + digits.slice(1) : digits;
    return `${mantissa}${power || "e"}${place + digits.length - 1}`;
  }
  const padded = digits.padStart(1 - place, "0");
  const whole = place < 0 ? padded.slice(0, place) : String(BigInt(digits + "0".repeat(place)));
  const grouped = whole.replace(lakhs ? /\B(?=(?:\d\d)*\d{3}$)/g : /\B(?=(?:\d{3})+$)/g, group);
  return place < 0 ? grouped + decimal + padded.slice(place) : grouped;
}

/**
 * A position's value, written in the form of another cell of its column.
 * @param {Ruler} ruler
 * @param {number} steps
 * @param {string} like
 */
export function cellText({ first, place, usual, others }, steps, like) {
  const shape = like.replace(/\d/g, "0");
  const form = Object.hasOwn(others, shape) ? others[shape] : usual;
  const count = BigInt(first) + BigInt(steps);
  const [before, after] = count < 0 ? form.negative : form.positive;
  return before + writeDigits(String(count < 0 ? -count : count), place - form.shift, form) + after;
}

/**
 * How far one press of a key moves a point: a round number of steps, near 1% of the axis.
 * @param {Ruler} ruler
 */
export const keyStep = ({ rate }) => 10 ** Math.max(0, Math.round(Math.log10(100 * rate))) / rate;
