/** Finds the cell or the marked mathematics that is pointed at. A plot finds its own points. */

import { fittedColumns } from "../grid/marks.js";
import { cellName, pickRow, pointAt } from "../state/pointer.js";

/** @import {Piece} from "../state/pointer.js" */

/**
 * A cell of the grid. The name of a column that is fitted stands for all its cells.
 * @param {Element} target
 * @returns {Piece | null}
 */
function cellAt(target) {
  const place = target.closest("[data-cell]")?.getAttribute("data-cell");
  if (!place) return null;
  const [row, column] = place.split(",").map(Number);
  if (!row && !fittedColumns.peek().includes(column)) return null;
  return { rows: row || "all", name: cellName(column) };
}

/**
 * A piece of the steps. The menu of entries stands for the entry that it shows.
 * @param {Element} target
 * @returns {Piece | null}
 */
function markAt(target) {
  const element =
    target instanceof HTMLSelectElement && target.name === "entry"
      ? target.closest("section")?.querySelector(`[data-entry="${target.value}"]`)
      : target.closest("[data-rows]");
  if (!element) return null;
  const { rows, piece, from } = /** @type {HTMLElement} */ (element).dataset;
  return { rows: rows === "all" ? rows : Number(rows), name: piece, from: from?.split(" ") };
}

/** @param {Event} event */
function point(event) {
  const { target } = event;
  if (!(target instanceof Element) || (event instanceof MouseEvent && event.buttons)) return;
  pointAt(cellAt(target) ?? markAt(target));
}

/** @param {Event} event A click on a row's mathematics picks the row, so the grid scrolls to it. */
function pick({ target }) {
  const piece = target instanceof Element ? markAt(target) : null;
  if (!piece) return;
  if (piece.rows !== "all") pickRow(piece.rows);
  pointAt(piece);
}

/**
 * Browsers send mouse events after a tap but not after a swipe, so what a finger has lit stays lit
 * while the page is scrolled. A key takes the light from the mouse.
 */
export function followPointing() {
  for (const type of ["mouseover", "keyup", "change"]) document.addEventListener(type, point);
  document.addEventListener("click", pick);
  document.documentElement.addEventListener("mouseleave", () => pointAt(null));
}
