/** Mouse and touch in the grid. */

import { createContext } from "preact";
import { toggleRows } from "../state/exclusions.js";
import {
  activeCell,
  lastColumn,
  numberOfRows,
  selectCell,
  selectedRange,
  selectRange,
} from "../state/selection.js";
import { beginEntry, endEntry } from "./editing.js";

/** Whether the grid was last used with a finger. */
export const Touched = createContext({ current: false });

/** @typedef {{x: number, y: number}} Point */

/**
 * The bottom left corner of an element, where its menu opens.
 * @param {Element} element
 * @returns {Point}
 */
export function below(element) {
  const { left, bottom } = element.getBoundingClientRect();
  return { x: left, y: bottom };
}

/** @param {unknown} target */
function cellAt(target) {
  if (!(target instanceof Element) || target instanceof HTMLInputElement) return null;
  const cell = target.closest("[data-cell]")?.getAttribute("data-cell");
  if (!cell) return null;
  const [row, column] = cell.split(",").map(Number);
  return { row, column, action: target.closest("[data-action]")?.getAttribute("data-action") };
}

/** @param {MouseEvent} event */
function extendSelection({ target }) {
  const place = cellAt(target);
  if (place) selectCell(place, true);
}

/**
 * Browsers send mouse events after a tap but not after a swipe, so these serve touch as well.
 * @param {{current: boolean}} touched
 * @param {(at: Point) => void} openMenu
 */
export const pointerHandlers = (touched, openMenu) => ({
  /** @param {PointerEvent} event */
  onPointerDown(event) {
    touched.current = event.pointerType === "touch";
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
    if (touched.current ? again || row > numberOfRows.value : event.detail === 2)
      return beginEntry(true);
    addEventListener("mouseover", extendSelection);
    addEventListener("mouseup", () => removeEventListener("mouseover", extendSelection), {
      once: true,
    });
  },

  /** @param {MouseEvent} event */
  onClick({ target }) {
    const place = cellAt(target);
    if (place?.action === "toggle") toggleRows(place.row);
    if (place?.action === "menu") openMenu(below(/** @type {Element} */ (target)));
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
    openMenu({ x: event.clientX, y: event.clientY });
  },
});
