/** A draft as it is stored: plain data, in which each undo step holds only what it changes. */

import { rowCount } from "./rows.js";

/** @import {Document, Draft, Step, Table} from "./types.js" */

/**
 * A document, given another: the names of the parts that they share, and its other parts. Its table
 * holds only the rows between those that the two share at the `start` and at the `end`.
 * @typedef {{same: string[], parts: Partial<Document>, start?: number, end?: number}} Difference
 * @typedef {{draft: string} | (Difference & {viewKeys: string[]})} StoredStep
 * @typedef {Omit<Draft, "original" | "past" | "future">
 *   & {original?: Difference, past: StoredStep[], future: StoredStep[]}} StoredDraft
 */

/** Older steps are left out once those of one list hold this many cells. The nearest always stays. */
const STEP_CELLS = 200_000;

/**
 * @param {Document} from
 * @param {Document} to
 * @returns {Difference}
 */
function difference(from, to) {
  const same = Object.keys(to).filter((key) => Reflect.get(from, key) === Reflect.get(to, key));
  const parts = Object.fromEntries(Object.entries(to).filter(([key]) => !same.includes(key)));
  if (from.table === to.table) return { same, parts };
  const [old, rows] = [from.table.rows, to.table.rows];
  const most = Math.min(old.length, rows.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === rows[start]) start++;
  while (start + end < most && old[old.length - 1 - end] === rows[rows.length - 1 - end]) end++;
  const table = { ...to.table, rows: rows.slice(start, rows.length - end) };
  return { same, parts: { ...parts, table }, start, end };
}

/**
 * @param {Document} from
 * @param {Difference} difference
 * @returns {Document}
 */
function applyDifference(from, { same, parts, start, end = 0 }) {
  const shared = Object.fromEntries(same.map((key) => [key, Reflect.get(from, key)]));
  const document = /** @type {Document} */ ({ ...shared, ...parts });
  if (!parts.table) return document;
  const old = from.table.rows;
  const rows = old.slice(0, start).concat(parts.table.rows, old.slice(old.length - end));
  return { ...document, table: { ...parts.table, rows } };
}

/** @param {Table} [table] */
export const writtenCells = (table) => (table ? table.rows.length * table.columns.length : 0);

/**
 * @param {Document} present
 * @param {Step[]} steps
 * @returns {StoredStep[]} The nearest first.
 */
function storeSteps(present, steps) {
  const stored = [];
  let [nearer, cells] = [present, 0];
  for (const step of steps.toReversed()) {
    if ("draft" in step) {
      stored.push(step);
      continue;
    }
    const change = difference(nearer, step.document);
    cells += writtenCells(change.parts.table) + (change.parts.excluded?.length ?? 0);
    if (cells > STEP_CELLS && stored.length) break;
    stored.push({ ...change, viewKeys: step.viewKeys });
    nearer = step.document;
  }
  return stored;
}

/**
 * @param {Document} present
 * @param {StoredStep[]} stored
 * @returns {Step[]}
 */
function restoreSteps(present, stored) {
  let nearer = present;
  const steps = stored.map((step) => {
    if ("draft" in step) return step;
    nearer = applyDifference(nearer, step);
    return { document: nearer, viewKeys: step.viewKeys };
  });
  return steps.reverse();
}

/**
 * @param {Draft} draft
 * @returns {StoredDraft}
 */
export function toStored(draft) {
  const { document } = draft.work;
  return {
    ...draft,
    original: draft.original && difference(document, draft.original),
    past: storeSteps(document, draft.past),
    future: storeSteps(document, draft.future),
  };
}

/**
 * @param {StoredDraft} stored
 * @returns {Draft}
 */
export function fromStored({ id, link, work, hasWork, typing, original, past, future }) {
  const { document } = work;
  return {
    id,
    link,
    work,
    hasWork,
    typing,
    original: original && applyDifference(document, original),
    past: restoreSteps(document, past),
    future: restoreSteps(document, future),
  };
}

/**
 * The ids of the large files without which a draft, or one of its steps, has no table.
 * @param {Draft} draft
 * @returns {string[]}
 */
export function largeFiles({ work, past, future }) {
  const states = [work, ...past, ...future].filter((state) => "document" in state);
  return [...new Set(states.flatMap(({ document }) => document.table.source ?? []))];
}

/**
 * How a list of recent work names a draft.
 * @param {Draft} draft
 */
export function describeDraft({ original, work: { document, origin } }) {
  const { title, lesson, practice, working, table, model } = document;
  const seed = (practice ?? working)?.seed;
  const names = [
    title,
    typeof lesson?.title === "string" && lesson.title,
    typeof seed === "number" && `Practice problem ${seed}`,
    !original && origin?.name,
  ];
  const columns = table.columns.slice(0, 6).map(({ name }) => name);
  const rows = rowCount(table);
  const size = `${rows.toLocaleString("en")} ${rows === 1 ? "row" : "rows"}`;
  return {
    title: (names.find(Boolean) || `Table of ${columns.join(", ")}`).slice(0, 120),
    detail: [size, model.slice(0, 80), practice && "practice"].filter(Boolean).join(" · "),
  };
}
