import { cellEntry } from "../state/cell-entry.js";
import { FieldKey, NumberKeys } from "../ui/NumberKeys.jsx";
import { takesNumber } from "./marks.js";

/** @param {HTMLInputElement} field */
function switchKeyboard(field) {
  field.inputMode = field.inputMode === "text" ? "decimal" : "text";
}

/** @param {HTMLInputElement} field */
const pressEnter = (field) =>
  field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));

/**
 * What a phone's number pad lacks, just above the cell that is being typed in.
 * @param {{top: number}} props The cell's distance from the top of the grid.
 */
export function CellKeys({ top }) {
  if (!cellEntry.value || !takesNumber(cellEntry.value)) return null;
  return (
    <div class="cell-keys" style={{ top: `${top}px` }}>
      <NumberKeys />
      <FieldKey label="abc: letters or digits" press={switchKeyboard}>
        abc
      </FieldKey>
      <FieldKey label="Next row" press={pressEnter}>
        ↵
      </FieldKey>
    </div>
  );
}
