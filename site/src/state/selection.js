/** The selected cells. Row 0 is the header, and column -1 holds the row numbers. */

import { batch, computed } from "@preact/signals";
import { rowCount } from "../document/rows.js";
import { locked } from "./display.js";
import { doc } from "./document.js";
import { pickRow } from "./pointer.js";
import { createState } from "./signals.js";

/** @typedef {{row: number, column: number}} Place */
/** @typedef {{top: number, bottom: number, left: number, right: number}} Range */

export const table = computed(() => doc.value.table);
export const tableColumns = computed(() => table.value.columns);
export const numberOfRows = computed(() => rowCount(table.value));
/** An editable grid ends in a spare row, and typing there adds it to the table. */
export const lastRow = computed(() => numberOfRows.value + (locked.value ? 0 : 1));
export const lastColumn = computed(() => table.value.columns.length - 1);

export const FIRST_CELL = { row: 1, column: 0 };
const [corners, setCorners] = createState([FIRST_CELL, FIRST_CELL]);

/** @param {Place} place */
const clamp = ({ row, column }) => ({
  row: Math.max(0, Math.min(row, lastRow.value)),
  column: Math.max(-1, Math.min(column, lastColumn.value)),
});

/** The cell that typing goes to. */
export const activeCell = computed(() => clamp(corners.value[0]));
/** The opposite corner of the selection. */
export const oppositeCorner = computed(() => clamp(corners.value[1]));
/** The cell to scroll into view; a column of -1 leaves the columns as they are. */
const [cellToReveal, revealCell] = createState(FIRST_CELL);

export { cellToReveal };

export const selectedRange = computed(() => {
  const [a, b] = [activeCell.value, oppositeCorner.value];
  const wholeRows = a.column < 0;
  return {
    top: Math.min(a.row, b.row),
    bottom: Math.max(a.row, b.row),
    left: wholeRows ? 0 : Math.max(0, Math.min(a.column, b.column)),
    right: wholeRows ? lastColumn.value : Math.max(a.column, b.column),
  };
});

/** The selected rows, without the header and the spare row. */
export const selectedRows = computed(() => {
  const first = Math.max(selectedRange.value.top, 1);
  return {
    first,
    count: Math.max(0, Math.min(selectedRange.value.bottom, numberOfRows.value) - first + 1),
  };
});

/**
 * Move to a cell, or stretch the selection to it.
 * @param {Place} place
 */
export function selectCell(place, extend = false) {
  const to = clamp(place);
  batch(() => {
    setCorners([extend ? activeCell.value : to, to]);
    revealCell(to);
    if (!extend) pickRow(to.row >= 1 && to.row <= numberOfRows.value ? to.row : null, to.column);
  });
}

/** @param {Range} cells */
export function selectRange({ top, bottom, left, right }) {
  setCorners([
    { row: top, column: left },
    { row: bottom, column: right },
  ]);
}
