/** What the user can do to whole columns. */

import { describeDeletion } from "../document/deletion.js";
import * as edits from "../document/edits.js";
import { doc, edit } from "../state/document.js";
import { showRefusal } from "../state/messages.js";
import { fittedFormula, withSpelledOutModel } from "../state/model.js";
import { activeCell, selectCell, selectedRange } from "../state/selection.js";
import { tellOfEdit } from "../ui/edit-message.js";

/** @import {Column, Document} from "../document/types.js" */

/**
 * A column's name, cleaned as Python's reader cleans it, so that the formula and the table agree.
 * @param {string} name
 */
export const tidyName = (name) => name.trim().replace(/\s+/g, " ").replaceAll("`", "'");

/**
 * Rename columns from `left` on. A new name may mean another quantity, so it has no unit.
 * @param {Document} document
 * @param {number} left
 * @param {string[]} names
 * @returns {Document | null} Null, and a message, if a name is taken.
 */
export function rename(document, left, names) {
  const wider = edits.ensureColumns(document, left + names.length);
  const { columns } = wider.table;
  const next = columns.map(({ name }, column) => tidyName(names[column - left] ?? "") || name);
  const taken = next.find((name, column) => next.indexOf(name) !== column);
  if (taken) {
    showRefusal({
      cause: `There is already a column named “${taken}”.`,
      remedy: "Pick another name.",
    });
    return null;
  }
  return columns.reduce(
    (result, { name, unit }, column) =>
      unit && name.toLowerCase() !== next[column].toLowerCase()
        ? edits.updateColumn(result, column, { unit: undefined })
        : result,
    withSpelledOutModel(wider, (before) => edits.renameColumns(before, next)),
  );
}

/**
 * After a renaming, offer back the units that it took away.
 * @param {Column[]} before
 */
export function offerUnits(before) {
  const now = doc.peek().table.columns;
  const lost = [...before.entries()].filter(([column, { unit }]) => unit && !now[column].unit);
  if (!lost.length) return;
  const run = () =>
    edit((document) =>
      lost.reduce(
        (next, [column, { unit }]) => edits.updateColumn(next, column, { unit }),
        document,
      ),
    );
  const [[column, { name, unit }]] = lost;
  const [text, label] =
    lost.length > 1
      ? ["The renamed columns have no units now.", "Keep their units"]
      : [`${name} was in ${unit}, and ${now[column].name} has no unit.`, `Keep ${unit}`];
  tellOfEdit(text, [{ label, run }]);
}

/**
 * @param {number} column
 * @param {string} unit
 */
export function setUnit(column, unit) {
  if (unit === (doc.peek().table.columns[column].unit ?? "")) return;
  edit((document) => edits.updateColumn(document, column, { unit: unit || undefined }));
}

/** @param {number} column */
export function insertColumn(column) {
  edit((document) => edits.insertColumn(document, column));
  selectCell({ row: 0, column });
}

export function deleteColumns() {
  const { left, right } = selectedRange.value;
  // A default model is written out, since that of the remaining columns may be quite another.
  const before = { ...doc.peek(), model: fittedFormula.peek() };
  const deleted = before.table.columns.slice(left, right + 1);
  const after = deleted.reduce((rest) => edits.deleteColumn(rest, left), before);
  edit(() => after);
  selectCell({ row: activeCell.value.row, column: left });
  tellOfEdit(describeDeletion(before, after));
}
