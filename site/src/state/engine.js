/** What Python is doing. */

import { computed, effect } from "@preact/signals";
import { listenToPython } from "../runtime/engine.js";
import { createState } from "./signals.js";

/** @import {Status} from "../runtime/engine.js" */

const [engineStatus, setStatus] = createState(
  /** @type {Status} */ ({ stage: "idle", fraction: 0, text: "" }),
);
/** The fraction of the running call that is done, if Python says. */
const [callProgress, setProgress] = createState(/** @type {number | null} */ (null));

export { callProgress, engineStatus };

/** @typedef {{label: string}} Task */

const [tasks, setTasks] = createState(/** @type {Task[]} */ ([]));
/** What Python is doing in place of fitting, such as reading a file. */
export const pythonTask = computed(() => tasks.value.at(-1)?.label ?? null);

/**
 * Show that Python is busy, until the task ends or the user cancels all tasks.
 * @param {string} label
 */
export function startTask(label) {
  const task = { label };
  setTasks([...tasks.peek(), task]);
  return {
    isWanted: () => tasks.peek().includes(task),
    end: () => setTasks(tasks.peek().filter((other) => other !== task)),
  };
}

export const cancelTasks = () => setTasks([]);

/** @returns {Promise<void>} Resolves once Python runs, however many retries that takes. */
export function pythonReady() {
  return new Promise((resolve) => {
    const stop = effect(() => {
      if (engineStatus.value.stage !== "ready") return;
      queueMicrotask(() => stop());
      resolve();
    });
  });
}

listenToPython((event) =>
  "status" in event ? setStatus(event.status) : setProgress(event.progress),
);
