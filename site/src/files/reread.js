/** Reading the open table's file again in another way, with the user's answers and model kept. */

import { updateColumn } from "../document/edits.js";
import { carryOver } from "../document/rereading.js";
import { work } from "../state/document.js";
import { showMessage } from "../state/messages.js";
import { reply } from "../state/reply.js";
import { sources } from "../state/sources.js";
import { openFile, showReadingDialog, withChoice } from "./open.js";

/** @import {ReadingOptions} from "../document/types.js" */

/** The options so far, with the questions answered since. Column types travel with the columns. */
function presentOptions() {
  const { origin, document } = work.peek();
  const { types: _, skip_subtotals: __, ...options } = origin?.options ?? {};
  const { decimal, dates } = document.table;
  return { ...options, decimal: options.decimal ?? decimal, dates: options.dates ?? dates };
}

/**
 * @param {ReadingOptions} options
 * @param {Record<string, string | undefined>} [types] New types of columns, by their present names.
 */
function reread(options, types = {}) {
  const { origin, document } = work.peek();
  const blob = origin && sources.get(origin.id)?.blob;
  if (!blob)
    return showMessage({ text: "The file is no longer at hand.", remedy: "Open it again." });
  const old = document.table.columns.reduce(
    (next, { name }, at) =>
      Object.hasOwn(types, name) ? updateColumn(next, at, { type: types[name] }) : next,
    document,
  );
  openFile(blob, origin.name, { options, adapt: (fresh) => carryOver(old, fresh, origin) });
}

/** @param {ReadingOptions} choice */
export const openOtherTable = (choice) => reread(withChoice(presentOptions(), choice));

export function changeReading() {
  const { origin, document } = work.peek();
  if (!origin) return;
  const kinds = reply.peek()?.columns ?? [];
  const columns = document.table.columns.map((column, at) => ({
    ...column,
    kind: kinds[at]?.kind,
  }));
  const { name, reading } = origin;
  showReadingDialog({ name, reading, columns, options: presentOptions(), reopen: reread });
}
