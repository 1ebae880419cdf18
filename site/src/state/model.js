/** The document's model as the controls show it, and the edits that they make to its formula. */

import { computed } from "@preact/signals";
import { editTerms, inRNotation } from "../document/equations.js";
import { columnsIn, isEquation, quote, splitAt } from "../document/formula.js";
import { formulaParts, writeFormula } from "../document/formula-parts.js";
import { doc, edit } from "./document.js";
import { reply } from "./reply.js";
import { tableColumns } from "./selection.js";
import { computedByContent } from "./signals.js";

/** @import {Document} from "../document/types.js" */
/** @import {FormulaParts, Term} from "../document/formula-parts.js" */
/** @typedef {Term & {column: string | null}} Piece With its column, if it uses exactly one. */

export const formula = computed(() => doc.value.model);

/** The document's columns. One that Python has not read yet passes for numbers. */
export const columns = computedByContent(() => {
  const kinds = new Map(reply.value?.columns?.map(({ name, kind }) => [name, kind]));
  return tableColumns.value.map(({ name }) => ({
    name,
    quoted: quote(name),
    kind: kinds.get(name) ?? "number",
  }));
});

/** Python's reading of the document's formula, or null while it has only read another. */
const reading = computedByContent(() => {
  const { controls, columns: read = [] } = reply.value ?? {};
  const names = tableColumns.value.map(({ name }) => name);
  const sameColumns =
    read.length === names.length && read.every(({ name }, at) => name === names[at]);
  const sameModel = controls?.written === formula.value && controls.weights === doc.value.weights;
  return sameColumns && sameModel ? controls : null;
});

/** The formula that is fitted. Python fills in a blank one, and spells out an equation's mx as m*x. */
export const fittedFormula = computed(() => reading.value?.formula ?? formula.value.trim());

/** The model typeset, as Python last read it. */
export const typesetModel = computedByContent(() => reply.value?.controls?.math ?? null);

const lastRead = computedByContent(() => {
  const { predictors = [], levels = {} } = reply.value?.controls ?? {};
  return { predictors, levels };
});

/** The terms are as written until Python has expanded them, as it does `a*b` and the dot. */
export const controls = computedByContent(() => {
  const [fitted, all] = [fittedFormula.value, tableColumns.value];
  const inR = inRNotation(fitted, all);
  const parts = formulaParts(inR);
  /** @type {(term: Term) => Piece} */
  const piece = (term) => {
    const used = columnsIn(term.text, all);
    return { ...term, column: used.length === 1 ? used[0] : null };
  };
  /** @type {Piece[]} */
  const terms = (!isEquation(fitted) && reading.value?.terms) || parts.terms.map(piece);
  const named = terms.flatMap(({ text, removed }) => (removed ? [] : columnsIn(text, all)));
  // A half-typed name leaves the fields for a prediction where they were.
  const before = lastRead.value.predictors.filter((name) => all.some((c) => c.name === name));
  const isMean = /~\s*1\s*$/.test(inR);
  return {
    ...parts,
    isMean,
    /** Whether the menus can edit it term by term, as they cannot a law or a circle. */
    hasTerms: Boolean(inR) || !fitted,
    response: piece({ text: inR ? parts.response : (splitAt(fitted, "=")[0]?.text ?? "") }),
    terms,
    predictors:
      reading.value?.predictors ?? (named.length || isMean ? [...new Set(named)] : before),
    levels: lastRead.value.levels,
  };
});

/**
 * @param {string} model
 * @param {string} [undoGroup]
 */
export const setFormula = (model, undoGroup) =>
  edit((now) => (now.model === model ? now : { ...now, model }), { undoGroup });

/**
 * Make an edit that is written for R's notation in the document's formula, whichever it has.
 * @param {(formula: string) => string} change
 */
export function editModel(change) {
  const before = fittedFormula.peek();
  const after = editTerms(before, tableColumns.peek(), change);
  if (after !== before) setFormula(after);
}

/**
 * Change some parts of the document's formula, and leave the others as they are written.
 * @param {Partial<FormulaParts>} patch
 */
export const changeModel = (patch) =>
  editModel((before) => {
    const parts = { ...formulaParts(before), ...patch };
    return parts.response ? writeFormula(parts) : before;
  });

/**
 * Edit a document's columns with its equation as Python spells it, so that the x in mx is found.
 * @param {Document} document
 * @param {(document: Document) => Document} change
 * @returns {Document}
 */
export function withSpelledOutModel(document, change) {
  if (!isEquation(document.model) || document.model !== formula.peek()) return change(document);
  const before = { ...document, model: fittedFormula.peek() };
  const after = change(before);
  if (after === before) return document;
  return after.model === before.model ? { ...after, model: document.model } : after;
}

/** @param {string} text */
export function addTerm(text) {
  const { terms } = formulaParts(inRNotation(fittedFormula.peek(), tableColumns.peek()));
  const kept = terms.filter((term) => !(term.removed && term.text === text));
  changeModel({ terms: [...kept, { text }] });
}

/**
 * @param {string} text One of the terms of `controls`.
 * @param {string | null} replacement
 */
export function replaceTerm(text, replacement) {
  const terms = controls.peek().terms.flatMap((term) => {
    if (term.removed || term.text !== text) return [term];
    return replacement === null ? [] : [{ text: replacement, column: null }];
  });
  changeModel({ terms });
}
