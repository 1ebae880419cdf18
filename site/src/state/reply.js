/** Python's latest reply, and whether it still answers what the page shows. */

import { batch, computed, effect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { doc, openingId, replaceWork } from "./document.js";
import { pythonTask } from "./engine.js";
import { publishReport } from "./report-event.js";
import { createState } from "./signals.js";

/** @import {Views} from "../python.js" */
/** @import {Answer, Reply, ViewName} from "../document/calls.js" */
/** @import {Document, Refusal, View, Work} from "../document/types.js" */
/**
 * What Python is asked. `views` holds the options of each wanted view, as JSON.
 * @typedef {{document: Document, openingId: string, views: Record<string, string>}} Question
 */

/** A result that is replaced sooner than this is never dimmed, so that typing does not flicker. */
const STALE_AFTER_MS = 200;
const FIT_INPUTS = /** @type {const} */ ([
  "table",
  "model",
  "weights",
  "baselines",
  "level",
  "excluded",
  "included",
  "predictions",
]);

/** The latest reply. After a refusal it still holds the last good report of the same table. */
const [reply, setReply] = createState(
  /** @type {(Omit<Reply, "error"> & {error?: Refusal}) | null} */ (null),
);

export { reply };

/** Why the document has no fit. */
export const fitError = computed(() => reply.value?.error ?? null);

/** The question that `reply` answers. `live` is false for a reply that was made at build time. */
const [answered, setAnswered] = createState(
  /** @type {(Question & {live: boolean}) | null} */ (null),
);
const [viewRequests, setViewRequests] = createState(
  /** @type {{name: string, options: string}[]} */ ([]),
);
const wantedViews = computed(() =>
  Object.fromEntries(viewRequests.value.map(({ name, options }) => [name, options])),
);

/** The document has changed since the reply, in something that the fit depends on. */
export const behind = computed(() => {
  const last = answered.value;
  return !last || FIT_INPUTS.some((key) => last.document[key] !== doc.value[key]);
});
/** The reply has been behind the document for `STALE_AFTER_MS`. */
const [overdue, setOverdue] = createState(false);

/** The results on show are not those of the document. */
export const stale = computed(() => fitError.value !== null || (behind.value && overdue.value));

/** Python has answered everything that the page now shows. */
export const settled = computed(() => {
  const last = answered.value;
  if (!last?.live || behind.value || pythonTask.value) return false;
  const [then, now] = [last.document, doc.value];
  const keys = /** @type {(keyof View)[]} */ (Object.keys({ ...then.view, ...now.view }));
  return (
    then.pinned === now.pinned &&
    then.lesson === now.lesson &&
    then.practice === now.practice &&
    keys.every(
      (key) => key === "tab" || key.startsWith("typed.") || then.view[key] === now.view[key],
    ) &&
    Object.entries(wantedViews.value).every(([name, options]) => last.views[name] === options)
  );
});

/**
 * Ask Python for a view while the calling component is mounted, and get its latest data.
 * @template {ViewName} Name
 * @param {Name} name
 * @param {Views[Name]["options"]} [options]
 * @returns {Views[Name]["data"] | undefined}
 */
export function useView(name, options = {}) {
  const json = JSON.stringify(options);
  useLayoutEffect(() => {
    const request = { name, options: json };
    setViewRequests([...viewRequests.peek(), request]);
    return () => setViewRequests(viewRequests.peek().filter((other) => other !== request));
  }, [name, json]);
  return reply.value?.views?.[name];
}

/** @returns {Question} */
export const currentQuestion = () => ({
  document: doc.peek(),
  openingId: openingId.peek(),
  views: wantedViews.peek(),
});

/**
 * @param {Question} question
 * @param {Reply | Answer<"fit", Refusal>} answer
 * @param {boolean} live
 */
export function showReply(question, answer, live) {
  const kept = answered.peek()?.openingId === question.openingId ? reply.peek() : null;
  batch(() => {
    setReply(
      answer.error ? Object.assign({ columns: [], bad: [], summaries: [] }, kept, answer) : answer,
    );
    setAnswered({ ...question, live });
    setOverdue(false);
  });
  const { report } = answer;
  if (!live || !report) return;
  // Preact draws in a microtask, so the next task finds the report on the page.
  setTimeout(() => publishReport(report));
}

/** @type {Map<string, {document: Document, answer: Reply}>} Replies made at build time, by draft. */
const prepared = new Map();

/** Until Python answers for another draft, show the reply that it came with, if it has one. */
function showPreparedReply() {
  const made = prepared.get(openingId.peek());
  if (made)
    showReply({ ...currentQuestion(), document: made.document, views: {} }, made.answer, false);
  else if (!openingId.peek()) setReply(null);
}

openingId.subscribe(showPreparedReply);

/**
 * Open other work, with the reply made for it at build time if there is one.
 * @param {Work} next
 * @param {Reply} [answer]
 * @param {Parameters<typeof replaceWork>[1]} [how]
 */
export function openWork(next, answer, how) {
  batch(() => {
    replaceWork(next, how);
    if (answer) prepared.set(openingId.peek(), { document: next.document, answer });
  });
}

/** From now on, mark the results as stale when their replacement is late. */
export function watchForStaleResults() {
  effect(() => {
    // Each reply restarts the clock, so a drag that Python keeps up with is never dimmed.
    reply.value;
    if (!behind.value) return;
    const timer = setTimeout(() => setOverdue(true), STALE_AFTER_MS);
    return () => clearTimeout(timer);
  });
}
