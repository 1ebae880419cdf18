/** The cell that is being typed in. Its text reaches the document when the entry ends. */

import { draft, openingId, setTyping } from "./document.js";
import { createState } from "./signals.js";

/**
 * `amending` is true when the old text was kept, and then arrow keys move the caret.
 * @typedef {{row: number, column: number, old: string | null, amending: boolean}} Entry
 */

const [cellEntry, setEntry] = createState(/** @type {Entry | null} */ (null));

/** Apart from the entry, so that a keystroke redraws only the field. */
const [entryText, setText] = createState("");

export { cellEntry, entryText };

/** @param {Entry | null} entry */
export function setCellEntry(entry) {
  setEntry(entry);
  if (draft.peek().typing.cell) setTyping({ cell: undefined });
}

/** @param {string} text */
export function setEntryText(text) {
  const entry = cellEntry.peek();
  setText(text);
  if (entry) setTyping({ cell: { row: entry.row, column: entry.column, text } });
}

// What was being typed stays with the draft that has been left.
openingId.subscribe(() => setEntry(null));
