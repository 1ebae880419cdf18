/** The drafts of one page and their undo steps, as a pure function of the changes made to them. */

import { newDraft } from "./draft.js";
import { newDocument } from "./new-document.js";

/** @import {Document, Draft, Step, Typing, View} from "./types.js" */

/**
 * Every way in which the drafts can change.
 *
 * | kind       | what it is                                          | work | undo step |
 * |------------|-----------------------------------------------------|------|-----------|
 * | edit       | cells, the model, a title, answers, working         | yes  | yes       |
 * | answer     | a guess at the line, held in the view               | yes  | no        |
 * | view       | a tab or a switch                                   | no   | no        |
 * | type       | text in a cell or a dialog, not yet entered         | yes  | no        |
 * | pause      | the end of a run of typing                          | no   | no        |
 * | open       | a new draft in place of the present one             | no   | yes       |
 * | resume     | an earlier draft, with its own steps                | no   | no        |
 * | hold       | drafts to have at hand, or new states of them       | no   | no        |
 * | forget     | drafts dropped for good                             | no   | no        |
 * | undo, redo | a move through the steps, perhaps to another draft  | no   | no        |
 *
 * Consecutive edits with the same `undoGroup` make one undo step. A string is a field's name, and
 * a pause or a change of view ends its group. An object stands for one gesture, such as a drag.
 * @typedef {{kind: "edit", document: Document, undoGroup?: unknown}
 *   | {kind: "answer" | "view", patch: View}
 *   | {kind: "type", patch: Typing}
 *   | {kind: "open" | "resume", draft: Draft}
 *   | {kind: "hold", drafts: Draft[]}
 *   | {kind: "forget", ids: string[]}
 *   | {kind: "undo" | "redo" | "pause"}} Change
 */

/**
 * @typedef {object} History
 * @property {Draft} present
 * @property {Draft[]} others Those that were open before, the latest last.
 * @property {unknown} [undoGroup] That of the last undo step, while edits can still join it.
 */

const UNDO_STEPS = 200;

/** Stands in while nothing is open. */
const NO_DRAFT = newDraft("", "", { document: newDocument() });

/** @type {History} */
export const EMPTY_HISTORY = { present: NO_DRAFT, others: [] };

/**
 * The history after a change, or the same object if the change does nothing.
 * @param {History} history
 * @param {Change} change
 * @returns {History}
 */
export function applyChange(history, change) {
  const { present, others } = history;
  const { document } = present.work;
  switch (change.kind) {
    case "edit":
      return change.document === document ? history : edit(history, change);
    case "answer":
    case "view": {
      const next = withDocument(present, {
        ...document,
        view: { ...document.view, ...change.patch },
      });
      const hasWork = present.hasWork || change.kind === "answer";
      return { ...pause(history), present: { ...next, hasWork } };
    }
    case "type":
      return {
        ...history,
        present: { ...present, typing: { ...present.typing, ...change.patch } },
      };
    case "pause":
      return pause(history);
    case "open":
      return resume(history, { ...change.draft, past: present.id ? [{ draft: present.id }] : [] });
    case "resume":
      return resume(history, change.draft);
    case "hold": {
      const held = new Map([...others, present, ...change.drafts].map((each) => [each.id, each]));
      return {
        ...history,
        present: held.get(present.id) ?? present,
        others: [...held.values()].filter(({ id }) => id !== present.id),
      };
    }
    case "forget":
      return {
        present: change.ids.includes(present.id) ? NO_DRAFT : present,
        others: others.filter(({ id }) => !change.ids.includes(id)),
      };
    case "undo":
      return travel(history, "past", "future");
    case "redo":
      return travel(history, "future", "past");
  }
}

/**
 * Whether there is a step to take. One that leads to a draft which is not at hand does not count.
 * @param {History} history
 * @param {"past" | "future"} list
 */
export function hasStep({ present, others }, list) {
  const step = present[list].at(-1);
  return step !== undefined && (!("draft" in step) || others.some(({ id }) => id === step.draft));
}

/** @type {(draft: Draft, document: Document) => Draft} */
const withDocument = (draft, document) => ({ ...draft, work: { ...draft.work, document } });

/** @type {(history: History) => History} */
const pause = (history) =>
  typeof history.undoGroup === "string" ? { ...history, undoGroup: undefined } : history;

/**
 * Show another draft. It takes over any text that was typed into a dialog while nothing was open.
 * @param {History} history
 * @param {Draft} draft
 * @returns {History}
 */
const resume = ({ present, others }, draft) => ({
  present:
    present.id || present.typing === NO_DRAFT.typing
      ? draft
      : { ...draft, typing: { ...draft.typing, ...present.typing } },
  others: [...others, present].filter(({ id }) => id && id !== draft.id),
});

/**
 * The keys of the view that an edit changes. An answer also counts its lesson's page, so that
 * undoing it shows where it was.
 * @param {View} before
 * @param {View} after
 */
function changedKeys(before, after) {
  const keys = /** @type {(keyof View)[]} */ (Object.keys({ ...before, ...after }));
  const changed = keys.filter((key) => before[key] !== after[key]);
  return changed.some((key) => key.includes("."))
    ? [...changed, /** @type {const} */ ("page")]
    : changed;
}

/**
 * @param {History} history
 * @param {{document: Document, undoGroup?: unknown}} change
 * @returns {History}
 */
function edit(history, { document, undoGroup }) {
  const { past, work } = history.present;
  const last = past.at(-1);
  const joins = undoGroup !== undefined && undoGroup === history.undoGroup;
  const joined = joins && last && "document" in last ? last : undefined;
  const before = joined?.document ?? work.document;
  const changed = changedKeys(work.document.view, document.view);
  const step = {
    document: before,
    viewKeys: [...new Set([...(joined?.viewKeys ?? []), ...changed])],
  };
  const earlier = joined ? past.slice(0, -1) : past.slice(1 - UNDO_STEPS);
  const present = withDocument(history.present, document);
  return {
    ...history,
    present: { ...present, hasWork: true, past: [...earlier, step], future: [] },
    undoGroup,
  };
}

/**
 * Take the last step of one list, and put the way back on the other.
 * @param {History} history
 * @param {"past" | "future"} from
 * @param {"past" | "future"} to
 * @returns {History}
 */
function travel(history, from, to) {
  if (!hasStep(history, from)) return history;
  const { others } = history;
  const step = /** @type {Step} */ (history.present[from].at(-1));
  const present = { ...history.present, [from]: history.present[from].slice(0, -1) };
  if ("draft" in step) {
    const target = /** @type {Draft} */ (others.find(({ id }) => id === step.draft));
    return resume({ present, others }, { ...target, [to]: [...target[to], { draft: present.id }] });
  }
  const { document } = present.work;
  const entries = [
    ...Object.entries(document.view).filter(([key]) => !step.viewKeys.includes(key)),
    ...Object.entries(step.document.view).filter(([key]) => step.viewKeys.includes(key)),
  ];
  const next = withDocument(present, { ...step.document, view: Object.fromEntries(entries) });
  return { present: { ...next, [to]: [...present[to], { ...step, document }] }, others };
}
