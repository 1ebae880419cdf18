/** Beginning and ending the typing in a cell. */

import { cellEntry, entryText, setCellEntry, setEntryText } from "../state/cell-entry.js";
import { locked } from "../state/display.js";
import { activeCell, numberOfRows, table } from "../state/selection.js";
import { loadedRows } from "../state/source-rows.js";
import { writeCells } from "./commands.js";

/** @param {boolean} amending */
export function beginEntry(amending) {
  const { row, column } = activeCell.value;
  if (locked.value || column < 0) return;
  const [cells] = row > 0 && row <= numberOfRows.value ? loadedRows(table.value, row, row) : [[]];
  if (amending && !Array.isArray(cells)) return;
  const known = Array.isArray(cells) ? (cells[column] ?? "") : null;
  const old = row === 0 ? table.value.columns[column].name : known;
  setEntryText((amending && old) || "");
  setCellEntry({ row, column, old, amending });
}

export function endEntry(keep = true) {
  const [ended, text] = [cellEntry.peek(), entryText.peek()];
  setCellEntry(null);
  if (ended && keep && text !== ended.old) writeCells(ended.row, ended.column, [[text]]);
}
