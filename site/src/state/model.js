/** The model as the controls see it. The formula is its one source: a change writes a new one. */

import { computed, signal } from "@preact/signals";
import { doc, edit } from "./document.js";
import { reply } from "./fitting.js";

/** @typedef {{text: string, column: string | null}} Piece */
/**
 * @typedef {object} Controls
 * @property {string} formula
 * @property {Piece} response
 * @property {Piece[]} terms
 * @property {boolean} intercept
 * @property {boolean} ones_last
 * @property {string[]} predictors
 * @property {Record<string, string[]>} levels
 */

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

/**
 * A value that is replaced only when its content changes, so that a refit redraws no control.
 * @template T
 * @param {() => T} read
 * @returns {import("@preact/signals").ReadonlySignal<T>}
 */
function byContent(read) {
  const text = computed(() => JSON.stringify(read()));
  return computed(() => JSON.parse(text.value));
}

/** What the controls last wrote, which holds until Python has read it back. */
const written = signal(/** @type {Controls | null} */ (null));

export const formula = computed(() => doc.value.model);
export const columns = byContent(() => reply.value?.columns ?? []);
export const controls = byContent(() => {
  const read = /** @type {Controls} */ (reply.value?.controls ?? NOTHING);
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
  written.value = { ...next, formula: model };
  setFormula(model);
}

/**
 * @param {string} model
 * @param {string} [merge]
 */
export const setFormula = (model, merge) => edit((now) => ({ ...now, model }), { merge });

/** @param {string} text A piece of a formula, to be read without its backticks and I(). */
export const displayText = (text) => text.replace(/^I\((.*)\)$/, "$1").replaceAll("`", "");

/** @typedef {[label: string, write: (quoted: string) => string]} Shape */

/** @type {Shape[]} What can be made of a response, and of a predictor. */
export const TRANSFORMS = [
  ["As it is", (x) => x],
  ["Natural logarithm", (x) => `log(${x})`],
  ["Base-10 logarithm", (x) => `log10(${x})`],
  ["Square root", (x) => `sqrt(${x})`],
  ["Reciprocal", (x) => `I(1/${x})`],
  ["Square", (x) => `${x}^2`],
  ["Exponential", (x) => `exp(${x})`],
  ["Sine", (x) => `sin(${x})`],
  ["Cosine", (x) => `cos(${x})`],
];

/** @type {Shape[]} */
export const SHAPES = [
  ["Straight line", (x) => x],
  ["Quadratic", (x) => `poly(${x}, 2)`],
  ["Cubic", (x) => `poly(${x}, 3)`],
  ...TRANSFORMS.slice(1),
  ["Categories", (x) => `factor(${x})`],
];
