/** Positions as the text of cells, snapped to a column's precision. */

import { unbent } from "../chart/bend.js";
import { SIZE } from "../chart/frame.js";

/** @import {CellForm, Ruler} from "../../python.js" */

const LONGEST = 20;
/** A fraction's denominator is doubled until the axis has this many steps of it. */
const FEWEST_STEPS = 12;
/** No part of a fraction reaches this; a decimal is written instead. */
const LARGEST_PART = 1e6;

/**
 * The steps of the column's last digit from the start of the axis to a position.
 * @param {Ruler} ruler
 * @param {number} position
 */
export const stepsAt = (ruler, position) =>
  Math.max(Math.round(ruler.lead + unbent(ruler, position) * ruler.rate), ruler.least ?? -Infinity);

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
 * @param {Ruler} ruler
 * @param {string} cell
 */
function formOf({ usual, others }, cell) {
  const shape = cell.replace(/\d/g, "0");
  return Object.hasOwn(others, shape) ? others[shape] : usual;
}

/**
 * How a cell such as 2/3, 1 1/2 or ½ moves: in steps of 1/`finest`, each `stride` positions long.
 * Null for a cell that is no fraction.
 * @param {Ruler} ruler
 * @param {string} cell
 */
function fractionOf(ruler, cell) {
  const own = Number(cell.normalize("NFKD").match(/\d ?[/⁄] ?(\d+)/)?.[1]);
  if (!own) return null;
  const span = SIZE * ruler.rate * 10 ** (ruler.place - formOf(ruler, cell).shift);
  const finest = own * 2 ** Math.max(0, Math.ceil(Math.log2(FEWEST_STEPS / (span * own))));
  const isMixed = /\d\s+\d+ ?[/⁄]|[¼-¾⅓-⅞]/.test(cell);
  return finest < LARGEST_PART ? { own, finest, isMixed, stride: SIZE / (span * finest) } : null;
}

/**
 * The fraction nearest to a size, over the cell's own denominator if that can hold it.
 * @param {number} size
 * @param {{own: number, finest: number, isMixed: boolean}} fraction
 */
function writeFraction(size, { own, finest, isMixed }) {
  let [top, bottom] = [Math.round(size * finest), finest];
  if (top >= LARGEST_PART) return undefined;
  while (bottom > own && top % 2 === 0) [top, bottom] = [top / 2, bottom / 2];
  if (!isMixed || top < bottom) return `${top}/${bottom}`;
  return top % bottom ? `${Math.floor(top / bottom)} ${top % bottom}/${bottom}` : `${top / bottom}`;
}

/**
 * A position's value, written in the form of another cell of its column.
 * @param {Ruler} ruler
 * @param {number} steps
 * @param {string} like
 */
export function cellText(ruler, steps, like) {
  const [form, fraction] = [formOf(ruler, like), fractionOf(ruler, like)];
  const count = BigInt(ruler.first) + BigInt(steps);
  const [digits, place] = [String(count < 0 ? -count : count), ruler.place - form.shift];
  const size =
    (fraction && writeFraction(Number(`${digits}e${place}`), fraction)) ??
    writeDigits(digits, place, form);
  const [before, after] = count < 0 && !size.startsWith("0/") ? form.negative : form.positive;
  return before + size + after;
}

/**
 * How far one press of a key moves a point: a round number of steps, near 1% of the axis.
 * A fraction moves by at least one of its own steps.
 * @param {Ruler} ruler
 * @param {string} cell
 * @param {number} position
 */
export function keyStep(ruler, cell, position) {
  const rate = ruler.rate * (Math.abs(unbent(ruler, position + 1) - unbent(ruler, position)) || 1);
  const round = 10 ** Math.max(0, Math.round(Math.log10(100 * rate))) / rate;
  return Math.max(round, fractionOf(ruler, cell)?.stride ?? 0);
}
