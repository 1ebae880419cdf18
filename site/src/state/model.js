/** The formula, taken apart by Python for the controls. A control changes it by writing a new one. */

import { computed } from "@preact/signals";
import { doc, edit } from "./document.js";
import { reply } from "./reply.js";
import { computedByContent, createState } from "./signals.js";

/** @import {Controls} from "../python.js" */

/** @type {Controls} */
const NOTHING = {
  formula: "",
  response: { text: "", column: null },
  terms: [],
  intercept: true,
  ones_last: false,
  predictors: [],
  levels: {},
};

/** What the controls last wrote. It stands in for Python's reading of that formula until it comes. */
const [written, setWritten] = createState(/** @type {Controls | null} */ (null));

export const formula = computed(() => doc.value.model);
export const columns = computedByContent(() => reply.value?.columns ?? []);
export const controls = computedByContent(() => {
  const read = reply.value?.controls ?? NOTHING;
  const pending = read.formula !== formula.value && written.value?.formula === formula.value;
  return pending && written.value ? written.value : read;
});

/** @param {Partial<Controls>} patch */
export function changeModel(patch) {
  const next = { ...controls.peek(), ...patch };
  const texts = [...new Set(next.terms.map(({ text }) => text))];
  const ones = next.ones_last ? " + 1" : "";
  const right = texts.length ? texts.join(" + ") + (next.intercept ? ones : " - 1") : "1";
  const model = `${next.response.text} ~ ${right}`;
  setWritten({ ...next, formula: model });
  setFormula(model);
}

/**
 * @param {string} model
 * @param {string} [undoGroup]
 */
export const setFormula = (model, undoGroup) => edit((now) => ({ ...now, model }), { undoGroup });
