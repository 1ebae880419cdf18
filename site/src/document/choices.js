/** What the buttons of Python's refusals and notices do to a document. */

import { setExcluded, updateColumn } from "./edits.js";
import { setBaseline } from "./model-edits.js";

/** @import {Answer} from "../python.js" */
/** @import {Document} from "./types.js" */

/**
 * @param {Document} document
 * @param {Answer} answer
 * @returns {Document}
 */
export function withAnswer(document, answer) {
  const { decimal, dates, types, missing, exclude, include, model, baselines = {} } = answer;
  const table = { ...document.table, ...(decimal && { decimal }), ...(dates && { dates }) };
  let next = { ...document, model: model ?? document.model };
  if (decimal || dates) next.table = table;
  for (const [column, { name }] of table.columns.entries()) {
    if (types && Object.hasOwn(types, name))
      next = updateColumn(next, column, { type: types[name] });
    if (missing && Object.hasOwn(missing, name)) {
      next = updateColumn(next, column, { missing: missing[name] });
    }
  }
  for (const [name, level] of Object.entries(baselines)) next = setBaseline(next, name, level);
  if (exclude) next = setExcluded(next, exclude, true);
  return include ? setExcluded(next, include, false, include) : next;
}
