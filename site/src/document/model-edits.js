/** Edits of a document's model that need its columns, as pure functions. */

import { editTerms } from "./equations.js";
import {
  columnsIn,
  findColumn,
  inBackticks,
  isEquation,
  quote,
  renameInFormula,
  splitAt,
} from "./formula.js";
import { formulaParts, replaceVariables } from "./formula-parts.js";

/** @import {Column, Document, Model} from "./types.js" */

/**
 * The formula without the terms that use a column. A response that uses it stays, so that the
 * formula is refused until the user chooses another, or types the column again. In an equation
 * it goes in backticks, or it would pass for an unknown.
 * @param {string} formula
 * @param {string} name
 * @param {Column[]} columns
 */
export function withoutColumn(formula, name, columns) {
  const rest = editTerms(formula, columns, (terms) =>
    replaceVariables(terms, (text) => (columnsIn(text, columns).includes(name) ? null : text)),
  );
  return isEquation(rest) ? renameInFormula(rest, name, name, columns, inBackticks(name)) : rest;
}

/**
 * The formula, in R's notation, that predicts another column. Where that was a predictor, in an interaction too, the
 * old response takes its place. Its shape, such as a logarithm, suited it alone, and goes.
 * @param {string} formula
 * @param {string} name
 * @param {Column[]} columns
 */
export function withResponse(formula, name, columns) {
  const [old, ...more] = columnsIn(formulaParts(formula).response, columns);
  /** @param {string} text */
  const trade = (text) => {
    const used = columnsIn(text, columns);
    if (!used.includes(name)) return text;
    if (old === undefined || more.length) return null;
    return used.length > 1 ? renameInFormula(text, name, old, columns) : quote(old);
  };
  return replaceVariables(formula, trade, quote(name));
}

/**
 * Choose a factor's baseline. A `relevel` in the formula would overrule it, and so is taken off.
 * @param {Document} document
 * @param {string} name
 * @param {string} level
 * @returns {Document}
 */
export function setBaseline(document, name, level) {
  const { columns } = document.table;
  const model = replaceVariables(document.model, (text) => {
    const inside = /^relevel\s*\((.*)\)$/s.exec(text)?.[1];
    const isChosen = inside && columnsIn(text, columns).includes(name);
    return isChosen ? (splitAt(inside, ",")[0]?.text ?? text) : text;
  });
  const others = Object.entries(document.baselines).filter(
    ([key]) => findColumn(key, columns) !== name,
  );
  return { ...document, model, baselines: Object.fromEntries([...others, [name, level]]) };
}

/** @param {Partial<Model>} choice */
const modelKey = ({ model = "", weights = null, baselines = {} }) =>
  JSON.stringify([model, weights, Object.entries(baselines).sort()]);

/** @type {(first: Partial<Model>, second: Partial<Model>) => boolean} */
export const isSameModel = (first, second) => modelKey(first) === modelKey(second);

/** As many as there are series colours. */
export const MOST_PINNED = 5;

/**
 * Pin a formula with the document's weights and baselines, unless it is pinned or there is no room.
 * @param {Document} document
 * @param {string} model
 * @returns {Document}
 */
export function pinModel(document, model) {
  const { pinned, weights, baselines } = document;
  const pin = { model, weights, baselines };
  const needless = pinned.length >= MOST_PINNED || pinned.some((other) => isSameModel(other, pin));
  return needless ? document : { ...document, pinned: [...pinned, pin] };
}
