import assert from "node:assert/strict";
import test from "node:test";
import * as edits from "../src/document/edits.js";
import { columnsNamed, LARGE_TABLE, small } from "./documents.js";

const pin = (model, weights = null) => ({ model, weights, baselines: {} });

test("a block that overhangs the table adds rows and columns", () => {
  const { table } = edits.setCells(small(), 3, 1, [["a", "b"], ["c"]]);
  assert.deepEqual(table.columns, columnsNamed("H", "W", "x2"));
  assert.deepEqual(table.rows.slice(1), [
    ["155", "57", ""],
    ["163", "a", "b"],
    ["", "c", ""],
  ]);
});

test("an edit that changes nothing returns the same document, and so is no undo step", () => {
  const document = small();
  assert.equal(edits.setCells(document, 2, 0, [["155", "57"]]), document);
  assert.equal(edits.renameColumn(document, 0, "H"), document);
});

test("a row of a large source is written out before its cells are set", () => {
  const document = small({ table: LARGE_TABLE });
  assert.throws(() => edits.setCells(document, 1, 0, [["9"]]), /Row 1 has not been written out/);
  const { table } = edits.setCells(edits.replaceRows(document, 1, [["7", "8"]]), 1, 0, [["9"]]);
  assert.deepEqual(table.rows.slice(0, 2), [["9", "8"], { from: 1, to: 10 }]);
});

test("exclusions follow their rows", () => {
  const document = small({ excluded: [1, 3] });
  assert.deepEqual(edits.insertRows(document, 3, 2).excluded, [1, 5]);
  assert.deepEqual(edits.deleteRows(document, 2).excluded, [1, 2]);
  assert.deepEqual(edits.deleteRows(document, 1, 2).excluded, [1]);
});

test("the first row of a range decides whether it is excluded or restored", () => {
  const document = small({ excluded: [2] });
  assert.deepEqual(edits.setExcluded(document, [1, 2, 3], true).excluded, [1, 2, 3]);
  assert.deepEqual(edits.setExcluded(document, [2, 3], false).excluded, []);
});

test("an inserted column gets a name that is free", () => {
  const document = small({ table: { columns: columnsNamed("x2", "y"), rows: [["1", "2"]] } });
  assert.deepEqual(edits.insertColumn(document, 1).table, {
    columns: columnsNamed("x2", "x3", "y"),
    rows: [["1", "", "2"]],
  });
});

test("a new name reaches the model, weights, baselines, predictions and pins", () => {
  const uses = (name, quoted) => ({
    model: `W ~ log(${quoted})`,
    weights: name,
    baselines: { [name]: "147" },
    predictions: [{ [name]: "170" }],
    pinned: [pin(`W ~ ${quoted} - 1`, name)],
  });
  const table = { ...small().table, columns: columnsNamed("body height", "W") };
  assert.deepEqual(
    edits.renameColumn(small(uses("H", "H")), 0, "body height"),
    small({ ...uses("body height", "`body height`"), table }),
  );
});

test("a deleted column takes its terms from the model and from each pin", () => {
  const document = small({
    predictions: [{ H: "170" }],
    pinned: [pin("W ~ h"), pin("W ~ 1", "H")],
  });
  assert.deepEqual(
    edits.deleteColumn(document, 0),
    small({
      table: { columns: columnsNamed("W"), rows: [["51"], ["57"], ["58"]] },
      model: "W ~ 1",
      predictions: [{}],
      pinned: [pin("W ~ 1"), pin("W ~ 1")],
    }),
  );
  assert.equal(edits.deleteColumn(small({ model: "W ~ ." }), 0).model, "W ~ .");
});

test("vouched and hidden rows keep their places when rows come and go", () => {
  const rows = [["a"], ["b"], ["c"], ["d"]];
  const start = {
    ...small(),
    excluded: [],
    table: { columns: [{ name: "x" }], rows, hidden: [2, 4] },
  };
  const vouched = edits.setExcluded(start, [3, 4], false, [4]);
  const moved = edits.insertRows(edits.deleteRows(vouched, 2), 1, 2);
  assert.deepEqual([moved.included, moved.table.hidden], [[5], [5]]);
  assert.deepEqual(edits.setExcluded(moved, [5], true).included, []);
});

test("a new name reaches settings that spell the old one in another case", () => {
  const renamed = edits.renameColumn(small({ weights: "h", predictions: [{ h: "1" }] }), 0, "t");
  assert.deepEqual([renamed.weights, renamed.predictions], ["t", [{ t: "1" }]]);
});
