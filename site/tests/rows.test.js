import assert from "node:assert/strict";
import test from "node:test";
import { fromSource, rowCount, sliceRows, spliceRows } from "../src/document/rows.js";
import { LARGE_TABLE, small } from "./documents.js";

/** One item for each row: its cells, or its index in the source. */
const expand = (rows) =>
  rows.flatMap((row) =>
    Array.isArray(row) ? [row] : Array.from({ length: row.to - row.from }, (_, i) => row.from + i),
  );

test("a run counts as its rows", () => {
  assert.equal(rowCount(small().table), 3);
  assert.equal(rowCount(LARGE_TABLE), 21);
});

test("a slice cuts the runs at its ends", () => {
  assert.deepEqual(sliceRows(LARGE_TABLE, 8, 13), [
    { from: 8, to: 10 },
    ["1", "2"],
    { from: 20, to: 22 },
  ]);
});

test("every slice and splice of runs agrees with that of a plain array", () => {
  const plain = expand(LARGE_TABLE.rows);
  for (let start = 0; start <= plain.length; start++) {
    for (let end = start; end <= plain.length + 1; end++) {
      assert.deepEqual(expand(sliceRows(LARGE_TABLE, start, end)), plain.slice(start, end));
      const { rows } = spliceRows(LARGE_TABLE, start, end - start, [["a", "b"]]);
      assert.deepEqual(expand(rows), plain.toSpliced(start, end - start, ["a", "b"]));
    }
  }
});

test("a row of the source is laid out in the table's columns", () => {
  const columns = [{ name: "c", base: 2 }, { name: "added" }, { name: "a", base: 0 }];
  assert.deepEqual(fromSource({ columns }, ["1", "2", "3"]), ["3", "", "1"]);
});
