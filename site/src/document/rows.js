/** Rows of a table, some of them written out and some standing for runs of the large source. */

/** @import {Run, Table} from "./types.js" */

/** @param {string[] | Run} entry */
const size = (entry) => (Array.isArray(entry) ? 1 : entry.to - entry.from);

/** @param {Table} table */
export const rowCount = (table) => table.rows.reduce((count, entry) => count + size(entry), 0);

/**
 * The entries for the rows with indexes in [start, end), counted from 0.
 * @param {Table} table
 * @param {number} start
 * @param {number} [end]
 * @returns {Table["rows"]}
 */
export function sliceRows(table, start, end = Infinity) {
  if (!table.source) return table.rows.slice(start, end);
  const entries = [];
  let at = 0;
  for (const entry of table.rows) {
    const [low, high] = [Math.max(start - at, 0), Math.min(end - at, size(entry))];
    if (low < high) {
      entries.push(
        Array.isArray(entry) ? entry : { from: entry.from + low, to: entry.from + high },
      );
    }
    at += size(entry);
  }
  return entries;
}

/**
 * The table with `count` rows from index `start` replaced by `entries`.
 * @param {Table} table
 * @param {number} start
 * @param {number} count
 * @param {Table["rows"]} entries
 * @returns {Table}
 */
export function spliceRows(table, start, count, entries) {
  const rows = sliceRows(table, 0, start).concat(entries, sliceRows(table, start + count));
  return { ...table, rows };
}

/**
 * @param {Table} table
 * @param {number} count
 */
export const blankRows = (table, count) =>
  Array.from({ length: count }, () => table.columns.map(() => ""));

/**
 * A row of the large source, laid out in the table's columns.
 * @param {Table} table
 * @param {string[]} cells
 */
export const fromSource = (table, cells) =>
  table.columns.map(({ base }) => (typeof base === "number" ? cells[base] : ""));
