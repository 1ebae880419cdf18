/** What the user is pointing at, which the grid, the plots and the results all follow. */

import { batch, computed } from "@preact/signals";
import { createState } from "./signals.js";

/**
 * A cell, a point or a piece of the steps, in the terms of `steps/marks.py`.
 * @typedef {object} Piece
 * @property {number | "all"} rows The number of its row, or all the rows used.
 * @property {string} [name] Its name within the row. Without one, it stands for the whole row.
 * @property {string[]} [from] The names of the pieces that it is made from.
 */

/** @param {number} column */
export const cellName = (column) => (column < 0 ? undefined : `c${column}`);

const [picked, setPicked] = createState(/** @type {Piece & {rows: number} | null} */ (null));
const [underPointer, pointAt] = createState(/** @type {Piece | null} */ (null));

export { pointAt };

/** The number of the row picked in the grid, in a plot or in the steps. */
export const pickedRow = computed(() => picked.value?.rows ?? null);

/** What is lit: the piece under the pointer, or else the picked cell or row. */
export const pointedAt = computed(() => underPointer.value ?? picked.value);

/**
 * Pick a row, or with a column one of its cells.
 * @param {number | null} row
 */
export function pickRow(row, column = -1) {
  batch(() => {
    setPicked(row === null ? null : { rows: row, name: cellName(column) });
    pointAt(null);
  });
}

/** Something is being dragged, so the axes and the layout must hold still. */
export const [dragging, setDragging] = createState(false);
