/** What the user can do to the selected cells. */

import { batch } from "@preact/signals";
import * as edits from "../document/edits.js";
import { locked } from "../state/display.js";
import { edit } from "../state/document.js";
import { toggleRows } from "../state/exclusions.js";
import { showRefusal } from "../state/messages.js";
import { pickRow } from "../state/pointer.js";
import {
  activeCell,
  numberOfRows,
  selectCell,
  selectedRange,
  selectedRows,
  table,
} from "../state/selection.js";
import { loadedRows, readRows } from "../state/source-rows.js";
import { tellOfEdit } from "../ui/edit-message.js";
import { offerUnits, rename } from "./column-commands.js";

/** The most cells that one command copies, changes or excludes. */
const MOST_CELLS = 200_000;

/** @param {number} cells */
function tooMany(cells) {
  if (cells <= MOST_CELLS) return false;
  showRefusal({
    cause: `That is more than ${MOST_CELLS.toLocaleString("en")} cells at once.`,
    remedy: "Select fewer, delete whole rows or columns, or change the file and open it again.",
  });
  return true;
}

/**
 * Run an action on the cells of some rows: at once if they are loaded, or else once fetched.
 * @param {number} first
 * @param {number} count
 * @param {(cells: string[][]) => void} action
 */
export async function withRows(first, count, action) {
  const before = table.value;
  const last = Math.min(first + count - 1, numberOfRows.value);
  if (before.source && tooMany((last - first + 1) * before.columns.length)) return;
  const loaded = loadedRows(before, first, last);
  if (loaded.every((cells) => Array.isArray(cells))) return action(loaded);
  const fetched = await readRows(before, first, last).catch(() => null);
  if (fetched && table.value === before) action(fetched);
  else
    showRefusal({ cause: "Those rows were not ready, so nothing was done.", remedy: "Try again." });
}

/**
 * Write a block of texts, as one undo step. Those that fall on the header are names.
 * @param {number} top
 * @param {number} left
 * @param {string[][]} block
 */
export function writeCells(top, left, block) {
  if (locked.value || tooMany(block.reduce((count, cells) => count + cells.length, 0))) return;
  const first = Math.max(top, 1);
  const body = block.slice(first - top);
  withRows(first, body.length, (cells) => {
    const { columns } = table.value;
    edit((document) => {
      const named = top === 0 ? rename(document, left, block[0]) : document;
      if (!named || !body.length) return named ?? document;
      const whole = cells.map((row) => named.table.columns.map((_, column) => row[column] ?? ""));
      const written = edits.replaceRows(named, first, whole);
      const changed = edits.setCells(written, first, left, body);
      return changed === written ? named : changed;
    });
    if (top === 0) offerUnits(columns);
  });
}

/** @param {string} text */
export function fillSelection(text) {
  const { left, right } = selectedRange.value;
  const { first, count } = selectedRows.value;
  if (count) writeCells(first, left, Array(count).fill(Array(right - left + 1).fill(text)));
}

/** @param {0 | 1} offset Above the selection, or below it. */
export function insertRows(offset) {
  const { first, count } = selectedRows.value;
  const row = Math.min(first + offset * count, numberOfRows.value + 1);
  if (tooMany(count * table.value.columns.length)) return;
  batch(() => {
    edit((document) => edits.insertRows(document, row, count || 1));
    selectCell({ row, column: selectedRange.value.left });
  });
}

export function deleteRows() {
  const { first, count } = selectedRows.value;
  if (!count) return;
  batch(() => {
    edit((document) => edits.deleteRows(document, first, count));
    selectCell({ row: first, column: activeCell.value.column });
    pickRow(null);
  });
  tellOfEdit(count === 1 ? `Deleted row ${first}.` : `Deleted ${count} rows.`);
}

export function toggleSelectedRows() {
  const { first, count } = selectedRows.value;
  if (count && !tooMany(count)) toggleRows(first, count);
}
