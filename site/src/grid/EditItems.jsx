import { updateColumn } from "../document/edits.js";
import { locked } from "../state/display.js";
import { edit } from "../state/document.js";
import { excludedRows } from "../state/exclusions.js";
import { showDialog } from "../state/messages.js";
import { reply } from "../state/reply.js";
import { lastColumn, selectCell, selectedRange, selectedRows, table } from "../state/selection.js";
import { lazy } from "../ui/lazy.jsx";
import { MenuGroup, MenuItem } from "../ui/Menu.jsx";
import { deleteColumns, insertColumn } from "./column-commands.js";
import { deleteRows, insertRows, toggleSelectedRows } from "./commands.js";
import { beginEntry } from "./editing.js";
import { kindOf } from "./marks.js";

const UnitDialog = lazy(() => import("./UnitDialog.jsx"));

const KINDS = /** @type {const} */ ([
  ["number", "numbers"],
  ["date", "dates"],
  ["text", "categories"],
]);

/** @param {number} column */
function rename(column) {
  selectCell({ row: 0, column });
  beginEntry(true);
}

/** @param {number} column */
export function addColumn(column) {
  insertColumn(column);
  beginEntry(true);
}

function RowItems() {
  const { first, count } = selectedRows.value;
  const noun = count > 1 ? "rows" : "row";
  return (
    <MenuGroup label={count > 1 ? `Rows ${first}–${first + count - 1}` : `Row ${first}`}>
      <MenuItem onSelect={toggleSelectedRows} disabled={!count} hint="Space">
        {excludedRows.value.has(first) ? "Restore" : "Exclude"} {noun}
      </MenuItem>
      {!locked.value && (
        <>
          <MenuItem onSelect={() => insertRows(0)} hint="Ctrl+Shift+Enter">
            Insert {noun} above
          </MenuItem>
          <MenuItem onSelect={() => insertRows(1)} hint="Ctrl+Enter">
            Insert {noun} below
          </MenuItem>
          <MenuItem onSelect={deleteRows} disabled={!count} hint="Ctrl+Delete">
            Delete {noun}
          </MenuItem>
        </>
      )}
    </MenuGroup>
  );
}

function ColumnItems() {
  const { left, right } = selectedRange.value;
  const { type: given, missing, unit } = table.value.columns[left];
  // Cells such as 25%, and dates, bring a unit of their own.
  const takesUnit = unit || (kindOf(left) === "number" && !reply.value?.columns[left]?.unit);
  /** @param {Partial<import("../document/types.js").Column>} settings */
  const change = (settings) => edit((document) => updateColumn(document, left, settings));
  return (
    <MenuGroup label="Column">
      <MenuItem onSelect={() => rename(left)}>Rename “{table.value.columns[left].name}”</MenuItem>
      {takesUnit && (
        <MenuItem onSelect={() => showDialog(<UnitDialog column={left} />)} hint={unit}>
          {unit ? "Change" : "Set"} the unit…
        </MenuItem>
      )}
      <MenuItem onSelect={() => addColumn(left)}>Insert column left</MenuItem>
      <MenuItem onSelect={() => addColumn(right + 1)}>Insert column right</MenuItem>
      <MenuItem onSelect={deleteColumns} disabled={right - left === lastColumn.value}>
        Delete {right > left ? "columns" : "column"}
      </MenuItem>
      {KINDS.filter(([type]) => type !== kindOf(left)).map(([type, label]) => (
        <MenuItem key={type} onSelect={() => change({ type })}>
          Read as {label}
        </MenuItem>
      ))}
      {(given || missing) && (
        <MenuItem onSelect={() => change({ type: undefined, missing: undefined })}>
          Read automatically
        </MenuItem>
      )}
    </MenuGroup>
  );
}

/** The commands for the selected rows and columns. */
export const EditItems = () => (
  <>
    {(selectedRange.value.bottom > 0 || locked.value) && <RowItems />}
    {!locked.value && <ColumnItems />}
  </>
);
