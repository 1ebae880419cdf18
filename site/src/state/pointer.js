/** What the user is pointing at, which the grid, the plots and the results all follow. */

import { createState } from "./signals.js";

/** The number of the row picked in the grid or in a plot. */
export const [pickedRow, pickRow] = createState(/** @type {number | null} */ (null));

/** Something is being dragged, so the axes and the layout must hold still. */
export const [dragging, setDragging] = createState(false);
