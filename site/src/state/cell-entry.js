/** The cell that is being typed in. Its text reaches the document when the entry ends. */

import { openingId } from "./document.js";
import { createState } from "./signals.js";

/**
 * `amending` is true when the old text was kept, and then arrow keys move the caret.
 * @typedef {{row: number, column: number, old: string | null, amending: boolean}} Entry
 */

export const [cellEntry, setCellEntry] = createState(/** @type {Entry | null} */ (null));

/** Apart from the entry, so that a keystroke redraws only the field. */
export const [entryText, setEntryText] = createState("");

// What was being typed belongs to the table that has gone.
openingId.subscribe(() => setCellEntry(null));
