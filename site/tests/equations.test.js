import assert from "node:assert/strict";
import test from "node:test";
import { asEquation, editTerms, inRNotation } from "../src/document/equations.js";
import { renameInFormula } from "../src/document/formula.js";
import { formulaParts, writeFormula } from "../src/document/formula-parts.js";
import { withoutColumn, withResponse } from "../src/document/model-edits.js";
import { usualModels } from "../src/model/usual-models.js";
import { columnsNamed } from "./documents.js";

const COLUMNS = columnsNamed("y", "x", "z", "g", "C");

for (const [equation, expected] of [
  ["y = m*x + b", "y ~ x + 1"],
  ["c*x + d = y", "y ~ x + 1"],
  ["ln(y) = a*x^2 + b*x*g", "ln(y) ~ x^2 + x:g - 1"],
  ["y = a + b/x + 2*c*z", "y ~ 1 + I(1/x) + I(2*z)"],
  ["y = m*(x - 1)", "y ~ I(x - 1) - 1"],
  ["y = 3 + k*x", ""],
  ["y = a - b*x", ""],
  ["y = a*x + b*x", ""],
  ["y = a*x + a", ""],
  ["y = a*exp(k*x)", ""],
  ["y = x/a + b", ""],
  ["x^2 + y^2 = a*x + b*y + c", ""],
  ["a*x + b*y = 1", ""],
]) {
  test(`${equation} in R's notation`, () => assert.equal(inRNotation(equation, COLUMNS), expected));
}

for (const [formula, expected] of [
  ["y ~ x", "y = c1 + c2*x"],
  ["log(y) ~ poly(x, 2) + x:g + 1", "ln(y) = c1*x + c2*x^2 + c3*x*g + c4"],
  ["I(1/y) ~ I(1/x) + I(x - z) - 1", "1/y = c1/x + c2*(x - z)"],
  ["y ~ I(-x) - 1", "y = c1*(-x)"],
  ["y ~ factor(x)", "y ~ factor(x)"],
  ["y ~ . - z", "y ~ . - z"],
]) {
  test(`${formula} as an equation`, () => assert.equal(asEquation(formula, COLUMNS), expected));
}

test("terms keep their letters through an edit", () => {
  const change = (equation, patch) =>
    editTerms(equation, COLUMNS, (text) => writeFormula({ ...formulaParts(text), ...patch }));
  const terms = (...texts) => ({ terms: texts.map((text) => ({ text })) });
  assert.equal(change("y = m*x + b", { onesLast: false }), "y = b + m*x");
  assert.equal(change("y = m*x + b", { intercept: false }), "y = m*x");
  assert.equal(change("y = m*x + b", terms("log(x)")), "y = m*ln(x) + b");
  assert.equal(change("y = a + b*x", terms("x", "z")), "y = a + b*x + d*z");
  assert.equal(change("y = β0 + β1*x", terms("x", "z")), "y = β0 + β1*x + β2*z");
  const swapped = editTerms("y = m*x + b", COLUMNS, (text) => withResponse(text, "x", COLUMNS));
  assert.equal(swapped, "x = m*y + b");
});

test("a deleted column takes its terms, and never turns into an unknown", () => {
  assert.equal(withoutColumn("y = a*x + b*z + c", "x", COLUMNS), "y = b*z + c");
  assert.equal(withoutColumn("y = a*x + c", "C", COLUMNS), "y = a*x + c");
  assert.equal(withoutColumn("y = a*x + c", "y", COLUMNS), "`y` = a*x + c");
  assert.equal(withoutColumn("y = a*exp(k*x)", "x", COLUMNS), "y = a*exp(k*`x`)");
});

test("a column that is renamed to an unknown's letter does not take its place", () => {
  assert.equal(renameInFormula("y = m*x + b", "x", "b", COLUMNS), "y = m*b + a");
  assert.equal(renameInFormula("y = m*x + b", "z", "m", COLUMNS), "y = a*x + b");
  assert.equal(renameInFormula("ln(x) + y = c*C", "y", "t", COLUMNS), "ln(x) + t = c*C");
});

test("the menu of shapes knows the present one in any letters and notation", () => {
  const present = (formula) => usualModels("y", "x", formula, COLUMNS).present?.label;
  assert.equal(present("y ~ x"), "Line");
  assert.equal(present("y = b + m*x"), "Line");
  assert.equal(present("y ~ poly(x, 4)"), "Polynomial of degree 4");
  assert.equal(present("y = A*exp(r*x)"), "Exponential");
  assert.equal(present("y = a + b*ln(x)"), "Logarithm");
  assert.equal(present("y = 3 + k*x"), undefined);
  const crowded = usualModels("a", "k", "", columnsNamed("a", "k")).offered;
  assert.equal(crowded.find(({ label }) => label === "Exponential").formula, "a = a1*exp(k1*k)");
});
