/** Edits of a document, as pure functions. Rows are numbered from 1 and columns from 0. */

import { findColumn, renameInFormula } from "./formula.js";
import { withoutColumn } from "./model-edits.js";
import { blankRows, rowCount, sliceRows, spliceRows } from "./rows.js";

/** @import {Column, Document, Model} from "./types.js" */

/**
 * Write a block of cells with its corner at a cell, adding rows and columns where it overhangs.
 * Rows of a large source must have been written out first, with `replaceRows`.
 * @param {Document} document
 * @param {number} row
 * @param {number} column
 * @param {string[][]} block
 * @returns {Document}
 */
export function setCells(document, row, column, block) {
  const width = column + block.reduce((most, cells) => Math.max(most, cells.length), 0);
  let next = ensureColumns(document, width);
  const count = rowCount(next.table);
  const missing = row - 1 + block.length - count;
  if (missing > 0) next = insertRows(next, count + 1, missing);
  let changed = next !== document;
  const rows = sliceRows(next.table, row - 1, row - 1 + block.length).map((entry, index) => {
    if (!Array.isArray(entry)) throw new Error(`Row ${row + index} has not been written out.`);
    const cells = entry.map((text, at) => block[index][at - column] ?? text);
    changed ||= cells.some((text, at) => text !== entry[at]);
    return cells;
  });
  return changed ? replaceRows(next, row, rows) : document;
}

/**
 * Replace whole rows, from `row` on, by these cells. This writes out rows of a large source.
 * @param {Document} document
 * @param {number} row
 * @param {string[][]} rows
 * @returns {Document}
 */
export function replaceRows(document, row, rows) {
  return { ...document, table: spliceRows(document.table, row - 1, rows.length, rows) };
}

/**
 * Insert blank rows, the first of which gets the number `row`.
 * @param {Document} document
 * @param {number} row
 * @returns {Document}
 */
export function insertRows(document, row, count = 1) {
  return spliceAndRenumber(document, row, 0, blankRows(document.table, count));
}

/**
 * @param {Document} document
 * @param {number} row
 * @returns {Document}
 */
export function deleteRows(document, row, count = 1) {
  return spliceAndRenumber(document, row, count, []);
}

/**
 * Put other rows in place of some, and renumber the rows that are listed elsewhere.
 * @param {Document} document
 * @param {number} row
 * @param {number} count
 * @param {string[][]} rows
 * @returns {Document}
 */
function spliceAndRenumber(document, row, count, rows) {
  /** @param {number[]} listed */
  const moved = (listed) =>
    listed
      .filter((other) => other < row || other >= row + count)
      .map((other) => (other < row ? other : other - count + rows.length));
  const table = spliceRows(document.table, row - 1, count, rows);
  return {
    ...document,
    table: table.hidden ? { ...table, hidden: moved(table.hidden) } : table,
    excluded: moved(document.excluded),
    ...(document.included && { included: moved(document.included) }),
  };
}

/**
 * Exclude rows from the fit, or restore them.
 * @param {Document} document
 * @param {number[]} rows
 * @param {boolean} exclude
 * @param {number[]} [doubted] The rows that the reader doubts. Restoring one vouches for it.
 * @returns {Document}
 */
export function setExcluded(document, rows, exclude, doubted = []) {
  const chosen = new Set(rows);
  /** @type {(listed: number[], added: number[]) => number[]} */
  const update = (listed, added) =>
    [...listed.filter((row) => !chosen.has(row)), ...added].sort((a, b) => a - b);
  const vouched = exclude ? [] : doubted.filter((row) => chosen.has(row));
  return {
    ...document,
    excluded: update(document.excluded, exclude ? rows : []),
    ...((document.included || vouched.length) && {
      included: update(document.included ?? [], vouched),
    }),
  };
}

/**
 * @param {Document} document
 * @param {number} column
 * @param {number} count
 * @param {Column[]} added
 * @returns {Document}
 */
function spliceColumns(document, column, count, added) {
  const { table } = document;
  const blanks = added.map(() => "");
  const columns = table.columns.toSpliced(column, count, ...added);
  const rows = table.rows.map((entry) =>
    Array.isArray(entry) ? entry.toSpliced(column, count, ...blanks) : entry,
  );
  return { ...document, table: { ...table, columns, rows } };
}

/**
 * Insert blank columns, with names that are free.
 * @param {Document} document
 * @param {number} column
 */
export function insertColumn(document, column, count = 1) {
  const taken = new Set(document.table.columns.map(({ name }) => name));
  const added = [];
  for (let number = taken.size; added.length < count; number++) {
    if (!taken.has(`x${number}`)) added.push({ name: `x${number}` });
  }
  return spliceColumns(document, column, 0, added);
}

/**
 * Add columns until there are at least `width`.
 * @param {Document} document
 * @param {number} width
 */
export function ensureColumns(document, width) {
  const { length } = document.table.columns;
  return length < width ? insertColumn(document, length, width - length) : document;
}

/**
 * Carry a column's new name, or its removal, into the models and the predictions.
 * @param {Document} document
 * @param {string} old
 * @param {string | null} name
 * @returns {Document}
 */
function renameInSettings(document, old, name) {
  const { columns } = document.table;
  /** @param {string} key */
  const renamed = (key) => (findColumn(key, columns) === old ? name : key);
  /** @param {Record<string, string>} values */
  const rekey = (values) =>
    Object.fromEntries(
      Object.entries(values)
        .map(([key, value]) => [renamed(key), value])
        .filter(([key]) => key !== null),
    );
  /** @param {Model} settings */
  const update = ({ model, weights, baselines }) => ({
    model:
      name === null
        ? withoutColumn(model, old, columns)
        : renameInFormula(model, old, name, columns),
    weights: weights && renamed(weights),
    baselines: rekey(baselines),
  });
  return {
    ...document,
    ...update(document),
    predictions: document.predictions.map(rekey),
    pinned: document.pinned.map((pin) => ({ ...pin, ...update(pin) })),
  };
}

/**
 * Delete a column, and the terms that use it from the model and from each pinned one.
 * @param {Document} document
 * @param {number} column
 * @returns {Document}
 */
export function deleteColumn(document, column) {
  const { name } = document.table.columns[column];
  return spliceColumns(renameInSettings(document, name, null), column, 1, []);
}

/**
 * @param {Document} document
 * @param {number} column
 * @param {Partial<Column>} patch
 * @returns {Document}
 */
export function updateColumn(document, column, patch) {
  const { table } = document;
  const columns = table.columns.with(column, { ...table.columns[column], ...patch });
  return { ...document, table: { ...table, columns } };
}

/**
 * @param {Document} document
 * @param {number} column
 * @param {string} name
 */
export function renameColumn(document, column, name) {
  const old = document.table.columns[column].name;
  return old === name
    ? document
    : updateColumn(renameInSettings(document, old, name), column, { name });
}

/**
 * Give all columns new, distinct names.
 * @param {Document} document
 * @param {string[]} names
 */
export function renameColumns(document, names) {
  // By way of names that no column has, so that two columns can swap theirs.
  const interim = document.table.columns.map(({ name }, at) =>
    name === names[at] ? name : `\0${at}`,
  );
  return [interim, names].reduce(
    (result, pass) => pass.reduce((at, name, column) => renameColumn(at, column, name), result),
    document,
  );
}
