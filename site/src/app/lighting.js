/**
 * Lights what is pointed at, what it is made from and what it goes into. It rewrites one style
 * sheet, so nothing is drawn again, and whatever is drawn later is lit as well.
 */

import { computed } from "@preact/signals";
import { fittedColumns, isFitted } from "../grid/marks.js";
import { cellName, pointedAt } from "../state/pointer.js";
import { table } from "../state/selection.js";
import { loadedRows } from "../state/source-rows.js";

/** @import {Piece} from "../state/pointer.js" */

/** @param {string[]} selectors */
const anyOf = (selectors) => `:is(${selectors.join()})`;

/** @param {Piece} piece The selector of its cells in the grid, with their rows' numbers. */
function cells({ rows, name, from = [] }) {
  const names = [name, ...from];
  const columns = name
    ? [...table.value.columns.keys()].filter((column) => names.includes(cellName(column)))
    : fittedColumns.value;
  const row = rows === "all" ? "[data-fitted] > " : `[data-cell^="${rows},"]`;
  return row + anyOf([-1, ...columns].map((column) => `[data-cell$=",${column}"]`));
}

/** @param {Piece} piece The selector of the marked mathematics that has to do with it. */
function mathematics({ rows, name, from = [] }) {
  const row = `[data-rows="${rows}"]`;
  if (!name) return row;
  const sources = [name, ...from].map((source) => `[data-piece="${source}"]`);
  const related = anyOf([...sources, `[data-from~="${name}"]`]);
  if (rows === "all") return related;
  const inSums = isFitted(rows, loadedRows(table.value, rows, rows)[0]);
  return anyOf([
    `${row}:not([data-piece])`,
    row + related,
    ...(inSums ? [`[data-rows="all"]${related}`] : []),
  ]);
}

/** @param {Piece} piece The rules for its points. Many points get no halo, which would blur them. */
function pointRules({ rows }) {
  const halo = "stroke: var(--lit) !important; stroke-width: 14 !important; paint-order: stroke;";
  const fill = "fill: var(--picked) !important;";
  return rows === "all"
    ? `.is-point[data-row], .is-density { ${fill} } :not(.crowd) > .is-point[data-row] { ${halo} }`
    : `.is-point[data-row="${rows}"] { ${fill} ${halo} fill-opacity: 1 !important; }
       .is-excluded[data-row="${rows}"] { stroke: var(--picked) !important; }`;
}

const rules = computed(() => {
  const piece = pointedAt.value;
  if (!piece) return "";
  return `${cells(piece)}, ${mathematics(piece)} {
      background-image: linear-gradient(var(--lit), var(--lit)) !important;
      color: var(--ink) !important;
      @media (forced-colors: active) { outline: 1px dashed; }
    }
    ${pointRules(piece)}`;
});

export function lightWhatIsPointedAt() {
  const sheet = new CSSStyleSheet({ media: "screen" });
  document.adoptedStyleSheets.push(sheet);
  rules.subscribe((text) => sheet.replaceSync(text));
}
