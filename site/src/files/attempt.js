/** One attempt at a time to put other work in place of the open one. */

import { batch, effect } from "@preact/signals";
import { Refused } from "../document/refusal.js";
import { openingId } from "../state/document.js";
import { pythonTask, startTask } from "../state/engine.js";
import { showMessage } from "../state/messages.js";
import { showLoadFailure } from "../ui/lazy.jsx";

/** @import {Refusal} from "../document/types.js" */

/** Ends the attempt that is under way. */
let dropLatest = () => {};

/**
 * Run `load`, and then the function that it returns, unless the user has cancelled or opened
 * something else by then. If it fails, say why and leave the open work as it is.
 * @param {string} label
 * @param {() => Promise<() => void>} load
 * @param {() => void} retry
 * @param {(refusal: Refusal) => {label: string, run: () => void}[]} remedies Buttons for a refusal.
 * @returns {Promise<"opened" | "refused" | "cancelled" | "dropped">}
 */
export async function tryToOpen(label, load, retry, remedies) {
  const [task, before] = [startTask(label), openingId.peek()];
  dropLatest();
  showMessage(null);
  let stopWatching = () => {};
  /** @type {Promise<"cancelled" | "dropped">} */
  const ended = new Promise((resolve) => {
    dropLatest = () => resolve("dropped");
    stopWatching = effect(() => {
      if (openingId.value !== before) resolve("dropped");
      if (!pythonTask.value) resolve("cancelled");
    });
  });
  try {
    const show = await Promise.race([ended, load()]);
    if (typeof show === "string") return show;
    batch(() => {
      show();
      task.end();
    });
    return "opened";
  } catch (caught) {
    if (caught instanceof Refused) {
      const { cause: text, remedy } = caught.refusal;
      showMessage({ text, remedy, warning: true, actions: remedies(caught.refusal) });
    } else showLoadFailure(caught, retry);
    return "refused";
  } finally {
    stopWatching();
    task.end();
  }
}
