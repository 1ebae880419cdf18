import assert from "node:assert/strict";
import test from "node:test";
import { differsFromOriginal, isWorthKeeping, newDraft } from "../src/document/draft.js";
import { applyChange, EMPTY_HISTORY, hasStep } from "../src/document/history.js";
import { small } from "./documents.js";

const documentOf = (history) => history.present.work.document;

/** The history after opening a table and making these changes, which may depend on the document. */
const after = (...changes) =>
  [open("first"), ...changes].reduce(
    (history, change) => applyChange(history, change.call?.(null, documentOf(history)) ?? change),
    EMPTY_HISTORY,
  );

function open(title) {
  const document = small({ title });
  return {
    kind: "open",
    draft: newDraft(title, `#${title}`, { document, credit: title }, document),
  };
}
const undoSteps = (history) =>
  hasStep(history, "past") ? 1 + undoSteps(applyChange(history, undo)) : 0;
const resume = (history, id) =>
  applyChange(history, { kind: "resume", draft: history.others.find((draft) => draft.id === id) });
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

test("edits of one group share a step until a step, a pause or a look comes between", () => {
  const typed = (model) => edit({ model }, "formula");
  const steps = (...changes) => undoSteps(after(typed("y"), ...changes, typed("y ~")));
  assert.equal(steps(), 1);
  for (const between of [tab("code"), answer, { kind: "pause" }]) assert.equal(steps(between), 2);
  assert.equal(steps(undo, redo), 2);
  assert.equal(steps(edit({ title: "t" }, "title")), 3);
  assert.equal(steps(open("second")), 3);
});

test("a drag is one step, however long it pauses", () => {
  const drag = {};
  const moves = [edit({ model: "a" }, drag), { kind: "pause" }, edit({ model: "b" }, drag)];
  assert.equal(undoSteps(after(...moves)), 1);
});

test("undo takes back only those keys of the view that its step changed", () => {
  const inView = (patch) => (document) => edit({ view: { ...document.view, ...patch } })(document);
  const turn = { kind: "view", patch: { page: 3 } };
  assert.deepEqual(documentOf(after(inView({ page: 2 }), answer, undo)).view, {
    tab: "steps",
    "answer.1.1": "7",
  });
  const answered = after(
    inView({ page: 2 }),
    inView({ "answer.2.1": "5" }),
    turn,
    tab("code"),
    undo,
  );
  assert.deepEqual(documentOf(answered).view, { tab: "code", page: 2 });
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
  const back = after(...earlier, open("second"), undo);
  assert.deepEqual({ ...back.present, future: [] }, after(...earlier).present);
  assert.equal(applyChange(back, redo).present.link, "#second");
});

test("a draft's id outlasts edits and the openings that are undone", () => {
  const id = (...changes) => after(...changes).present.id;
  assert.equal(id(a, answer, undo), id());
  assert.equal(id(open("second"), undo), id());
  const ids = after(open("second"), undo, open("third")).others.map(({ id }) => id);
  assert.deepEqual(ids, ["second", "first"]);
});

test("a draft that is resumed has its own steps, and undo finds another as it now is", () => {
  const back = resume(after(a, open("second")), "first");
  const undone = applyChange(back, undo).present;
  assert.deepEqual([undone.link, undone.work.document.model], ["#first", "W ~ H"]);
  const edited = applyChange(back, b(documentOf(back)));
  assert.equal(documentOf(applyChange(resume(edited, "second"), undo)).model, "b");
});

test("undo does not lead to a draft that was forgotten", () => {
  const forget = (id) => ({ kind: "forget", ids: [id] });
  const history = after(a, open("second"), forget("first"));
  assert.deepEqual([history.others, applyChange(history, undo)], [[], history]);
  assert.deepEqual(after(a, forget("first")), EMPTY_HISTORY);
});

test("unfinished typing and an opened file are worth keeping, and a look is not", () => {
  const type = (patch) => ({ kind: "type", patch });
  const kept = (...changes) => isWorthKeeping(after(...changes).present);
  const file = { kind: "open", draft: newDraft("file", "", { document: small() }) };
  assert.deepEqual([kept(a), kept(type({ A: "1" })), kept(file)], [true, true, true]);
  assert.deepEqual([kept(tab("code")), kept(type({ A: "1" }), type({ A: "" }))], [false, false]);
});

test("edits and answers differ from the original until they are undone", () => {
  const differs = (...changes) => differsFromOriginal(after(...changes).present);
  assert.deepEqual([differs(a), differs(answer)], [true, true]);
  assert.deepEqual([differs(tab("code")), differs(a, undo)], [false, false]);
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
