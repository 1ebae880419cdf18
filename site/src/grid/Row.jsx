// biome-ignore-all lint/a11y/useSemanticElements: rows are placed one by one, which a table forbids
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid holds the focus for its cells
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { cellEntry, entryText, setEntryText } from "../state/cell-entry.js";
import { framed, locked } from "../state/display.js";
import { excludedRows } from "../state/exclusions.js";
import { pickedRow } from "../state/pointer.js";
import { activeCell, numberOfRows, selectedRange, tableColumns } from "../state/selection.js";
import { Icon } from "../ui/Icon.jsx";
import { endEntry } from "./editing.js";
import { cellFault, isFitted, kindOf, rowNote, takesNumber } from "./marks.js";
import { Touched } from "./pointer.js";

/** @typedef {{edges: number[], columns: number[]}} Layout The columns in view, and all edges. */

/** @param {import("../state/selection.js").Place} place */
export const cellId = ({ row, column }) => `cell-${row}-${column}`;

/**
 * A cell's width. The outermost cells' margins stand for the columns that are not drawn.
 * @param {number} column
 * @param {Layout} layout
 */
function cellSize(column, { edges, columns }) {
  const before = column === columns[0] ? edges[column] - edges[0] : 0;
  const after = column === columns.at(-1) ? edges[edges.length - 1] - edges[column + 1] : 0;
  const width = edges[column + 1] - edges[column];
  return { flex: `1 0 ${width}px`, margin: `0 ${after}px 0 ${before}px` };
}

/**
 * What every cell has in common.
 * @param {number} row
 * @param {number} column
 * @param {Layout} layout
 */
function cellProps(row, column, layout) {
  const { top, bottom, left, right } = selectedRange.value;
  const isActive = row === activeCell.value.row && column === activeCell.value.column;
  return {
    id: cellId({ row, column }),
    "data-cell": `${row},${column}`,
    "data-active": isActive || undefined,
    "data-kind": kindOf(column),
    "aria-colindex": column + 2,
    "aria-selected": row >= top && row <= bottom && column >= left && column <= right,
    style: column < 0 ? { flex: `0 0 ${layout.edges[0]}px` } : cellSize(column, layout),
  };
}

/** @param {{entry: import("../state/cell-entry.js").Entry}} props */
function Field({ entry: typed }) {
  const element = useRef(/** @type {HTMLInputElement | null} */ (null));
  const touched = useContext(Touched);
  useLayoutEffect(() => {
    const input = /** @type {HTMLInputElement} */ (element.current);
    input.focus({ preventScroll: true });
    if (typed.amending && (typed.row === 0 || touched.current)) input.select();
    // Scrolling the cell away keeps what was typed.
    return () => {
      if (cellEntry.peek() === typed) endEntry();
    };
  }, [typed]);
  const { name } = tableColumns.value[typed.column];
  return (
    <input
      ref={element}
      aria-label={typed.row ? `${name}, row ${typed.row}` : "Column name"}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      inputMode={takesNumber(typed) ? "decimal" : "text"}
      enterkeyhint="next"
      value={entryText.value}
      onInput={(event) => setEntryText(event.currentTarget.value)}
      onBlur={() => (framed || document.hasFocus()) && cellEntry.peek() === typed && endEntry()}
    />
  );
}

/**
 * @param {number} row
 * @param {number} column
 */
function fieldAt(row, column) {
  const typed = cellEntry.value;
  return typed?.row === row && typed.column === column && <Field entry={typed} />;
}

/** @param {Layout} layout */
export function HeaderRow(layout) {
  return (
    <div role="row" aria-rowindex={1} class="names">
      <div role="columnheader" {...cellProps(0, -1, layout)}>
        <span class="visually-hidden">Row, and whether it is used</span>
      </div>
      {layout.columns.map((column) => {
        const { name, unit } = tableColumns.value[column];
        return (
          <div key={column} role="columnheader" title={name} {...cellProps(0, column, layout)}>
            <span>
              {name} {unit && <small>({unit})</small>}
            </span>
            {!locked.value && (
              <span class="more" data-action="menu" title="Column menu">
                <Icon name="down" />
              </span>
            )}
            {fieldAt(0, column)}
          </div>
        );
      })}
    </div>
  );
}

/** @param {Layout & {row: number, top: number, cells?: string[] | number}} props */
export function Row({ row, top, cells, ...layout }) {
  const spare = row > numberOfRows.value;
  const isExcluded = excludedRows.value.has(row);
  const note = rowNote(row);
  const state = isExcluded ? "excluded" : note ? "left-out" : "used";
  return (
    <div
      role="row"
      aria-rowindex={row + 1}
      data-state={state}
      data-fitted={isFitted(row, cells) || undefined}
      data-picked={row === pickedRow.value || undefined}
      style={{ top: `${top}px` }}
    >
      <div role="rowheader" aria-label={note} title={note} {...cellProps(row, -1, layout)}>
        {!spare && (
          <span
            class="use"
            data-action="toggle"
            title={`${isExcluded ? "Restore" : "Exclude"} row ${row}`}
          />
        )}
        {spare ? <Icon name="plus" /> : row}
        {spare && <span class="visually-hidden">New row</span>}
      </div>
      {layout.columns.map((column) => {
        const fault = cellFault(row, column);
        const text = typeof cells === "number" ? "…" : cells?.[column];
        return (
          <div
            key={column}
            role="gridcell"
            aria-invalid={fault ? true : undefined}
            title={fault ?? (text && text.length > 6 ? text : undefined)}
            {...cellProps(row, column, layout)}
          >
            <span>{text}</span>
            {fieldAt(row, column)}
          </div>
        );
      })}
    </div>
  );
}
