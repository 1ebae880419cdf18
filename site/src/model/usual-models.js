/** The models of one predictor that the menu beside the formula offers. */

import { asEquation, unknownsIn } from "../document/equations.js";
import { isEquation, replaceNames, splitAt, unusedLetter } from "../document/formula.js";

/** @import {Columns} from "../document/equations.js" */
/** @typedef {{label: string, hint?: string, formula: string}} UsualModel */

const HIGHEST_DEGREE = 9;

/**
 * What two formulas share if they differ only in notation, letters and the order of terms.
 * @param {string} formula
 * @param {Columns} columns
 */
function outline(formula, columns) {
  const equation = isEquation(formula) ? formula : asEquation(formula, columns);
  const unknowns = unknownsIn(equation, columns);
  const masked = replaceNames(equation, (name) => (unknowns.includes(name) ? "?" : undefined));
  const terms = splitAt(masked, "=+").map(({ text }) => text.replaceAll(" ", ""));
  return String([terms[0], ...terms.slice(1).sort()]);
}

/**
 * The models to offer, and the one among them that a formula is, if any. Of the higher
 * polynomials, only the present one and its neighbours are offered.
 * @param {string} y The response, as a formula spells it.
 * @param {string} x Likewise.
 * @param {string} formula
 * @param {Columns} columns
 * @returns {{offered: UsualModel[], present?: UsualModel}}
 */
export function usualModels(y, x, formula, columns) {
  /** @type {(letter: string) => string} */
  const free = (letter) =>
    columns.some(({ name }) => name === letter) ? unusedLetter([`${letter}0`], columns) : letter;
  /** @type {(terms: string) => string} */
  const sum = (terms) => asEquation(`${y} ~ ${terms}`, columns);
  /** @type {(degree: number) => string} */
  const polynomial = (degree) =>
    sum([...Array.from({ length: degree - 1 }, (_, n) => `${x}^${degree - n}`), x, 1].join(" + "));
  const wanted = outline(formula, columns);
  /** @type {(model: UsualModel) => boolean} */
  const isPresent = (model) => outline(model.formula, columns) === wanted;
  const higher = Array.from({ length: HIGHEST_DEGREE - 2 }, (_, n) => ({
    label: `Polynomial of degree ${n + 3}`,
    formula: polynomial(n + 3),
  }));
  const at = higher.findIndex(isPresent);
  const offered = [
    { label: "Line", hint: "y = mx + b", formula: polynomial(1) },
    { label: "Through the origin", hint: "y = mx", formula: sum(`${x} - 1`) },
    { label: "Parabola", hint: "y = ax² + bx + c", formula: polynomial(2) },
    ...higher.slice(Math.max(at - 1, 0), at + 2),
    {
      label: "Exponential",
      hint: "y = a·eᵏˣ",
      formula: `${y} = ${free("a")}*exp(${free("k")}*${x})`,
    },
    { label: "Power", hint: "y = a·xʳ", formula: `${y} = ${free("a")}*${x}^${free("r")}` },
    { label: "Logarithm", hint: "y = a + b·ln x", formula: sum(`log(${x})`) },
  ];
  return { offered, present: offered.find(isPresent) };
}
