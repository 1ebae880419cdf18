/** Keeps Python's reply in step with the document: one fit in flight, the newest one waiting. */

import { batch, computed, effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { engineStatus, restartPython } from "../runtime/engine.js";
import { doc, openingId, replaceWork } from "./document.js";
import { publishReport } from "./report-event.js";
import { callWithSource } from "./sources.js";

/** @import {Document, Refusal, Reply, Work} from "../document/types.js" */
/** @typedef {{document: Document, opening: object, views: Record<string, string>}} Question */

/** A result that is replaced sooner than this is never dimmed, so that typing does not flicker. */
const STALE_AFTER_MS = 200;
const SLOW_AFTER_MS = 400;
const INPUTS = /** @type {const} */ ([
  "table",
  "model",
  "weights",
  "baselines",
  "level",
  "excluded",
  "predictions",
]);

/** The latest reply. After a refusal it still holds the last good report of the same table. */
export const reply = signal(/** @type {Reply | null} */ (null));
/** Why the document has no fit. */
export const fitError = signal(/** @type {Refusal | null} */ (null));
/** Why fitting is on hold until the next edit or a retry. */
export const haltReason = signal(/** @type {"cancelled" | "crashed" | null} */ (null));
/** What Python is doing in place of fitting, such as reading a file. */
export const pythonTask = signal(/** @type {string | null} */ (null));
/** The fit in flight has taken long enough to offer a way out. */
export const fitIsSlow = signal(false);
const fitting = signal(false);

const answered = signal(/** @type {(Question & {live: boolean}) | null} */ (null));
const requests = signal(/** @type {{name: string, options: string}[]} */ ([]));
const wanted = computed(() =>
  Object.fromEntries(requests.value.map(({ name, options }) => [name, options])),
);
const overdue = signal(false);

const behind = computed(() => {
  const last = answered.value;
  return !last || INPUTS.some((key) => last.document[key] !== doc.value[key]);
});
/** The results on show are not those of the document. */
export const stale = computed(() => fitError.value !== null || (behind.value && overdue.value));

/** Python has answered everything that the page now shows. */
export const settled = computed(() => {
  const last = answered.value;
  if (!last?.live || behind.value || pythonTask.value) return false;
  const [then, now] = [last.document, doc.value];
  const settings = Object.keys({ ...then.view, ...now.view }).filter((key) => key !== "tab");
  return (
    then.pinned === now.pinned &&
    then.lesson === now.lesson &&
    then.practice === now.practice &&
    settings.every((key) => then.view[key] === now.view[key]) &&
    Object.entries(wanted.value).every(([name, options]) => last.views[name] === options)
  );
});

/**
 * Ask Python for a view while the calling component is mounted, and get its latest data.
 * @param {string} name
 * @param {object} [options]
 * @returns {any}
 */
export function useView(name, options = {}) {
  const json = JSON.stringify(options);
  useLayoutEffect(() => {
    const request = { name, options: json };
    requests.value = [...requests.peek(), request];
    return () => {
      requests.value = requests.peek().filter((other) => other !== request);
    };
  }, [name, json]);
  return reply.value?.views?.[name];
}

/**
 * @param {Question} question
 * @param {Reply} answer
 * @param {boolean} live
 */
function show(question, answer, live) {
  const kept = answered.peek()?.opening === question.opening ? reply.peek() : null;
  batch(() => {
    reply.value = answer.error ? Object.assign({ columns: [], bad: [] }, kept, answer) : answer;
    fitError.value = answer.error ?? null;
    answered.value = { ...question, live };
    overdue.value = false;
  });
  if (!live || !answer.report) return;
  // Preact draws in a microtask, so the next task finds the report on the page.
  setTimeout(() => publishReport(answer.report));
}

/**
 * Open other work, with the reply made for it at build time if there is one.
 * @param {Work} next
 * @param {Reply} [prepared]
 */
export function openWork(next, prepared) {
  batch(() => {
    replaceWork(next);
    if (!prepared) return;
    show({ document: next.document, opening: openingId.peek(), views: {} }, prepared, false);
  });
}

let crashes = 0;

async function fit() {
  const views = wanted.peek();
  const question = { document: doc.peek(), opening: openingId.peek(), views };
  const options = Object.entries(views).map(([name, json]) => [name, JSON.parse(json)]);
  fitting.value = true;
  const timer = setTimeout(() => {
    fitIsSlow.value = true;
  }, SLOW_AFTER_MS);
  try {
    const args = { document: question.document, views: Object.fromEntries(options) };
    const answer = await callWithSource("fit", args);
    crashes = 0;
    // A reply for a table that has been replaced, or is about to be, would pass for the new one's.
    if (question.opening === openingId.peek() && !pythonTask.peek()) show(question, answer, true);
  } catch (caught) {
    if (caught instanceof Error && caught.name === "AbortError") return;
    const { stage, remedy } = engineStatus.peek();
    // After a redeploy, a new worker would fail in the same way.
    if (remedy === "reload") return;
    if (stage !== "failed") console.error(caught);
    // A document that brings the worker down twice would do so for ever.
    if (++crashes > 1) haltReason.value = "crashed";
    restartPython();
  } finally {
    clearTimeout(timer);
    fitIsSlow.value = false;
    fitting.value = false;
  }
}

/** Stop whatever Python is doing. */
export function cancelPython() {
  if (!pythonTask.peek()) haltReason.value = "cancelled";
  pythonTask.value = null;
  restartPython();
}

export function retryFit() {
  if (engineStatus.peek().stage === "failed") restartPython();
  crashes = 0;
  haltReason.value = null;
}

const due = computed(
  () =>
    engineStatus.value.stage === "ready" &&
    doc.value.table.columns.length > 0 &&
    !(settled.value || fitting.value || pythonTask.value || haltReason.value),
);

/** Fit the document from now on, whenever it changes. */
export function keepFitting() {
  effect(() => {
    if (due.value) queueMicrotask(() => due.peek() && fit());
  });
  doc.subscribe(() => {
    if (haltReason.peek()) retryFit();
  });
  effect(() => {
    // Each reply restarts the clock, so a drag that Python keeps up with is never dimmed.
    reply.value;
    if (!behind.value) return;
    const timer = setTimeout(() => {
      overdue.value = true;
    }, STALE_AFTER_MS);
    return () => clearTimeout(timer);
  });
}
