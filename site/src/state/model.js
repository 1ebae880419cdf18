/** The document's model as the controls show it, and the edits that they make to its formula. */

import { computed } from "@preact/signals";
import { columnsIn, quote } from "../document/formula.js";
import { formulaParts, writeFormula } from "../document/formula-parts.js";
import { doc, edit } from "./document.js";
import { reply } from "./reply.js";
import { tableColumns } from "./selection.js";
import { computedByContent } from "./signals.js";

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

/** The formula that is fitted: the document's, or Python's default if that is blank. */
export const fittedFormula = computed(() =>
  formula.value.trim() ? formula.value : (reading.value?.formula ?? ""),
);

const lastRead = computedByContent(() => {
  const { predictors = [], levels = {} } = reply.value?.controls ?? {};
  return { predictors, levels };
});

/** The terms are as written until Python has expanded them, as it does `a*b` and the dot. */
export const controls = computedByContent(() => {
  const parts = formulaParts(fittedFormula.value);
  const all = tableColumns.value;
  /** @type {(term: Term) => Piece} */
  const piece = (term) => {
    const used = columnsIn(term.text, all);
    return { ...term, column: used.length === 1 ? used[0] : null };
  };
  /** @type {Piece[]} */
  const terms = reading.value?.terms ?? parts.terms.map(piece);
  const named = terms.flatMap(({ text, removed }) => (removed ? [] : columnsIn(text, all)));
  // A half-typed name leaves the fields for a prediction where they were.
  const before = lastRead.value.predictors.filter((name) => all.some((c) => c.name === name));
  const isMean = /~\s*1\s*$/.test(fittedFormula.value);
  return {
    ...parts,
    isMean,
    response: reading.value?.response ?? piece({ text: parts.response }),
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
 * Change some parts of the document's formula, and leave the others as they are written.
 * @param {Partial<FormulaParts>} patch
 */
export function changeModel(patch) {
  const parts = { ...formulaParts(fittedFormula.peek()), ...patch };
  if (parts.response) setFormula(writeFormula(parts));
}

/** @param {string} text */
export function addTerm(text) {
  const { terms } = formulaParts(fittedFormula.peek());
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
