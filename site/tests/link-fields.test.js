import assert from "node:assert/strict";
import test from "node:test";
import { documentFields, parseFragment, withLookOf } from "../src/document/link-fields.js";

const partsOf = (fragment) => documentFields(parseFragment(fragment));

test("a plus is a plus, unless the link was encoded like a form", () => {
  assert.deepEqual(partsOf("#model=W~H+1&title=a+b"), { model: "W~H+1", title: "a+b" });
  assert.deepEqual(partsOf("#model=W+%7E+H+%2B+1&title=a+b"), { model: "W ~ H + 1", title: "a b" });
});

test("a prediction is split only at a comma that a name follows", () => {
  assert.deepEqual(partsOf("#predict=H=1,7,sex=F&predict=H=2").predictions, [
    { H: "1,7", sex: "F" },
    { H: "2" },
  ]);
  assert.throws(() => partsOf("#predict=170"), /“170” lacks a name/);
});

test("practice is a mode beside a table, and a seed without one", () => {
  assert.deepEqual(partsOf("#example=start&practice"), { practice: {} });
  assert.deepEqual(partsOf("#practice=42"), {});
});

test("empty and unknown fields set nothing", () => {
  assert.deepEqual(partsOf("#model=&predict=&level=2"), {});
});

test("a link takes another's panels, lock and theme, and keeps its own content", () => {
  assert.equal(withLookOf("#embed=1&data=x%0A1&theme=dark", "#example=curve"), "#data=x%0A1");
  assert.equal(withLookOf("", "#practice=4&embed=1&locked=1"), "#embed=1&locked=1");
  assert.equal(withLookOf("#embed=1", ""), "");
});
