import assert from "node:assert/strict";
import test from "node:test";
import { formulaParts, writeFormula } from "../src/document/formula-parts.js";
import { pinModel, setBaseline, withoutColumn, withResponse } from "../src/document/model-edits.js";
import { columnsNamed, small } from "./documents.js";

const COLUMNS = columnsNamed("y", "x", "z", "g", "a+b");

for (const [formula, name, expected] of [
  ["log(y) ~ poly(x,2) + g - 1", "g", "log(y) ~ poly(x,2) - 1"],
  ["log(y) ~ poly(x,2) + g - 1", "x", "log(y) ~ g - 1"],
  ["log(y)~poly(x,2)+g", "z", "log(y)~poly(x,2)+g"],
  ["y ~ x*z*g", "z", "y ~ x*g"],
  ["y ~ x + z + x:z + 1", "x", "y ~ z + 1"],
  ["y ~ g*x:z", "x", "y ~ g"],
  ["y ~ (x + z):g", "x", "y ~ z:g"],
  ["y ~ (x + z + `a+b`)×g", "x", "y ~ (z + `a+b`)*g"],
  ["y ~ . − z", "z", "y ~ ."],
  ["y ~ 0 + X^-1 + z", "x", "y ~ 0 + z"],
  ["y ~ I(x/z + 1) + `a+b`", "z", "y ~ `a+b`"],
  ["y ~ x - 1", "x", "y ~ 1"],
  ["y ~ x", "y", "y ~ x"],
  ["y ~ z + log(x", "x", "y ~ z"],
  ["", "x", ""],
]) {
  test(`${formula} without ${name} is ${expected}`, () => {
    assert.equal(withoutColumn(formula, name, COLUMNS), expected);
  });
}

for (const [formula, expected] of [
  ["y ~ x*g", "x ~ y*g"],
  ["y ~ x + g + x:g - 1", "x ~ y + g + y:g - 1"],
  ["log(y) ~ x + x^2", "x ~ y"],
  ["y ~ factor(x) + I(x/z)", "x ~ y + I(y/z)"],
  ["y ~ .", "x ~ ."],
  ["gone ~ x*z", "x ~ z"],
  ["", "x ~ 1"],
]) {
  test(`${formula}, predicting x, is ${expected}`, () => {
    assert.equal(withResponse(formula, "x", COLUMNS), expected);
  });
}

for (const [formula, intercept, onesLast, rewritten = formula] of [
  ["y ~ x*g", true, false],
  ["y ~ . - z + 1", true, true],
  ["y ~ 1 + x", true, false, "y ~ x"],
  ["y ~ -1 + x", false, false, "y ~ x - 1"],
  ["y ∼ x + 0", false, false, "y ~ x - 1"],
  ["y ~ x - 1 + 1", true, true, "y ~ x + 1"],
  ["y - z ~ I(x - 1) + 1e-1:x", true, false],
  ["y ~", true, false, "y ~ 1"],
]) {
  test(`the parts of ${formula}`, () => {
    const parts = formulaParts(formula);
    assert.deepEqual([parts.intercept, parts.onesLast], [intercept, onesLast]);
    assert.equal(writeFormula(parts), rewritten);
  });
}

test("a baseline from the menu takes the place of one in the formula", () => {
  const document = small({ model: 'W ~ relevel(factor(H), ref = "1,2")', baselines: { h: "1" } });
  const { model, baselines } = setBaseline(document, "H", "155");
  assert.deepEqual([model, baselines], ["W ~ factor(H)", { H: "155" }]);
});

test("a model is pinned once", () => {
  const pinned = pinModel(small(), "W ~ H");
  assert.equal(pinModel(pinned, "W ~ H"), pinned);
  assert.equal(pinModel({ ...pinned, weights: "H" }, "W ~ H").pinned.length, 2);
});
