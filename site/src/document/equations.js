/**
 * Models written with =, once every product has its sign. A plain sum, such as `y = m*x + b`, is
 * edited in R's notation and written back with its letters. Other equations are only renamed.
 */

import { isEquation, isUnknown, namesIn, splitAt, unusedLetter } from "./formula.js";
import { formulaParts } from "./formula-parts.js";

/** @typedef {{name: string}[]} Columns */
/** @typedef {{formula: string, letters: Map<string, string>}} Sum Its letters are by their terms. */

/** @type {(text: string, columns: Columns) => string[]} */
export const unknownsIn = (text, columns) =>
  namesIn(text).filter((name) => isUnknown(name, columns));

/**
 * What a letter multiplies, as a term of R's notation.
 * @param {{text: string, operators: string}[]} factors
 */
function asTerm(factors) {
  const texts = factors.map(({ text }) => text);
  const isPlain = factors.every(({ text, operators }) => operators !== "/" && !/^[\d(]/.test(text));
  if (isPlain && new Set(texts).size === texts.length) return texts.join(":") || "1";
  const product = factors.map(({ text, operators }) => (operators || "*") + text).join("");
  const inner = product.replace(/^\*/, "").replace(/^\//, "1/");
  return factors.length === 1 && /^\(.*\)$/s.test(inner) ? `I${inner}` : `I(${inner})`;
}

/**
 * An equation in R's notation, or null unless it is a response and a sum of letters times terms.
 * @param {string} equation
 * @param {Columns} columns
 * @returns {Sum | null}
 */
function readSum(equation, columns) {
  const sides = splitAt(equation, "=").map(({ text }) => text);
  const [left, right] = unknownsIn(sides[0] ?? "", columns).length ? sides.toReversed() : sides;
  if (sides.length !== 2 || unknownsIn(left, columns).length || !namesIn(left).length) return null;
  const letters = new Map();
  for (const { text, operators } of splitAt(right, "+-")) {
    const factors = splitAt(text, "*/");
    const [letter, ...more] = unknownsIn(text, columns);
    const rest = factors.filter((each) => each.text !== letter || each.operators === "/");
    if (operators.includes("-") || more.length || rest.length !== factors.length - 1) return null;
    if (letters.has(asTerm(rest))) return null;
    letters.set(asTerm(rest), letter);
  }
  const isImplicit = namesIn(left).some((name) => namesIn(right).includes(name));
  if (isImplicit || new Set(letters.values()).size < letters.size) return null;
  const terms = [...letters.keys()].join(" + ");
  return { formula: `${left} ~ ${terms}${letters.has("1") ? "" : " - 1"}`, letters };
}

/** @param {string} text As a textbook writes it. */
const plainly = (text) => text.replace(/^I\((.*)\)$/s, "$1").replace(/^log\(/, "ln(");

/**
 * The terms that a term of R's notation stands for, or null if an equation cannot say it.
 * @param {string} text
 * @returns {string[] | null}
 */
function expand(text) {
  const [, base, degree] = /^poly\((.*), *(\d\d?)\)$/s.exec(text) ?? [];
  if (base)
    return Array.from({ length: Number(degree) }, (_, n) => (n ? `${base}^${n + 1}` : base));
  const needsR = (/** @type {{text: string}} */ part) =>
    /^(\.$|\(|(poly|factor|as\.factor|relevel)\s*\()/.test(part.text);
  return splitAt(text, "*").length > 1 || splitAt(text, ":").some(needsR) ? null : [text];
}

/**
 * @param {string} letter
 * @param {string} term
 */
function times(letter, term) {
  if (term === "1") return letter;
  const factors = splitAt(term, ":").map(({ text }) => plainly(text));
  const written = factors.map((text) =>
    splitAt(text, "+-")[0].text === text ? text : `(${text})`,
  );
  return [letter, ...written].join("*").replace(`${letter}*1/`, `${letter}/`);
}

/**
 * A formula in R's notation as an equation, or as it is if an equation cannot say it. Terms keep
 * their letters, and a new term takes the letter of one that went.
 * @param {string} formula
 * @param {Columns} columns
 * @param {Map<string, string>} [letters]
 */
export function asEquation(formula, columns, letters = new Map()) {
  const { response, terms, intercept, onesLast } = formulaParts(formula);
  const expanded = terms.map(({ text, removed }) => (removed ? null : expand(text)));
  if (!response || expanded.includes(null)) return formula;
  const others = [...new Set(expanded.flatMap((texts) => texts ?? []))];
  const all = !intercept ? others : onesLast ? [...others, "1"] : ["1", ...others];
  const freed = [...letters].filter(([term]) => !all.includes(term)).map(([, letter]) => letter);
  const taken = [...letters.values()];
  const products = all.map((term) => {
    const letter = letters.get(term) ?? freed.shift() ?? unusedLetter(taken, columns);
    taken.push(letter);
    return times(letter, term);
  });
  return `${plainly(response)} = ${products.join(" + ")}`;
}

/**
 * A formula in R's notation; empty for an equation that is no plain sum.
 * @param {string} formula
 * @param {Columns} columns
 */
export const inRNotation = (formula, columns) =>
  isEquation(formula) ? (readSum(formula, columns)?.formula ?? "") : formula;

/**
 * Make an edit that is written for R's notation in a formula of either notation.
 * @param {string} formula
 * @param {Columns} columns
 * @param {(formula: string) => string} change
 */
export function editTerms(formula, columns, change) {
  if (!isEquation(formula)) return change(formula);
  const sum = readSum(formula, columns);
  const changed = sum && change(sum.formula);
  return changed && changed !== sum.formula ? asEquation(changed, columns, sum.letters) : formula;
}
