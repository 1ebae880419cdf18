/** The rows that stand unticked: those that the user excluded, and the reader's summary rows. */

import { computed } from "@preact/signals";
import { setExcluded } from "../document/edits.js";
import { doc, edit } from "./document.js";
import { reply } from "./reply.js";
import { computedByContent } from "./signals.js";

const byUser = computed(() => doc.value.excluded);
const vouchedFor = computed(() => doc.value.included);
const summaries = computedByContent(() => reply.value?.summaries ?? []);

/** Each excluded row, with the reader's reason unless the user excluded it. */
export const excludedRows = computed(() => {
  const rows = new Map(summaries.value);
  for (const row of vouchedFor.value ?? []) rows.delete(row);
  for (const row of byUser.value) rows.set(row, "");
  return rows;
});

/**
 * Exclude rows from the fit, or restore them if the first one is excluded.
 * @param {number} first
 */
export function toggleRows(first, count = 1) {
  const rows = Array.from({ length: count }, (_, index) => first + index);
  const doubted = summaries.peek().map(([row]) => row);
  edit((document) => setExcluded(document, rows, !excludedRows.peek().has(first), doubted));
}
