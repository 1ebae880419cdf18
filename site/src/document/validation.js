/** The check that a document from a link, a file or a lesson has to pass. */

import * as v from "valibot";
import { refused } from "./refusal.js";

/** @import {Document, ReadingOptions} from "./types.js" */

const MOST_CELLS = 1_000_000;
const MOST_COLUMNS = 20_000;

/** @param {number} most */
const text = (most) => v.pipe(v.string(), v.maxLength(most));
/**
 * @template {v.GenericSchema} Item
 * @param {Item} item
 * @param {number} most
 */
const list = (item, most) => v.pipe(v.array(item), v.maxLength(most));

const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const cell = v.union([v.string(), v.pipe(v.number(), v.transform(String))]);
const byName = v.record(v.string(), cell);
const model = {
  model: v.optional(v.string(), ""),
  weights: v.nullish(v.string(), null),
  baselines: v.optional(byName, {}),
};

const column = v.looseObject({
  name: v.string(),
  type: v.nullish(v.picklist(["number", "proportion", "date", "h:mm", "m:ss", "text", "caseless"])),
  missing: v.optional(list(cell, 100)),
  unit: v.nullish(v.string()),
  base: v.nullish(index),
});
const run = v.pipe(
  v.strictObject({ from: index, to: index }),
  v.check(({ from, to }) => from <= to),
);
const table = v.pipe(
  v.looseObject({
    columns: v.pipe(list(column, MOST_COLUMNS), v.minLength(1)),
    rows: list(v.union([v.array(cell), run]), MOST_CELLS),
    source: v.nullish(v.string()),
    decimal: v.nullish(v.picklist([".", ","])),
    dates: v.nullish(v.picklist(["dmy", "mdy", "ymd"])),
    hidden: v.optional(v.array(index)),
  }),
  v.check(
    ({ columns, rows, source }) =>
      rows.length * columns.length <= MOST_CELLS &&
      rows.every((row) => (Array.isArray(row) ? row.length === columns.length : Boolean(source))),
  ),
);

const readingOptions = v.object({
  separator: v.nullish(v.string()),
  decimal: v.nullish(v.string()),
  header: v.nullish(index),
  orientation: v.nullish(v.string()),
  dates: v.nullish(v.string()),
  sheet: v.nullish(v.string()),
  encoding: v.nullish(v.string()),
  row_names: v.optional(v.boolean()),
  joined: v.optional(v.boolean()),
  types: v.nullish(v.record(v.string(), v.string()), {}),
  // A document that does not say numbers its file's rows without the subtotals.
  skip_subtotals: v.optional(v.boolean(), true),
});

const savedDocument = v.object({
  format: v.literal(1),
  title: v.optional(text(300), ""),
  instructions: v.optional(text(20_000), ""),
  table: v.optional(table),
  ...model,
  level: v.optional(v.number(), 0.95),
  excluded: v.optional(v.array(index), []),
  included: v.optional(v.array(index)),
  predictions: v.optional(list(byName, 1000), []),
  pinned: v.optional(list(v.looseObject(model), 100), []),
  view: v.optional(
    v.record(v.string(), v.nullable(v.union([v.string(), v.number(), v.boolean()]))),
    {},
  ),
  lesson: v.nullish(v.looseObject({}), null),
  practice: v.nullish(v.looseObject({}), null),
  working: v.optional(v.looseObject({})),
  credit: v.optional(text(2000)),
  reading: v.optional(readingOptions, {}),
  file: v.optional(
    v.pipe(
      v.string(),
      v.regex(/^[\w-]*$/),
      v.check((text) => text.length % 4 !== 1),
    ),
  ),
});

/**
 * Check a document from a link or a file. It may lack a table, if a hosted file supplies that.
 * @param {string} json
 * @returns {{parts: Partial<Document>, given: string[], reading: ReadingOptions, credit?: string,
 *   file?: string}} `given` names the parts that the text has; the others are defaults.
 */
export function parseDocument(json) {
  let data;
  try {
    data = JSON.parse(json);
  } catch {
    throw refused("The document is damaged or cut off.", "Ask its author for a new copy.");
  }
  // The files of the bundled examples wrap theirs, and can be opened as they are.
  if (data?.document) data = { credit: data.credit ?? undefined, ...data.document };
  if (data?.format > 1) throw tooNew("document");
  if (data?.format !== 1) {
    throw refused(
      "This is not a Normal Equations document.",
      "Tables open from CSV or Excel files.",
    );
  }
  const result = v.safeParse(savedDocument, data, { abortEarly: true });
  if (!result.success) {
    const place = v.getDotPath(result.issues[0])?.slice(0, 80);
    throw refused(
      `The document's “${place}” is malformed or too large.`,
      "Ask its author for a new copy.",
    );
  }
  const { credit, reading, file, ...parts } = result.output;
  return {
    parts: /** @type {Partial<Document>} */ (parts),
    given: Object.keys(data),
    reading,
    credit,
    file,
  };
}

/** @param {"link" | "document"} what */
export const tooNew = (what) =>
  refused(
    `This ${what} was made by a newer version of Normal Equations.`,
    "Reload the page, or open it on the site where it was made.",
  );
