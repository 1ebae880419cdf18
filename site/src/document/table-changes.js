/** A table as changes to a hosted one: runs of its rows, with other rows written out between them. */

import { refused } from "./refusal.js";
import { fromSource, rowCount } from "./rows.js";

/** @import {Table} from "./types.js" */

const MOST_CELLS = 1_000_000;

/** @type {(hosted: Table) => string} What the changes say of the table that they apply to. */
const sizeOf = (hosted) => `${rowCount(hosted)}x${hosted.columns.length}`;

/**
 * @param {Table} table With every row written out.
 * @param {Table} hosted Likewise.
 * @returns {Table}
 */
function asRuns(table, hosted) {
  const columns = table.columns.map((column) => {
    const byName = hosted.columns.findIndex(({ name }) => name === column.name);
    const byBase = hosted.columns.findIndex(({ base }) => base != null && base === column.base);
    const base = byBase < 0 ? byName : byBase;
    return { ...column, base: base < 0 ? undefined : base };
  });
  const texts = hosted.rows.map((cells) =>
    JSON.stringify(fromSource({ ...table, columns }, /** @type {string[]} */ (cells))),
  );
  const firstAt = new Map(
    texts.map((text, index) => /** @type {const} */ ([text, index])).reverse(),
  );
  /** @type {Table["rows"]} */
  const rows = [];
  for (const cells of table.rows) {
    const [text, last] = [JSON.stringify(cells), rows.at(-1)];
    const from = firstAt.get(text);
    if (last && !Array.isArray(last) && texts[last.to] === text) last.to++;
    else rows.push(from === undefined ? cells : { from, to: from + 1 });
  }
  return { ...table, columns, rows };
}

/**
 * What a link must hold to make a table out of a hosted one; undefined if they are the same.
 * @param {Table} table If it is large, its file is the hosted table's.
 * @param {Table} hosted
 * @returns {Table | undefined}
 */
export function tableChanges(table, hosted) {
  /** @type {(table: Table) => string} */
  const content = ({ columns, rows, decimal, dates, hidden }) =>
    JSON.stringify([columns, rows, decimal, dates, hidden]);
  if (content(table) === content(hosted)) return undefined;
  return { ...(table.source ? table : asRuns(table, hosted)), source: sizeOf(hosted) };
}

/**
 * The table that a link's changes make out of a hosted one. Refuses if that has changed its size.
 * @param {Table} hosted
 * @param {Table} changes
 * @returns {Table}
 */
export function withTableChanges(hosted, { source, ...changes }) {
  const misfit = refused(
    "The hosted file has changed since this link was made, so the link's edits no longer fit it.",
    "Ask its author for a new link.",
  );
  if (source !== sizeOf(hosted)) throw misfit;
  if (hosted.source) return { ...changes, source: hosted.source };
  const isInside =
    changes.rows.every((entry) => Array.isArray(entry) || entry.to <= hosted.rows.length) &&
    changes.columns.every(({ base }) => (base ?? 0) < hosted.columns.length);
  if (!isInside || rowCount(changes) * changes.columns.length > MOST_CELLS) throw misfit;
  const rows = changes.rows.flatMap((entry) =>
    Array.isArray(entry)
      ? [entry]
      : hosted.rows
          .slice(entry.from, entry.to)
          .map((cells) => fromSource(changes, /** @type {string[]} */ (cells))),
  );
  return { ...changes, rows };
}
