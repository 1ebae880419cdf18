import assert from "node:assert/strict";
import test from "node:test";
import { displayText, renameInFormula } from "../src/document/formula.js";
import { columnsNamed } from "./documents.js";

for (const [what, formula, old, name, expected] of [
  ["each whole name", "y~x+ x2:x", "x", "t", "y~t+ x2:t"],
  ["a name in another case", "y ~ X", "x", "t", "y ~ t"],
  ["a name under a superscript", "y ~ x²", "x", "t", "y ~ t²"],
  ["a quoted name", "y ~ `a b` + a", "a b", "c", "y ~ c + a"],
  ["a name that needs quoting", "y ~ x", "x", "2 a\\b", "y ~ `2 a\\\\b`"],
  ["a formula that is unfinished", "y ~ log(x +", "x", "t", "y ~ log(t +"],
  ["no function", "y ~ log (log)", "log", "t", "y ~ log (t)"],
  ["no exponent", "y ~ I(1e3*e3)", "e3", "t", "y ~ I(1e3*t)"],
  ["no string", 'y ~ relevel(g, "g")', "g", "t", 'y ~ relevel(t, "g")'],
  ["no setting", "y ~ poly(T, 2, raw = T)", "T", "t", "y ~ poly(t, 2, raw = T)"],
  ["no keyword", "y ~ poly(degree, degree = 2)", "degree", "t", "y ~ poly(t, degree = 2)"],
  ["no dot", "y ~ . + `.`", ".", "t", "y ~ . + t"],
]) {
  test(`renaming changes ${what}`, () => {
    assert.equal(renameInFormula(formula, old, name, columnsNamed("y", old)), expected);
  });
}

test("of two columns that differ only in case, one is renamed", () => {
  assert.equal(renameInFormula("X ~ x", "x", "t", columnsNamed("X", "x")), "X ~ t");
});

test("a menu shows a term without backticks or I()", () => {
  assert.equal(displayText("I(1/`a b`)"), "1/a b");
  assert.equal(displayText("log(`a b`):c"), "log(a b):c");
});
