/** The open document, its draft and the page's other drafts. Every change goes through `dispatch`. */

import { batch, computed } from "@preact/signals";
import { newDraft } from "../document/draft.js";
import { applyChange, EMPTY_HISTORY, hasStep } from "../document/history.js";
import { newId } from "./ids.js";
import { pickRow } from "./pointer.js";
import { createState } from "./signals.js";

/** @import {Change} from "../document/history.js" */
/** @import {Document, Draft, Typing, View, Work} from "../document/types.js" */

/** Typing that goes on after this long is a new undo step. */
const PAUSE_MS = 2000;

const [history, setHistory] = createState(EMPTY_HISTORY);

export const draft = computed(() => history.value.present);
/** Every draft that the page holds, the open one last. */
export const drafts = computed(() => [...history.value.others, draft.value].filter(({ id }) => id));
/** The document, with the file that it came from and its credit. */
export const work = computed(() => draft.value.work);
export const doc = computed(() => work.value.document);
/** The open draft's id, which an edit does not change. It is empty while nothing is open. */
export const openingId = computed(() => draft.value.id);
export const canUndo = computed(() => hasStep(history.value, "past"));
export const canRedo = computed(() => hasStep(history.value, "future"));

/** @param {Change} change */
function dispatch(change) {
  const next = applyChange(history.peek(), change);
  batch(() => {
    if (next.present.id !== openingId.peek()) pickRow(null);
    setHistory(next);
  });
}

/** End a run of typing, so that the next keystroke begins another undo step. */
export const pauseTyping = () => dispatch({ kind: "pause" });

/** @type {ReturnType<typeof setTimeout> | undefined} */
let pauseTimer;

/**
 * Change the document, as one undo step. Consecutive edits of one `undoGroup` share a step.
 * @param {(document: Document) => Document} update
 * @param {{undoGroup?: unknown}} [options]
 */
export function edit(update, { undoGroup } = {}) {
  dispatch({ kind: "edit", document: update(doc.peek()), undoGroup });
  clearTimeout(pauseTimer);
  pauseTimer = setTimeout(pauseTyping, PAUSE_MS);
}

/**
 * Record a guess in the document's view. It is work, but not an undo step.
 * @param {View} patch
 */
export const setAnswer = (patch) => dispatch({ kind: "answer", patch });

/**
 * Change how the results are shown. This is neither work nor an undo step.
 * @param {View} patch
 */
export const setView = (patch) => dispatch({ kind: "view", patch });

/**
 * Record text that has not yet reached the document, so that it is kept with it.
 * @param {Typing} patch
 */
export const setTyping = (patch) => dispatch({ kind: "type", patch });

/**
 * Begin a new draft in place of the open one, which undo brings back.
 * @param {Work} next
 * @param {object} [how]
 * @param {string} [how.link] The link that gave the work. Other work stays at the present address.
 * @param {boolean} [how.returning] The link was reached by Back or Forward, which is no undo step.
 */
export function replaceWork(next, { link, returning } = {}) {
  const here = openingId.peek() ? draft.peek().link : location.hash;
  const opened = newDraft(
    newId(),
    link ?? here,
    next,
    link === undefined ? undefined : next.document,
  );
  dispatch({ kind: returning ? "resume" : "open", draft: opened });
}

/** @param {string} id */
export const findDraft = (id) => drafts.peek().find((each) => each.id === id);

/**
 * Go on with an earlier draft, and with its own undo steps.
 * @param {Draft} earlier
 */
export const resumeDraft = (earlier) =>
  dispatch({ kind: "resume", draft: findDraft(earlier.id) ?? earlier });

/**
 * Take drafts into the page without showing them. Each replaces any that has its id.
 * @param {Draft[]} held
 */
export const holdDrafts = (held) => dispatch({ kind: "hold", drafts: held });

/** @param {string[]} ids */
export const dropDrafts = (ids) => dispatch({ kind: "forget", ids });

export const undo = () => dispatch({ kind: "undo" });
export const redo = () => dispatch({ kind: "redo" });
