import assert from "node:assert/strict";
import test from "node:test";
import { newDraft } from "../src/document/draft.js";
import { describeDraft, fromStored, largeFiles, toStored } from "../src/document/draft-record.js";
import * as edits from "../src/document/edits.js";
import { applyChange, EMPTY_HISTORY } from "../src/document/history.js";
import { columnsNamed, LARGE_TABLE, small } from "./documents.js";

const opened = (document) =>
  applyChange(EMPTY_HISTORY, { kind: "open", draft: newDraft("id", "#a", { document }, document) });
const edited = (history, update) =>
  applyChange(history, { kind: "edit", document: update(history.present.work.document) });
const throughJson = (value) => JSON.parse(JSON.stringify(value));

const wide = () =>
  small({
    table: {
      columns: columnsNamed(..."HWabcdefghijklmnopqr"),
      rows: Array.from({ length: 5000 }, (_, row) => Array(20).fill(String(row))),
    },
  });

test("a draft comes back whole, with its steps, after any run of edits and undos", () => {
  let seed = 7;
  const roll = (count) => {
    seed = (seed * 48271) % (2 ** 31 - 1);
    return seed % count;
  };
  const updates = [
    (document, row) => edits.setCells(document, row, roll(2), [[String(roll(99))]]),
    (document, row) => edits.insertRows(document, row, 1 + roll(2)),
    (document, row) => edits.deleteRows(document, row),
    (document, row) => edits.setExcluded(document, [row], roll(2) === 0, [row]),
    (document) => edits.insertColumn(document, roll(2)),
    (document) => ({ ...document, model: `W ~ H^${roll(9)}`, view: { page: roll(9) } }),
  ];
  let history = opened(small());
  for (let step = 0; step < 150; step++) {
    const update = updates[roll(updates.length + 2)];
    history = update
      ? edited(history, (now) => update(now, 1 + roll(now.table.rows.length || 1)))
      : applyChange(history, { kind: roll(3) ? "undo" : "redo" });
    const { present } = history;
    assert.deepEqual(throughJson(fromStored(throughJson(toStored(present)))), throughJson(present));
  }
});

test("a step of a long table holds only the row that it changed", () => {
  let history = opened(wide());
  for (let row = 1; row <= 100; row++) {
    history = edited(history, (now) => edits.setCells(now, 40 * row, 1, [["edited"]]));
  }
  const sizes = toStored(history.present).past.map(({ parts }) => parts.table.rows.length);
  assert.deepEqual(sizes, Array(100).fill(1));
});

test("of steps that change every row, only the latest are stored", () => {
  let history = opened(wide());
  for (let count = 0; count < 5; count++)
    history = edited(history, (now) => edits.insertColumn(now, 0));
  const { past } = fromStored(toStored(history.present));
  assert.deepEqual(past, history.present.past.slice(-1));
});

test("a large file is needed for as long as any step has its table", () => {
  const replaced = edited(opened(small({ table: LARGE_TABLE })), () => small());
  assert.deepEqual(largeFiles(replaced.present), ["file"]);
  assert.deepEqual(largeFiles(opened(small()).present), []);
});

test("a draft is named by its title, lesson, problem, file or columns", () => {
  const title = (parts, origin) =>
    describeDraft(newDraft("id", "", { document: small(parts), origin })).title;
  assert.equal(title({ title: "Lab 1", lesson: { title: "Lines" } }), "Lab 1");
  assert.equal(title({ lesson: { title: "Lines" } }), "Lines");
  assert.equal(title({ working: { seed: 42 } }), "Practice problem 42");
  assert.equal(title({ lesson: { title: {} } }, { name: "marks.csv" }), "marks.csv");
  assert.deepEqual(describeDraft(opened(small()).present), {
    title: "Table of H, W",
    detail: "3 rows · W ~ H",
  });
});
