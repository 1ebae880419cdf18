/** The cell that is being typed in. */

import { signal } from "@preact/signals";
import { locked } from "../state/display.js";
import { openingId } from "../state/document.js";
import { activeCell, numberOfRows, table } from "../state/selection.js";
import { loadedRows } from "../state/source-rows.js";
import { writeCells } from "./commands.js";

/**
 * `amending` is true when the old text was kept, and then arrow keys move the caret.
 * @typedef {{row: number, column: number, text: string, old: string | null, amending: boolean}} Entry
 */

export const cellEntry = signal(/** @type {Entry | null} */ (null));

// What was being typed belongs to the table that has gone.
openingId.subscribe(() => endEntry(false));

/** @param {boolean} amending */
export function beginEntry(amending) {
  const { row, column } = activeCell.value;
  if (locked.value || column < 0) return;
  const [cells] = row > 0 && row <= numberOfRows.value ? loadedRows(table.value, row, row) : [[]];
  if (amending && !Array.isArray(cells)) return;
  const known = Array.isArray(cells) ? (cells[column] ?? "") : null;
  const old = row === 0 ? table.value.columns[column].name : known;
  cellEntry.value = { row, column, old, amending, text: (amending && old) || "" };
}

export function endEntry(keep = true) {
  const ended = cellEntry.peek();
  cellEntry.value = null;
  if (ended && keep && ended.text !== ended.old)
    writeCells(ended.row, ended.column, [[ended.text]]);
}
