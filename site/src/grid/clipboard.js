/** Copying and pasting ranges, as the tab-separated text that spreadsheets exchange. */

import { tsvFormatRows } from "d3-dsv";
import { openText } from "../files/open.js";
import { DownloadError } from "../runtime/assets.js";
import { callPython } from "../runtime/engine.js";
import { locked } from "../state/display.js";
import { openingId, undo } from "../state/document.js";
import { pythonReady, startTask } from "../state/engine.js";
import { showMessage, showRefusal } from "../state/messages.js";
import {
  lastColumn,
  numberOfRows,
  selectedRange,
  selectedRows,
  selectRange,
  table,
} from "../state/selection.js";
import { copyText } from "../ui/copy.js";
import { tellOfEdit } from "../ui/edit-message.js";
import { showLoadFailure } from "../ui/lazy.jsx";
import { tidyName } from "./column-commands.js";
import { fillSelection, withRows, writeCells } from "./commands.js";

/**
 * Whether a spreadsheet would run this text as a formula, unless an apostrophe leads it. After a
 * sign, it takes an operator, a bracket or a name to make one.
 * @param {string} text
 */
const looksLikeFormula = (text) =>
  /^'*\s*(?:[=@].|[-+].*[^\d\s.,/:%$€£])/s.test(text.replace(/(\d)e[-+]?\d+$/i, "$1"));

/** @param {string} text */
const guard = (text) => (looksLikeFormula(text) ? `'${text}` : text);

/** @param {string} text */
const unguard = (text) =>
  text[0] === "'" && looksLikeFormula(text.slice(1)) ? text.slice(1) : text;

/** @param {ClipboardEvent} event A copy or a cut. */
export function copyRange(event) {
  const { top, left, right } = selectedRange.value;
  const { first, count } = selectedRows.value;
  const names = top === 0 ? [table.value.columns.map(({ name }) => name)] : [];
  event.preventDefault();
  withRows(first, count, async (cells) => {
    const text = tsvFormatRows(
      [...names, ...cells].map((row) => row.slice(left, right + 1).map(guard)),
    );
    if (event.eventPhase !== Event.NONE) event.clipboardData?.setData("text/plain", text);
    else if (!(await copyText(text))) return;
    if (event.type === "cut") fillSelection("");
  });
}

/** @param {number} column */
const isBlank = (column) => table.value.rows.every((row) => Array.isArray(row) && !row[column]);

/**
 * Whether a block is meant to take the table's place, and not to go into its cells.
 * @param {import("../python.js").Block} block
 * @param {typeof selectedRange.value} range
 */
function isWholeTable({ cells, has_names, undivided }, { top, bottom, left, right }) {
  if (top > 1 || left > 0 || (cells.length < 2 && !undivided)) return false;
  const everything = top === 0 && bottom >= numberOfRows.value && right === lastColumn.value;
  const blank = table.value.columns.every((_, column) => isBlank(column));
  return everything || undivided || (cells[0].length > 1 && (blank || top === 0 || has_names));
}

/**
 * Fill a blank column from its top. A first cell that stands over values is its name, if it is free.
 * @param {number} column
 * @param {string[][]} cells
 * @param {boolean} named
 */
function fillColumn(column, cells, named) {
  const name = tidyName(cells[0][0]);
  const isFree = table.value.columns.every((other, at) => at === column || other.name !== name);
  const top = named && name && isFree ? 0 : 1;
  const before = table.value;
  writeCells(top, column, cells);
  selectRange({ top: 1, left: column, bottom: top + cells.length - 1, right: column });
  if (top > 0 || table.value === before) return;
  const run = () => {
    undo();
    fillColumn(column, cells, false);
  };
  tellOfEdit(`“${name}” was taken for the column's name.`, [{ label: "Make it row 1", run }]);
}

/**
 * Have Python cut a paste into cells. Null if it failed, or is no longer wanted.
 * @param {string} text
 */
async function splitBlock(text) {
  const [task, opened] = [startTask("Pasting"), openingId.peek()];
  try {
    await pythonReady();
    const marks = [table.value, ...table.value.columns].map(({ decimal }) => decimal);
    const block = await callPython("paste", { text, decimal: marks.includes(",") ? "," : "." });
    if (block.error && "cause" in block.error) showRefusal(block.error);
    return !block.error && task.isWanted() && opened === openingId.peek() ? block : null;
  } catch (error) {
    if (error instanceof DownloadError) showLoadFailure(error, () => pasteRange(text));
    else
      showRefusal({ cause: "Python stopped, so nothing was pasted.", remedy: "Paste it again." });
    return null;
  } finally {
    task.end();
  }
}

/** @param {string} text */
export async function pasteRange(text) {
  if (locked.value) return;
  const range = selectedRange.value;
  const { top, left } = range;
  const lines = text.replace(/\r?\n$/, "").split(/\r\n?|\n/);
  // Only what may be a whole table or column, or has quotes to weigh up, has to wait for Python.
  const mayBeTable = top <= 1 && left === 0 && (lines.length > 1 || /^[[(]/.test(text));
  const isColumn = top <= 1 && lines.length > 1 && !text.includes("\t") && isBlank(left);
  const block = mayBeTable || isColumn || text.includes('"') ? await splitBlock(text) : undefined;
  if (block === null) return;
  if (block && isWholeTable(block, range)) return openText(text);
  const cells = (block?.cells ?? lines.map((line) => line.split("\t"))).map((row) =>
    row.map(unguard),
  );
  if (isColumn && block && !block.undivided) {
    return fillColumn(left, cells, block.has_names || (top === 0 && /^\p{L}/u.test(cells[0][0])));
  }
  const stayed = range === selectedRange.value;
  if (cells.flat().length === 1 && top > 0 && stayed && selectedRows.value.count) {
    return fillSelection(cells[0][0]);
  }
  const before = table.value;
  writeCells(top, left, cells);
  if (stayed) {
    selectRange({ top, left, bottom: top + cells.length - 1, right: left + cells[0].length - 1 });
  }
  const after = table.value;
  if (text.includes("\t") || !(block ?? (await splitBlock(text)))?.undivided) return;
  const run = () => {
    if (table.value === after && after !== before) undo();
    openText(text);
  };
  showMessage({
    text: "That went into one column.",
    actions: [{ label: "Open it as a table", run }],
  });
}
