/** What the grid says about rows and cells, from the document and Python's reply. */

import { computed } from "@preact/signals";
import { excludedRows } from "../state/exclusions.js";
import { fitError, reply } from "../state/reply.js";
import { computedByContent } from "../state/signals.js";

const kinds = computedByContent(() => reply.value?.columns.map(({ kind }) => kind) ?? []);
const badCells = computedByContent(() => reply.value?.bad ?? []);
const bad = computed(() => new Set(badCells.value.map(String)));

/** @type {import("@preact/signals").ReadonlySignal<{row: number, reason: string}[]>} */
const leftOut = computedByContent(
  () => (!fitError.value && reply.value?.report?.rows.left_out) || [],
);
const reasons = computed(() => new Map(leftOut.value.map(({ row, reason }) => [row, reason])));

/**
 * @param {number} column
 * @returns {string | undefined}
 */
export const kindOf = (column) => kinds.value[column];

/** @param {import("../state/selection.js").Place} place */
export const takesNumber = ({ row, column }) =>
  row > 0 && !["text", "date"].includes(kindOf(column) ?? "");

/**
 * Why a cell could not be read, if it could not.
 * @param {number} row
 * @param {number} column
 */
export function cellFault(row, column) {
  if (!bad.value.has(`${row},${column}`)) return undefined;
  return `This cannot be read as a ${kindOf(column) ?? "number"}.`;
}

/** The columns that the fit reads, by index. */
export const fittedColumns = computedByContent(() => {
  const { columns = [], controls } = reply.value ?? {};
  const names = [...(controls?.columns ?? []), controls?.weights];
  return columns.flatMap(({ name }, column) => (names.includes(name) ? [column] : []));
});

/**
 * Whether a row is in the fit. Its cells are read too, since the report does not list every gap.
 * @param {number} row
 * @param {string[] | number} [cells] A number, for a row that is not loaded yet.
 */
export const isFitted = (row, cells) =>
  Array.isArray(cells) &&
  !rowNote(row) &&
  fittedColumns.value.every((column) => cells[column]?.trim());

/**
 * Why a row is not in the fit, if it is not.
 * @param {number} row
 */
export function rowNote(row) {
  const why = excludedRows.value.get(row);
  if (why !== undefined) return `Row ${row} is excluded${why && `: ${why}`}.`;
  const reason = reasons.value.get(row);
  return reason && `Row ${row} is left out: ${reason}`;
}
