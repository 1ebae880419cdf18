/** The functions of a column that the model's menus offer. */

/** @typedef {[label: string, write: (quoted: string) => string]} Shape */

/** @type {Shape[]} Offered for the response, and for a predictor. */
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

/** @type {Shape[]} Offered for a predictor. */
export const SHAPES = [
  ["Straight line", (x) => x],
  ["Quadratic", (x) => `poly(${x}, 2)`],
  ["Cubic", (x) => `poly(${x}, 3)`],
  ...TRANSFORMS.slice(1),
  ["Categories", (x) => `factor(${x})`],
];
