/** Mouse and touch in the grid. */

import { signal } from "@preact/signals";
import { toggleExcluded } from "../document/edits.js";
import { edit } from "../state/document.js";
import {
  activeCell,
  lastColumn,
  numberOfRows,
  selectCell,
  selectedRange,
  selectRange,
} from "../state/selection.js";
import { beginEntry, endEntry } from "./editing.js";

/** Where the grid's menu is open. */
export const menuAt = signal(/** @type {{x: number, y: number} | null} */ (null));

/** @param {unknown} target */
function cellAt(target) {
  if (!(target instanceof Element) || target instanceof HTMLInputElement) return null;
  const cell = target.closest("[data-cell]")?.getAttribute("data-cell");
  if (!cell) return null;
  const [row, column] = cell.split(",").map(Number);
  return { row, column, action: target.closest("[data-action]")?.getAttribute("data-action") };
}

/** @param {Element | null} element */
export function openMenuBelow(element) {
  const box = element?.getBoundingClientRect();
  if (box) menuAt.value = { x: box.left, y: box.bottom };
}

/** @param {MouseEvent} event */
function extendSelection({ target }) {
  const place = cellAt(target);
  if (place) selectCell(place, true);
}

/** The grid was last used with a finger. */
export const touched = signal(false);

/** Browsers send mouse events after a tap but not after a swipe, so these serve touch as well. */
export const pointerHandlers = {
  /** @param {PointerEvent} event */
  onPointerDown(event) {
    touched.value = event.pointerType === "touch";
  },

  /** @param {MouseEvent} event */
  onMouseDown(event) {
    const place = cellAt(event.target);
    if (!place || event.button !== 0 || place.action === "toggle") return;
    const { row, column } = place;
    const again = row === activeCell.value.row && column === activeCell.value.column;
    event.preventDefault();
    endEntry();
    /** @type {HTMLElement} */ (event.currentTarget).focus({ preventScroll: true });
    if (row === 0 && column < 0) {
      return selectRange({ top: 0, bottom: numberOfRows.value, left: 0, right: lastColumn.value });
    }
    selectCell(place, event.shiftKey);
    if (place.action) return;
    if (touched.value ? again || row > numberOfRows.value : event.detail === 2)
      return beginEntry(true);
    addEventListener("mouseover", extendSelection);
    addEventListener("mouseup", () => removeEventListener("mouseover", extendSelection), {
      once: true,
    });
  },

  /** @param {MouseEvent} event */
  onClick({ target }) {
    const place = cellAt(target);
    if (place?.action === "toggle") edit((document) => toggleExcluded(document, place.row));
    if (place?.action === "menu") openMenuBelow(/** @type {Element} */ (target));
  },

  /** @param {MouseEvent} event */
  onContextMenu(event) {
    if (event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    const place = cellAt(event.target);
    if (!place) return;
    const { top, bottom, left, right } = selectedRange.value;
    const { row, column } = place;
    if (row < top || row > bottom || (column >= 0 && column < left) || column > right)
      selectCell(place);
    menuAt.value = { x: event.clientX, y: event.clientY };
  },
};
