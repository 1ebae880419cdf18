/** Carrying a document's settings over to a new reading of its file. */

import { renameColumns, updateColumn } from "./edits.js";
import { mentions } from "./formula.js";

/** @import {Document, Model, Origin} from "./types.js" */

/**
 * The fresh document with all of the old one's settings that still apply to its columns.
 * @param {Document} old
 * @param {Document} fresh
 * @param {Origin} origin Of the old one. A default model gives way to the fresh default.
 * @returns {Document}
 */
export function carryOver(old, fresh, origin) {
  const { columns } = old.table;
  const sources = fresh.table.columns.map(({ name }) =>
    columns.find(({ base }) => origin.names?.[base ?? -1] === name),
  );
  const wanted = sources.map((source, at) => (source ?? fresh.table.columns[at]).name);
  let next = fresh;
  if (new Set(wanted).size === wanted.length) next = renameColumns(next, wanted);
  for (const [at, source] of sources.entries()) {
    const { type, missing } = source ?? {};
    if (type || missing) next = updateColumn(next, at, { type, missing });
  }
  const names = new Set(next.table.columns.map(({ name }) => name));
  const gone = columns.filter(({ name }) => !names.has(name));
  /** @param {Model} settings */
  const applies = ({ model, weights }) =>
    !gone.some(({ name }) => name === weights || mentions(model, name, columns));
  const sameRows = JSON.stringify(old.table.rows) === JSON.stringify(next.table.rows);
  return {
    ...old,
    table: next.table,
    model: old.model !== origin.model && applies(old) ? old.model : next.model,
    weights: applies(old) ? old.weights : null,
    baselines: Object.fromEntries(Object.entries(old.baselines).filter(([key]) => names.has(key))),
    pinned: old.pinned.filter(applies),
    excluded: sameRows ? old.excluded : [],
    included: sameRows ? old.included : undefined,
  };
}
