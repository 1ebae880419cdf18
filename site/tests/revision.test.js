import assert from "node:assert/strict";
import test from "node:test";
import { newDraft } from "../src/document/draft.js";
import { withRevision } from "../src/document/revision.js";
import { small } from "./documents.js";

const lesson = (...blocks) => ({ pages: [{ blocks }] });
const [slope, sse] = [{ ask: "The slope?" }, { ask: "The SSE?" }];
const original = small({ title: "Week 1", lesson: lesson(slope, sse) });
const view = { "answer.1.1": "2", "typed.answer.1.2": "6" };
const draftWith = (parts) => ({
  ...newDraft("id", "#src=a.json", { document: { ...original, view, ...parts } }, original),
  past: [{ document: original, viewKeys: ["answer.1.1"] }],
});
const revised = (authors, readers) => withRevision(draftWith(readers), { ...original, ...authors });

test("an unchanged document leaves the draft as it is", () => {
  const draft = draftWith({ model: "H ~ W" });
  assert.equal(withRevision(draft, structuredClone(original)).draft, draft);
});

test("new text reaches the draft and its steps, and answers follow their questions", () => {
  const longer = lesson("A new passage.", slope, sse);
  const { draft, outdated } = revised({ lesson: longer }, { model: "H ~ W" });
  const { document } = draft.work;
  assert.deepEqual([document.lesson, document.model, outdated], [longer, "H ~ W", false]);
  assert.deepEqual(document.view, { "answer.1.2": "2", "typed.answer.1.3": "6" });
  assert.deepEqual(
    [draft.past[0].document.lesson, draft.past[0].viewKeys],
    [longer, ["answer.1.2"]],
  );
});

test("a reworded question keeps its answer, and a removed one's goes to no other", () => {
  const viewAfter = (...blocks) => revised({ lesson: lesson(...blocks) }).draft.work.document.view;
  assert.deepEqual(viewAfter({ ask: "What is the slope?" }, sse), view);
  assert.deepEqual(viewAfter(sse), { "answer.1.1.removed": "2", "typed.answer.1.1": "6" });
});

test("what the reader has changed or closed stays so", () => {
  const authors = { title: "Week 2", lesson: lesson(sse) };
  const { document } = revised(authors, { title: "Mine", lesson: null }).draft.work;
  assert.deepEqual([document.title, document.lesson], ["Mine", null]);
});

test("a new table or model is reported, and not put under the reader's work", () => {
  const { draft, outdated } = revised({ model: "W ~ H - 1" });
  assert.deepEqual([draft.work.document.model, outdated], ["W ~ H", true]);
});
