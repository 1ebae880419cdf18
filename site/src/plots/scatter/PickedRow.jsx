import { sliceRows } from "../../document/rows.js";
import { doc } from "../../state/document.js";
import { excludedRows, toggleRows } from "../../state/exclusions.js";
import { pickedRow } from "../../state/pointer.js";
import { reply } from "../../state/reply.js";

/** @import {ComponentChildren} from "preact" */

const MOST_CELLS = 3;

/**
 * Such as "Row 3: H = 163, W = 58, residual −2.819".
 * @param {number} row
 */
export function describeRow(row) {
  const { table, excluded } = doc.value;
  const { controls, views } = reply.value ?? {};
  const [cells] = sliceRows(table, row - 1, row);
  const names = (controls?.columns ?? []).slice(-MOST_CELLS);
  const facts = table.columns.flatMap(({ name }, at) =>
    Array.isArray(cells) && names.includes(name) && cells[at] ? [`${name} = ${cells[at]}`] : [],
  );
  const { points, residuals_of } = views?.plot?.figures.main ?? {};
  const residual = points?.residual?.[points.row.indexOf(row)];
  if (excluded.includes(row)) facts.push("excluded");
  else if (typeof residual === "number") {
    const size = String(Number(residual.toPrecision(4))).replace("-", "−");
    facts.push(residuals_of ? `residual ${size} in ${residuals_of}` : `residual ${size}`);
  }
  return facts.length ? `Row ${row}: ${facts.join(", ")}` : `Row ${row}`;
}

/**
 * The picked row in words, with what can be done to it; a hint while none is picked.
 * @param {{hint: string, children?: ComponentChildren}} props
 */
export function PickedRow({ hint, children }) {
  const row = pickedRow.value;
  if (row === null) return <p class="picked-row hint no-print">{hint}</p>;
  return (
    <p class="picked-row no-print">
      <span>{describeRow(row)}</span>
      <button type="button" class="link" onClick={() => toggleRows(row)}>
        {excludedRows.value.has(row) ? "Restore" : "Exclude"}
      </button>
      {children}
    </p>
  );
}
