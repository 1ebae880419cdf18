/** Keeps Python's reply in step with the document: one fit in flight, the newest one waiting. */

import { computed, effect } from "@preact/signals";
import { DownloadError, keepTrying } from "../runtime/assets.js";
import { restartPython } from "../runtime/engine.js";
import { doc, openingId } from "./document.js";
import { cancelTasks, engineStatus, pythonTask } from "./engine.js";
import { currentQuestion, settled, showReply, watchForStaleResults } from "./reply.js";
import { createState } from "./signals.js";
import { callWithSource } from "./sources.js";

const SLOW_AFTER_MS = 400;

/** Why fitting is on hold until the next edit or a retry. */
const [haltReason, setHaltReason] = createState(
  /** @type {"cancelled" | "crashed" | null} */ (null),
);
/** The fit in flight has taken long enough to offer Cancel. */
const [fitIsSlow, setFitIsSlow] = createState(false);
const [fitInFlight, setFitInFlight] = createState(false);

/** Why the last fit could not get a part of Python that it needed. It stays until a fit answers. */
const [missingPart, setMissingPart] = createState(/** @type {DownloadError | null} */ (null));
const [awaitsNetwork, setAwaitsNetwork] = createState(false);

export { fitIsSlow, haltReason, missingPart };

let crashes = 0;

async function fit() {
  const question = currentQuestion();
  const options = Object.entries(question.views).map(([name, json]) => [name, JSON.parse(json)]);
  setFitInFlight(true);
  const timer = setTimeout(() => setFitIsSlow(true), SLOW_AFTER_MS);
  try {
    const args = { document: question.document, views: Object.fromEntries(options) };
    const answer = await callWithSource("fit", args);
    crashes = 0;
    setMissingPart(null);
    // A reply for a table that has been replaced, or is about to be, would pass for the new one's.
    const replaced = question.openingId !== openingId.peek() || pythonTask.peek();
    if (!replaced) showReply(question, answer, true);
  } catch (caught) {
    if (caught instanceof Error && caught.name === "AbortError") return;
    if (caught instanceof DownloadError) {
      setMissingPart(caught);
      setAwaitsNetwork(question.document === doc.peek());
      return;
    }
    const { stage, remedy } = engineStatus.peek();
    // After a redeploy, a new worker would fail in the same way.
    if (remedy === "reload") return;
    if (stage !== "failed") console.error(caught);
    // A document that brings the worker down twice would do so for ever.
    if (++crashes > 1) setHaltReason("crashed");
    restartPython();
  } finally {
    clearTimeout(timer);
    setFitIsSlow(false);
    setFitInFlight(false);
  }
}

/** Stop whatever Python is doing. */
export function cancelPython() {
  if (!pythonTask.peek()) setHaltReason("cancelled");
  cancelTasks();
  // While it loads it has nothing to stop, and ending it then would only waste the download.
  if (engineStatus.peek().stage !== "loading") restartPython();
}

export function retryFit() {
  if (engineStatus.peek().stage === "failed") restartPython();
  crashes = 0;
  setHaltReason(null);
  setAwaitsNetwork(false);
}

const fitIsDue = computed(
  () =>
    engineStatus.value.stage === "ready" &&
    doc.value.table.columns.length > 0 &&
    !(
      settled.value ||
      fitInFlight.value ||
      pythonTask.value ||
      haltReason.value ||
      awaitsNetwork.value
    ),
);

/** Fit the document from now on, whenever it changes. */
export function keepFitting() {
  effect(() => {
    if (fitIsDue.value) queueMicrotask(() => fitIsDue.peek() && fit());
  });
  doc.subscribe(() => {
    if (haltReason.peek()) retryFit();
    setAwaitsNetwork(false);
  });
  effect(() => (awaitsNetwork.value ? keepTrying(retryFit) : undefined));
  addEventListener("online", () => engineStatus.peek().remedy === "retry" && retryFit());
  watchForStaleResults();
}
