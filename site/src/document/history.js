/** The open work and its undo history, as a pure function of the changes made to it. */

import { newDocument } from "./new-document.js";

/** @import {Document, View, Work} from "./types.js" */

/**
 * Every way in which the document can change.
 *
 * | kind       | what it is                                      | work | undo step |
 * |------------|-------------------------------------------------|------|-----------|
 * | edit       | cells, the model, a title, practice working     | yes  | yes       |
 * | answer     | a lesson's answer or a guess, held in the view  | yes  | no        |
 * | view       | a tab or a switch                               | no   | no        |
 * | open       | other work in place of this                     | no   | yes       |
 * | undo, redo | a move through the history                      | no   | no        |
 *
 * Consecutive edits with the same `undoGroup` make one undo step.
 * @typedef {{kind: "edit", document: Document, undoGroup?: unknown}
 *   | {kind: "answer" | "view", patch: View}
 *   | {kind: "open", work: Work}
 *   | {kind: "undo" | "redo"}} Change
 */

/**
 * @typedef {object} Snapshot
 * @property {Work} work
 * @property {number} openingId Changes when other work is opened, and not when this is edited.
 * @property {boolean} hasWork Whether any change since that opening was work, even if undone.
 */

/**
 * What undo or redo returns to. The view comes back only if the step itself changed it.
 * @typedef {Snapshot & {restoresView: boolean}} Step
 */

/**
 * @typedef {object} History
 * @property {Snapshot} present
 * @property {Step[]} past
 * @property {Step[]} future
 * @property {number} openings How many there have been, so that no id is used twice.
 * @property {unknown} [undoGroup] That of the last undo step, while edits can still join it.
 */

const UNDO_STEPS = 200;

/** @type {History} */
export const EMPTY_HISTORY = {
  present: { work: { document: newDocument() }, openingId: 0, hasWork: false },
  past: [],
  future: [],
  openings: 0,
};

/**
 * The history after a change, or the same object if the change does nothing.
 * @param {History} history
 * @param {Change} change
 * @returns {History}
 */
export function applyChange(history, change) {
  const { present } = history;
  const { document } = present.work;
  switch (change.kind) {
    case "edit": {
      if (change.document === document) return history;
      const { undoGroup } = change;
      const next = { ...withDocument(present, change.document), hasWork: true };
      const joins = undoGroup !== undefined && undoGroup === history.undoGroup;
      return joins ? { ...history, present: next } : { ...addStep(history, next), undoGroup };
    }
    case "answer":
    case "view": {
      const next = withView(present, { ...document.view, ...change.patch });
      const hasWork = present.hasWork || change.kind === "answer";
      return { ...history, present: { ...next, hasWork } };
    }
    case "open": {
      const openings = history.openings + 1;
      const next = { work: change.work, openingId: openings, hasWork: false };
      // The page starts without a table, which is nothing to go back to.
      const opened = document.table.columns.length ? addStep(history, next) : history;
      return { ...opened, present: next, openings, undoGroup: undefined };
    }
    case "undo":
      return travel(history, "past", "future");
    case "redo":
      return travel(history, "future", "past");
  }
}

/** @type {(snapshot: Snapshot, document: Document) => Snapshot} */
const withDocument = (snapshot, document) => ({
  ...snapshot,
  work: { ...snapshot.work, document },
});

/** @type {(snapshot: Snapshot, view: View) => Snapshot} */
const withView = (snapshot, view) => withDocument(snapshot, { ...snapshot.work.document, view });

/**
 * Move on to `next`, leaving the present as an undo step and nothing to redo.
 * @param {History} history
 * @param {Snapshot} next
 * @returns {History}
 */
function addStep(history, next) {
  const { present, past } = history;
  const step = { ...present, restoresView: next.work.document.view !== present.work.document.view };
  return { ...history, present: next, past: [...past.slice(1 - UNDO_STEPS), step], future: [] };
}

/**
 * Return to the last step of one list, and put the present on the other.
 * @param {History} history
 * @param {"past" | "future"} from
 * @param {"past" | "future"} to
 * @returns {History}
 */
function travel(history, from, to) {
  const step = history[from].at(-1);
  if (!step) return history;
  const { present } = history;
  const { restoresView, ...target } = step;
  const { view } = (restoresView ? target : present).work.document;
  const { hasWork } = target.openingId === present.openingId ? present : target;
  return {
    ...history,
    present: { ...withView(target, view), hasWork },
    [from]: history[from].slice(0, -1),
    [to]: [...history[to], { ...present, restoresView }],
    undoGroup: undefined,
  };
}
