/** The open document and its history. Every change to them goes through `dispatch`. */

import { batch, computed } from "@preact/signals";
import { applyChange, EMPTY_HISTORY } from "../document/history.js";
import { pickRow } from "./pointer.js";
import { createState } from "./signals.js";

/** @import {Change} from "../document/history.js" */
/** @import {Document, View, Work} from "../document/types.js" */

const [history, setHistory] = createState(EMPTY_HISTORY);

/** The document, with the file that it came from and its credit. */
export const work = computed(() => history.value.present.work);
export const doc = computed(() => work.value.document);
/** Changes when other work takes this one's place, and not when this is edited. */
export const openingId = computed(() => history.value.present.openingId);
export const canUndo = computed(() => history.value.past.length > 0);
export const canRedo = computed(() => history.value.future.length > 0);

/** @param {Change} change */
function dispatch(change) {
  const next = applyChange(history.peek(), change);
  batch(() => {
    if (next.present.openingId !== openingId.peek()) pickRow(null);
    setHistory(next);
  });
}

/**
 * Change the document, as one undo step. Consecutive edits of one `undoGroup` share a step.
 * @param {(document: Document) => Document} update
 * @param {{undoGroup?: unknown}} [options]
 */
export const edit = (update, { undoGroup } = {}) =>
  dispatch({ kind: "edit", document: update(doc.peek()), undoGroup });

/**
 * Record an answer in the document's view. It is work, but not an undo step.
 * @param {View} patch
 */
export const setAnswer = (patch) => dispatch({ kind: "answer", patch });

/**
 * Change how the results are shown. This is neither work nor an undo step.
 * @param {View} patch
 */
export const setView = (patch) => dispatch({ kind: "view", patch });

/**
 * Put other work in place of the present one, which undo brings back.
 * @param {Work} next
 */
export const replaceWork = (next) => dispatch({ kind: "open", work: next });

export const undo = () => dispatch({ kind: "undo" });
export const redo = () => dispatch({ kind: "redo" });
