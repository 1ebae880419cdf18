/**
 * A formula cut into its response and its terms as they are written, so that it can be edited
 * without waiting for Python. Nothing is checked or expanded here, and any text can be cut.
 */

import { splitAt } from "./formula.js";

/** @typedef {{text: string, removed?: boolean}} Term One that is `removed` follows a minus. */

/**
 * @typedef {object} FormulaParts
 * @property {string} response Empty if the formula has no ~.
 * @property {Term[]} terms
 * @property {boolean} intercept
 * @property {boolean} onesLast Whether the intercept is written after the terms.
 */

/** @param {Term} term */
const isConstant = ({ text }) => text === "0" || text === "1";

/** @param {Term} term */
const isPredictor = (term) => !term.removed && !isConstant(term);

/**
 * @param {string} sum
 * @returns {Term[]}
 */
const summands = (sum) =>
  splitAt(sum, "+-").map(({ text, operators }) => ({
    text,
    removed: operators.replaceAll("+", "").length % 2 === 1,
  }));

/**
 * A sum without the terms that do nothing: a repeat, or a removal before anything is added.
 * @param {Term[]} terms
 */
function writeSum(terms) {
  /** @type {Term[]} */
  const kept = [];
  for (const term of terms) {
    const sinceRemoval = kept.slice(kept.findLastIndex(({ removed }) => removed) + 1);
    const isIdle = term.removed
      ? !kept.some(isPredictor)
      : sinceRemoval.some(({ text }) => text === term.text);
    if (isConstant(term) || !isIdle) kept.push(term);
  }
  const signed = kept.map(({ text, removed }) => `${removed ? "-" : "+"} ${text}`);
  return signed.join(" ").replace(/^\+ /, "");
}

/**
 * The text before the ~ and after it.
 * @param {string} formula
 */
function sides(formula) {
  const pieces = splitAt(formula, "~");
  const [response = "", right = ""] = ["", "~"].map(
    (lead) => pieces.find(({ operators }) => operators.slice(0, 1) === lead)?.text,
  );
  return right || response !== formula.trim() ? [response, right] : ["", ""];
}

/**
 * @param {string} formula
 * @returns {FormulaParts}
 */
export function formulaParts(formula) {
  const [response, right] = sides(formula);
  const all = summands(right);
  const asksForOnes = (/** @type {Term} */ term) =>
    isConstant(term) && (term.text === "1") !== term.removed;
  const last = all.findLast(isConstant);
  const intercept = !last || asksForOnes(last);
  return {
    response,
    terms: all.filter((term) => !isConstant(term)),
    intercept,
    onesLast:
      intercept &&
      all.some(isPredictor) &&
      all.findIndex(asksForOnes) > all.findLastIndex(isPredictor),
  };
}

/**
 * The formula of these parts. With no term left it is the mean, since a model needs one.
 * @param {FormulaParts} parts
 */
export function writeFormula({ response, terms, intercept, onesLast }) {
  if (!terms.some(isPredictor)) return `${response} ~ 1`;
  return `${response} ~ ${writeSum(terms)}${intercept ? (onesLast ? " + 1" : "") : " - 1"}`;
}

/** @typedef {(variable: string) => string | null} Replace Null takes the variable out. */

/**
 * @param {string} text
 * @param {Replace} replace
 * @returns {string | null}
 */
function replaceInSum(text, replace) {
  const before = summands(text);
  const after = before.flatMap((term) => {
    const next = isConstant(term) ? term.text : replaceInProduct(term.text, replace);
    return next === null ? [] : [{ ...term, text: next }];
  });
  if (before.every((term, at) => term.text === after[at]?.text)) return text;
  return after.some(isPredictor) ? writeSum(after) : null;
}

/**
 * Without b, a*b leaves a, and a:b leaves nothing.
 * @param {string} text
 * @param {Replace} replace
 * @returns {string | null}
 */
function replaceInProduct(text, replace) {
  for (const operator of "*:") {
    const before = splitAt(text, operator).map((piece) => piece.text);
    if (before.length < 2) continue;
    const after = before.map((piece) => replaceInProduct(piece, replace));
    if (before.every((piece, at) => piece === after[at])) return text;
    if (operator === ":" && after.includes(null)) return null;
    return [...new Set(after)].filter(Boolean).join(operator) || null;
  }
  const isGroup = text.startsWith("(") && text.endsWith(")") && splitAt(text, "^/").length === 1;
  if (!isGroup) return replace(text);
  const inner = replaceInSum(text.slice(1, -1), replace);
  if (inner === text.slice(1, -1)) return text;
  return inner && (splitAt(inner, "+-*").length > 1 ? `(${inner})` : inner);
}

/**
 * The formula with each variable of its terms, such as `x` or `poly(x, 2)`, replaced or taken out.
 * The rest stays as it was written.
 * @param {string} formula
 * @param {Replace} replace
 * @param {string} [response] In place of the present one.
 */
export function replaceVariables(formula, replace, response) {
  const [left, right] = sides(formula);
  const terms = replaceInSum(right, replace);
  return terms === right && !response ? formula : `${response ?? left} ~ ${terms || "1"}`;
}
