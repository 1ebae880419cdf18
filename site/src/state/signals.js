/** The two kinds of signal that the store is made of. */

import { computed, signal } from "@preact/signals";

/** @import {ReadonlySignal} from "@preact/signals" */

/**
 * A piece of shared state: a signal that can only be read, and the function that sets it.
 * A lint rule keeps this inside `state/`, and `signal` inside this file.
 * @template T
 * @param {T} initial
 * @returns {[ReadonlySignal<T>, (value: T) => void]}
 */
export function createState(initial) {
  const state = signal(initial);
  /** @param {T} value */
  const set = (value) => {
    state.value = value;
  };
  return [state, set];
}

/**
 * Like `computed`, but the value is replaced only when its JSON changes. Each reply from Python is
 * a new object, and would otherwise redraw everything that reads a part of it.
 * @template T
 * @param {() => T} read
 * @returns {ReadonlySignal<T>}
 */
export function computedByContent(read) {
  const json = computed(() => JSON.stringify(read()));
  return computed(() => JSON.parse(json.value));
}
