/** The user's own coefficients, which the document's view keeps. */

import { doc, setAnswer } from "../../state/document.js";

/** @import {Guess, Steering} from "../chart/types.js" */

/**
 * @param {Guess} guess
 * @param {number[]} values
 */
export function setGuess({ subject, coefficients }, values) {
  if (!values.every(Number.isFinite)) return;
  const entries = coefficients.map(({ key }, index) => [key, values[index]]);
  // Whoever starts guessing from the picture of the loss has seen the best line already.
  const start = doc.peek().view.own ? {} : { own: true, best: true };
  setAnswer({ ...Object.fromEntries(entries), ownFor: subject, ...start });
}

/**
 * Set the coefficients that belong to a position, with no more digits than it can tell.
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
  setGuess(guess, values);
}
