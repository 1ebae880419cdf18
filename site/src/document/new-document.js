/** @import {Document} from "./types.js" */

/**
 * A document with the given parts, and defaults for the others.
 * @param {Partial<Document>} [parts]
 * @returns {Document}
 */
export function newDocument(parts) {
  return {
    format: 1,
    title: "",
    instructions: "",
    table: { columns: [], rows: [] },
    model: "",
    weights: null,
    baselines: {},
    level: 0.95,
    excluded: [],
    predictions: [],
    pinned: [],
    view: { tab: "steps" },
    lesson: null,
    practice: null,
    ...parts,
  };
}
