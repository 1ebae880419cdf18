/** The grid's keys, which follow spreadsheets. */

import { cellEntry } from "../state/cell-entry.js";
import { locked } from "../state/display.js";
import { pickRow } from "../state/pointer.js";
import {
  activeCell,
  lastColumn,
  numberOfRows,
  oppositeCorner,
  selectCell,
  selectRange,
} from "../state/selection.js";
import { deleteRows, fillSelection, insertRows, toggleSelectedRows } from "./commands.js";
import { beginEntry, endEntry } from "./editing.js";

/** @import {Place} from "../state/selection.js" */

const PAGE = 10;

/** Where a run of entries ended by Tab began, and so where Enter returns to in the next row. */
let tabbedFrom = /** @type {Place | null} */ (null);

/**
 * @param {KeyboardEvent} event
 * @returns {Place | undefined}
 */
function destination({ key, shiftKey, ctrlKey, metaKey }) {
  const { row, column } = (shiftKey ? oppositeCorner : activeCell).value;
  const far = ctrlKey || metaKey;
  return {
    ArrowUp: { row: far ? 1 : row - 1, column },
    ArrowDown: { row: far ? numberOfRows.value : row + 1, column },
    ArrowLeft: { row, column: far ? 0 : column - 1 },
    ArrowRight: { row, column: far ? Infinity : column + 1 },
    PageUp: { row: Math.max(row - PAGE, 1), column },
    PageDown: { row: row + PAGE, column },
    Home: { row: far ? 1 : row, column: 0 },
    End: { row: far ? numberOfRows.value : row, column: Infinity },
  }[key];
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was used.
 */
export function keyInEntry(event) {
  const { key, shiftKey } = event;
  const { row, column } = activeCell.value;
  const leaves = /^Arrow(Up|Down)/.test(key) || (/^Arrow/.test(key) && !cellEntry.value?.amending);
  if (event.isComposing || !(leaves || ["Enter", "Tab", "Escape"].includes(key))) return false;
  endEntry(key !== "Escape");
  const home = tabbedFrom?.row === row ? tabbedFrom : { row, column };
  tabbedFrom = key === "Tab" ? home : null;
  if (key === "Enter") selectCell({ row: row + (shiftKey ? -1 : 1), column: home.column });
  else if (key === "Tab" && shiftKey) selectCell({ row, column: Math.max(column - 1, 0) });
  else if (key === "Tab" && column === lastColumn.value) selectCell({ row: row + 1, column: 0 });
  else if (key === "Tab") selectCell({ row, column: column + 1 });
  else if (leaves) selectCell(destination(event) ?? { row, column });
  return true;
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was used.
 */
function shortcut({ key, shiftKey }) {
  const { column } = activeCell.value;
  const bottom = numberOfRows.value;
  if (key === "a") selectRange({ top: 0, bottom, left: 0, right: lastColumn.value });
  else if (key === " ") selectRange({ top: 0, bottom, left: column, right: column });
  else if (locked.value) return false;
  else if (key === "Enter") insertRows(shiftKey ? 0 : 1);
  else if (key === "Delete" || key === "Backspace") deleteRows();
  else return false;
  return true;
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was used.
 */
export function keyInGrid(event) {
  const { key, shiftKey } = event;
  const { row, column } = activeCell.value;
  const place = event.altKey ? undefined : destination(event);
  if (place) {
    tabbedFrom = null;
    selectCell(place, shiftKey);
  } else if ((event.ctrlKey && !event.altKey) || event.metaKey) return shortcut(event);
  else if (key === "Tab") {
    // Past either end of the row, Tab leaves the grid.
    const next = column + (shiftKey ? -1 : 1);
    if (next < 0 || next > lastColumn.value) return false;
    selectCell({ row, column: next });
  } else if (key === "Escape") {
    selectCell({ row, column });
    pickRow(null);
  } else if (key === " " && shiftKey) selectCell({ row, column: -1 });
  else if (key === " " || (key === "Enter" && column < 0)) toggleSelectedRows();
  else if (key === "Enter" || key === "F2") beginEntry(true);
  else if (key === "Delete" || key === "Backspace") fillSelection("");
  else {
    // The field takes the focus before the browser types the character, so it lands there.
    if ([...key].length === 1 || key === "Dead" || key === "Process") beginEntry(false);
    return false;
  }
  return true;
}
