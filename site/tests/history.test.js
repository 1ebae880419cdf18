import assert from "node:assert/strict";
import test from "node:test";
import { applyChange, EMPTY_HISTORY } from "../src/document/history.js";
import { small } from "./documents.js";

const documentOf = (history) => history.present.work.document;

/** The history after opening a table and making these changes, which may depend on the document. */
const after = (...changes) =>
  [open("first"), ...changes].reduce(
    (history, change) => applyChange(history, change.call?.(null, documentOf(history)) ?? change),
    EMPTY_HISTORY,
  );

const open = (title) => ({ kind: "open", work: { document: small({ title }), credit: title } });
const edit = (parts, undoGroup) => (document) => ({
  kind: "edit",
  document: { ...document, ...parts },
  undoGroup,
});
const tab = (name) => ({ kind: "view", patch: { tab: name } });
const answer = { kind: "answer", patch: { "answer.1.1": "7" } };
const [undo, redo] = [{ kind: "undo" }, { kind: "redo" }];
const [a, b] = [edit({ model: "a" }), edit({ model: "b" })];

test("undo and redo move one edit at a time", () => {
  assert.equal(documentOf(after(a, b, undo)).model, "a");
  assert.equal(documentOf(after(a, b, undo, undo)).model, "W ~ H");
  assert.equal(documentOf(after(a, b, undo, undo, redo)).model, "a");
});

test("a change that does nothing returns the same history", () => {
  const history = after();
  for (const change of [undo, redo, { kind: "edit", document: documentOf(history) }]) {
    assert.equal(applyChange(history, change), history);
  }
});

test("an edit ends what could be redone, and a change of view does not", () => {
  assert.equal(documentOf(after(a, undo, b, redo)).model, "b");
  assert.equal(documentOf(after(a, undo, tab("code"), redo)).model, "a");
});

test("edits of one group share a step until another step comes between", () => {
  const typed = (model) => edit({ model }, "formula");
  const steps = (...changes) => after(typed("y"), ...changes, typed("y ~")).past.length;
  assert.equal(steps(), 1);
  assert.equal(steps(tab("code"), answer), 1);
  assert.equal(steps(undo, redo), 2);
  assert.equal(steps(edit({ title: "t" }, "title")), 3);
  assert.equal(steps(open("second")), 3);
});

test("undo keeps the view and the answers, unless the step changed the view", () => {
  const kept = documentOf(after(a, tab("code"), answer, undo));
  assert.deepEqual([kept.model, kept.view], ["W ~ H", { tab: "code", "answer.1.1": "7" }]);
  const withView = edit({ model: "a", view: { tab: "compare" } });
  assert.deepEqual(documentOf(after(withView, undo)).view, { tab: "steps" });
  assert.deepEqual(documentOf(after(withView, undo, redo)).view, { tab: "compare" });
});

test("undoing an opening brings back the earlier work whole", () => {
  const earlier = [a, answer, tab("code")];
  assert.deepEqual(after(...earlier, open("second"), undo).present, after(...earlier).present);
});

test("an opening's id outlasts edits, and is never given to another", () => {
  const id = (...changes) => after(...changes).present.openingId;
  assert.equal(id(a, answer, undo), id());
  const second = open("second");
  assert.equal(new Set([id(), id(second), id(second, undo, second)]).size, 3);
});

test("edits and answers are work, and looking is not", () => {
  const hasWork = (...changes) => after(...changes).present.hasWork;
  assert.deepEqual([hasWork(), hasWork(tab("code"))], [false, false]);
  assert.deepEqual([hasWork(a), hasWork(answer), hasWork(a, undo)], [true, true, true]);
  assert.deepEqual([hasWork(a, open("second")), hasWork(a, open("second"), undo)], [false, true]);
});

test("the last 200 steps are kept", () => {
  const edits = Array.from({ length: 250 }, (_, index) => edit({ model: String(index + 1) }));
  assert.equal(documentOf(after(...edits, ...edits.map(() => undo))).model, "50");
});
