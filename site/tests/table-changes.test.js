import assert from "node:assert/strict";
import test from "node:test";
import * as edits from "../src/document/edits.js";
import { tableChanges, withTableChanges } from "../src/document/table-changes.js";
import { LARGE_TABLE, small } from "./documents.js";

const hosted = {
  columns: ["H", "W", "note"].map((name, base) => ({ name, base })),
  rows: Array.from({ length: 100 }, (_, row) => [String(row % 40), String(row % 8), ""]),
};
const document = small({ table: hosted });
const cellsOf = ({ columns, rows }) => [columns.map(({ name }) => name), ...rows];

test("the same table needs no changes", () => {
  assert.equal(tableChanges(structuredClone(hosted), hosted), undefined);
});

test("a deleted row and an edited cell make a few runs", () => {
  const { table } = edits.setCells(edits.deleteRows(document, 3), 10, 1, [["new"]]);
  assert.deepEqual(tableChanges(table, hosted).rows, [
    { from: 0, to: 2 },
    { from: 3, to: 10 },
    ["10", "new", ""],
    { from: 11, to: 100 },
  ]);
});

for (const [what, update] of Object.entries({
  "a renamed column": (now) => edits.renameColumn(now, 0, "height"),
  "a new column with a value": (now) => edits.setCells(edits.insertColumn(now, 0), 5, 0, [["1"]]),
  "new rows": (now) => edits.insertRows(now, 1, 3),
  "no rows": (now) => edits.deleteRows(now, 1, 100),
})) {
  test(`a table with ${what} is made again from its changes`, () => {
    const { table } = update(document);
    const changes = JSON.parse(JSON.stringify(tableChanges(table, hosted)));
    assert.deepEqual(cellsOf(withTableChanges(hosted, changes)), cellsOf(table));
  });
}

test("a large table's changes are its own runs, of the hosted file", () => {
  const large = { ...LARGE_TABLE, source: "hosted", rows: [{ from: 0, to: 30 }] };
  const made = withTableChanges(large, tableChanges(LARGE_TABLE, large));
  assert.deepEqual(made, { ...LARGE_TABLE, source: "hosted" });
});

test("changes that do not fit the hosted table are refused", () => {
  const changes = tableChanges(edits.deleteRows(document, 3).table, hosted);
  const shorter = { ...hosted, rows: hosted.rows.slice(1) };
  assert.throws(() => withTableChanges(shorter, changes), /has changed since/);
  for (const rows of [[{ from: 0, to: 101 }], Array(4000).fill({ from: 0, to: 100 })]) {
    assert.throws(() => withTableChanges(hosted, { ...changes, rows }), /no longer fit/);
  }
});
