/** Documents for the tests. They are frozen, so a function that changes its input throws. */

import { newDocument } from "../src/document/new-document.js";

function deepFreeze(value) {
  if (value instanceof Object) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

export const columnsNamed = (...names) => names.map((name) => ({ name }));

/** Three rows of H and W. */
export const small = (parts) =>
  deepFreeze(
    newDocument({
      table: {
        columns: columnsNamed("H", "W"),
        rows: [
          ["147", "51"],
          ["155", "57"],
          ["163", "58"],
        ],
      },
      model: "W ~ H",
      ...parts,
    }),
  );

/** Rows 0 to 9 of a large source, one row that was typed, then the source's rows 20 to 29. */
export const LARGE_TABLE = deepFreeze({
  source: "file",
  columns: [
    { name: "H", base: 0 },
    { name: "W", base: 1 },
  ],
  rows: [{ from: 0, to: 10 }, ["1", "2"], { from: 20, to: 30 }],
});
