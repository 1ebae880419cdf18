/** The user's own coefficients, which the document's view keeps. */

import { doc, setAnswer } from "../../state/document.js";

/** @import {Guess, Steering} from "../../python.js" */

/** @typedef {"ownSlope" | "ownSlope2" | "ownIntercept"} Key */

/**
 * Each coefficient as the document has it, typed or dragged, or else as Python first guessed it.
 * @param {Guess} guess
 * @returns {(string | number)[]}
 */
export function guessedValues({ subject, coefficients }) {
  const { view } = doc.value;
  const kept = coefficients.map(({ key }) => view[/** @type {Key} */ (key)]);
  const applies = (view.ownFor ?? subject) === subject && kept.every((each) => each != null);
  return coefficients.map(({ value }, index) =>
    applies && typeof kept[index] !== "boolean" ? (kept[index] ?? value) : value,
  );
}

/**
 * @param {Guess} guess
 * @param {(string | number)[]} values Text is kept as it was typed, for Python to read.
 */
export function setGuess({ subject, coefficients }, values) {
  const entries = coefficients.map(({ key }, index) => [key, values[index]]);
  // A guess begun in the Geometry tab leaves the best line on show, since it has been seen.
  const start = doc.peek().view.own ? {} : { own: true, best: true };
  setAnswer({ ...Object.fromEntries(entries), ownFor: subject, ...start });
}

/**
 * Set the coefficients that a position in a chart stands for, rounded to the chart's resolution.
 * @param {Guess} guess
 * @param {Steering} steering
 * @param {number[]} position
 */
export function setGuessAt(guess, { start, ways, places }, position) {
  const values = start.map((first, index) => {
    const value = ways.reduce((sum, way, along) => sum + way[index] * position[along], first);
    const place = places[index];
    return place === null ? value : Number(`${BigInt(Math.round(value / 10 ** place))}e${place}`);
  });
  if (values.every(Number.isFinite)) setGuess(guess, values);
}
