/** Copying and pasting ranges, as the tab-separated text that spreadsheets exchange. */

import { tsvFormatRows, tsvParseRows } from "d3-dsv";
import { openText } from "../files/open.js";
import { locked } from "../state/display.js";
import { undo } from "../state/document.js";
import { showMessage } from "../state/messages.js";
import {
  lastColumn,
  numberOfRows,
  selectedRange,
  selectedRows,
  selectRange,
  table,
} from "../state/selection.js";
import { copyText } from "../ui/copy.js";
import { fillSelection, withRows, writeCells } from "./commands.js";

const NUMERIC = /^[-+−(]?[$€£]?[\d.,]*\d[\d.,/:\-eE+]*[%)]?$/;

/**
 * Whether a spreadsheet would run this text as a formula, unless an apostrophe leads it.
 * @param {string} text
 */
const looksLikeFormula = (text) => /^'*\s*[=+\-@]./s.test(text) && !NUMERIC.test(text.trim());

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

/**
 * Whether a block is meant to take the table's place, and not to go into its cells.
 * @param {string[][]} block
 * @param {boolean} undivided It has columns, but no tabs between them.
 */
function isWholeTable(block, undivided) {
  const { top, bottom, left, right } = selectedRange.value;
  if (top > 1 || left > 0 || (block.length < 2 && !undivided)) return false;
  const everything = top === 0 && bottom >= numberOfRows.value && right === lastColumn.value;
  const blank = table.value.rows.every((row) => Array.isArray(row) && !row.join(""));
  if (everything || blank || undivided) return true;
  const [head, next] = block.slice(0, 2).map((cells) => cells.some((text) => NUMERIC.test(text)));
  return block[0].length > 1 && (top === 0 || (!head && next));
}

/** @param {string} text */
export function pasteRange(text) {
  const block = tsvParseRows(text).map((cells) => cells.map(unguard));
  if (locked.value || !block.length) return;
  const divider = table.value.decimal === "," ? /[;|]|\S +[-\d]/ : /[,;|]|\S +[-\d]/;
  const undivided =
    (block.length > 1 || (/^[[(].*\d[\])]+$/.test(block[0][0]) && /;|[\])],/.test(text))) &&
    block.every((cells) => cells.length === 1) &&
    block.filter(([line]) => divider.test(line)).length > block.length / 2;
  if (isWholeTable(block, undivided)) return openText(text);
  const { top, left } = selectedRange.value;
  if (block.length === 1 && block[0].length === 1 && top > 0 && selectedRows.value.count) {
    return fillSelection(block[0][0]);
  }
  const before = table.value;
  writeCells(top, left, block);
  selectRange({ top, left, bottom: top + block.length - 1, right: left + block[0].length - 1 });
  if (!undivided) return;
  const after = table.value;
  const run = () => {
    if (table.value === after && after !== before) undo();
    openText(text);
  };
  showMessage({
    text: "That went into one column.",
    actions: [{ label: "Open it as a table", run }],
  });
}
