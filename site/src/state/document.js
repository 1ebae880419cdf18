/** The open document and its history. */

import { batch, computed, signal } from "@preact/signals";

/** @import {Document, View, Work} from "../document/types.js" */
/** @typedef {{work: Work, opening: object, restoresView: boolean}} Step */

const UNDO_STEPS = 200;

/**
 * @param {Partial<Document>} [parts]
 * @returns {Document}
 */
export function newDocument(parts) {
  return {
    format: 1,
    title: "",
    instructions: "",
    table: { columns: [], rows: [] },
    model: "",
    weights: null,
    baselines: {},
    level: 0.95,
    excluded: [],
    predictions: [],
    pinned: [],
    view: { tab: "steps" },
    lesson: null,
    practice: null,
    ...parts,
  };
}

export const work = signal(/** @type {Work} */ ({ document: newDocument() }));
export const doc = computed(() => work.value.document);
/** A token that changes when another table takes this one's place, and not when it is edited. */
export const openingId = signal({});
/** The row picked in the grid or in a plot. */
export const pickedRow = signal(/** @type {number | null} */ (null));

const past = signal(/** @type {Step[]} */ ([]));
const future = signal(/** @type {Step[]} */ ([]));
export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);

/** @type {unknown} */
let lastMerge;

/** @param {Work} next */
function remember(next) {
  const restoresView = next.document.view !== doc.peek().view;
  const step = { work: work.peek(), opening: openingId.peek(), restoresView };
  past.value = [...past.peek().slice(1 - UNDO_STEPS), step];
  future.value = [];
}

/**
 * Change the document, as one undo step. Consecutive edits with one `merge` key share a step.
 * @param {(document: Document) => Document} change
 * @param {{merge?: unknown}} [options]
 */
export function edit(change, { merge } = {}) {
  const next = { ...work.peek(), document: change(doc.peek()) };
  if (next.document === doc.peek()) return;
  batch(() => {
    if (merge === undefined || merge !== lastMerge) remember(next);
    lastMerge = merge;
    work.value = next;
  });
}

/**
 * Change how the results are shown. This is not an undo step.
 * @param {View} patch
 */
export function setView(patch) {
  const document = doc.peek();
  work.value = { ...work.peek(), document: { ...document, view: { ...document.view, ...patch } } };
}

/**
 * Put other work in place of the present one, which undo brings back.
 * @param {Work} next
 */
export function replaceWork(next) {
  batch(() => {
    if (doc.peek().table.columns.length) remember(next);
    lastMerge = undefined;
    work.value = next;
    openingId.value = {};
    pickedRow.value = null;
  });
}

/**
 * @param {typeof past} from
 * @param {typeof past} to
 */
function travel(from, to) {
  const step = from.peek().at(-1);
  if (!step) return;
  const { view } = step.restoresView ? step.work.document : doc.peek();
  batch(() => {
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), { ...step, work: work.peek(), opening: openingId.peek() }];
    lastMerge = undefined;
    if (step.opening !== openingId.peek()) pickedRow.value = null;
    openingId.value = step.opening;
    work.value = { ...step.work, document: { ...step.work.document, view } };
  });
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);
