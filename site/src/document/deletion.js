/** What the user is told when columns are deleted. */

import { columnsIn, splitAt } from "./formula.js";
import { isSameModel } from "./model-edits.js";

/** @import {Document} from "./types.js" */

/**
 * Which columns went, and what that did to the model, the weights and the pinned models.
 * @param {Document} before
 * @param {Document} after
 */
export function describeDeletion(before, after) {
  const { columns } = before.table;
  const kept = new Set(after.table.columns.map(({ name }) => name));
  const gone = columns.map(({ name }) => name).filter((name) => !kept.has(name));
  /** @param {string} model */
  const lostResponse = (model) =>
    columnsIn(splitAt(model, "~=")[0]?.text ?? "", columns).find((name) => !kept.has(name));
  const response = lostResponse(before.model);
  const stranded = columnsIn(after.model, columns).find((name) => !kept.has(name));
  const pins = before.pinned.filter(
    (pin, at) => lostResponse(pin.model) || !isSameModel(pin, after.pinned[at]),
  ).length;
  const it = gone.length > 1 ? "them" : "it";
  return [
    `Deleted ${gone.length > 3 ? `${gone.length} columns` : gone.join(", ")}.`,
    response && `The model predicted ${response}, so choose another column to predict.`,
    !response && !stranded && after.model !== before.model && `The model is now ${after.model}.`,
    !response && stranded && `The model uses ${stranded}, so choose another model.`,
    after.weights !== before.weights && "The fit has no weights now.",
    pins > 0 && `${pins === 1 ? "A pinned model" : `${pins} pinned models`} used ${it} too.`,
  ]
    .filter(Boolean)
    .join(" ");
}
