/** Moving, adding and removing the main plot's points, as edits of the table. */

import { batch, useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { deleteRows, setCells, updateColumn } from "../../document/edits.js";
import { rowCount } from "../../document/rows.js";
import { doc, edit } from "../../state/document.js";
import { announce } from "../../state/messages.js";
import { pickedRow, pickRow, setDragging } from "../../state/pointer.js";
import { tellOfEdit } from "../../ui/edit-message.js";
import { ARROWS, followDrag, onTouchStart } from "../chart/dragging.js";
import { clamp, SIZE } from "../chart/frame.js";
import { pointerPosition } from "../chart/SvgChart.jsx";
import { describeRow } from "../scatter/PickedRow.jsx";
import { nearestPoint, pickRadius, pointOfRow } from "../scatter/picking.js";
import { cellText, keyStep, stepsAt } from "./snapping.js";

/** @import {Document} from "../../document/types.js" */
/** @import {Frame} from "../chart/frame.js" */
/** @import {Spot} from "../scatter/picking.js" */
/** @import {Editor} from "../scatter/Scatter.jsx" */
/** @import {Editing, ScatterChart} from "../../python.js" */

/**
 * The point that the arrow keys are moving, its cells before that, and how far it has gone.
 * @typedef {{row: number, cells: string[], shift: number[], move: ReturnType<typeof pointMover>}} Nudging
 */

/**
 * @typedef {object} EditorState
 * @property {import("@preact/signals").Signal<boolean>} adding A click on the plot adds a point.
 * @property {boolean} grabbed The last press was on a point, so the click that ends it adds none.
 * @property {Nudging | null} nudging
 */

/** @returns {EditorState} What the editor remembers from one drawing of the plot to the next. */
export function useEditorState() {
  return useRef({ adding: useSignal(false), grabbed: true, nudging: null }).current;
}

const AXES = /** @type {const} */ (["x", "y"]);
/** @param {number} row */
const cellsOf = (row) => /** @type {string[]} */ (doc.peek().table.rows[row - 1]);

/**
 * Write a point's row. A cell such as 1,250 can be read in two ways, so its column is given the
 * decimal mark that it was written with, and the reader need not ask.
 * @param {Document} document
 * @param {Editing} editing
 * @param {number} row
 * @param {string[]} cells
 */
function writeRow(document, editing, row, cells) {
  let next = setCells(document, row, 0, [cells]);
  if (next === document) return document;
  for (const ruler of [editing.x, editing.y]) {
    if (!ruler || next.table.columns[ruler.column].decimal) continue;
    const { column, usual, others } = ruler;
    const hasOneMark = Object.values(others).every(({ decimal }) => decimal === usual.decimal);
    if (hasOneMark && /\d[.,]\d{3}(?!\d)/.test(cells[column])) {
      next = updateColumn(next, column, { decimal: usual.decimal });
    }
  }
  return next;
}

/**
 * A function that moves a point by so many positions, all its calls making one undo step.
 * A cell whose value would not change keeps its text.
 * @param {Editing} editing
 * @param {Spot} spot
 */
function pointMover(editing, spot) {
  const [original, undoGroup] = [cellsOf(spot.row), {}];
  return (/** @type {number[]} */ ...shifts) => {
    const cells = [...original];
    AXES.forEach((axis, index) => {
      const ruler = editing[axis];
      if (!ruler) return;
      const steps = stepsAt(ruler, clamp(spot[axis] + shifts[index], -SIZE, 2 * SIZE));
      if (steps !== stepsAt(ruler, spot[axis]))
        cells[ruler.column] = cellText(ruler, steps, original[ruler.column]);
    });
    edit((document) => writeRow(document, editing, spot.row, cells), { undoGroup });
  };
}

/**
 * Add a row. Its level and its weight, if the model has any, are those of the point `like`.
 * @param {Editing} editing
 * @param {number[]} position
 * @param {Spot | undefined} like
 */
function addPoint(editing, position, like) {
  if (!editing.copied || !like || !cellsOf(like.row)) return;
  const { table } = doc.peek();
  const cells = cellsOf(like.row).map((text, at) => (editing.copied?.includes(at) ? text : ""));
  AXES.forEach((axis, index) => {
    const ruler = editing[axis];
    if (ruler)
      cells[ruler.column] = cellText(
        ruler,
        stepsAt(ruler, position[index]),
        cellsOf(like.row)[ruler.column],
      );
  });
  const row = rowCount(table) + 1;
  batch(() => {
    edit((document) => writeRow(document, editing, row, cells));
    pickRow(row);
  });
  announce(`Added. ${describeRow(row)}`);
}

export function removePicked() {
  const row = pickedRow.peek();
  if (row === null) return;
  batch(() => {
    edit((document) => deleteRows(document, row));
    pickRow(null);
  });
  tellOfEdit(`Row ${row} is removed.`);
}

/**
 * @param {EditorState} state
 * @param {Editing} editing
 * @param {Spot} spot
 * @param {number[]} way
 */
function nudge(state, editing, spot, way) {
  if (state.nudging?.row !== spot.row) {
    const [cells, move] = [cellsOf(spot.row), pointMover(editing, spot)];
    state.nudging = { row: spot.row, cells, shift: [0, 0], move };
  }
  const { cells, shift, move } = state.nudging;
  AXES.forEach((axis, index) => {
    const ruler = editing[axis];
    if (ruler) shift[index] += way[index] * keyStep(ruler, cells[ruler.column], spot[axis]);
  });
  setDragging(true);
  move(...shift);
}

/** @param {EditorState} state */
function stopNudging(state) {
  if (!state.nudging) return;
  announce(describeRow(state.nudging.row));
  state.nudging = null;
  setDragging(false);
}

/**
 * @param {ScatterChart} figure
 * @param {Editing} editing
 * @param {EditorState} state
 * @returns {Editor}
 */
export function pointEditor(figure, editing, state) {
  /** @type {(event: MouseEvent, frame: Frame) => void} */
  const addAt = (event, frame) => {
    const position = pointerPosition(event, frame);
    if (position.some((along) => along !== clamp(along))) return;
    addPoint(editing, position, nearestPoint(figure, frame, position, Infinity));
  };
  /** @type {(event: MouseEvent, frame: Frame) => Spot | undefined} */
  const under = (event, frame) =>
    nearestPoint(figure, frame, pointerPosition(event, frame), pickRadius(event));
  /** @type {NonNullable<Editor["drag"]>} */
  const drag = (event, spot, { across, up }) => {
    const move = pointMover(editing, spot);
    followDrag(event, (dx, dy) => move((dx * SIZE) / across, (dy * SIZE) / up));
  };
  return {
    drag,
    keys: `Shift with arrows moves it. Delete removes it.${editing.copied ? " A adds one." : ""}`,
    cursor: editing.x && editing.y ? "move" : editing.x ? "ew-resize" : "ns-resize",
    press(event, frame) {
      const spot = under(event, frame);
      state.grabbed = Boolean(spot);
      if (!spot || !cellsOf(spot.row)) return state.adding.peek();
      pickRow(spot.row);
      drag(event, spot, frame);
      return true;
    },
    key({ key, shiftKey }) {
      const spot = pointOfRow(figure, pickedRow.peek());
      if (shiftKey && key in ARROWS && spot) nudge(state, editing, spot, ARROWS[key]);
      else if ((key === "Delete" || key === "Backspace") && spot) removePicked();
      else if (key.toLowerCase() === "a" || key === "Insert") {
        addPoint(editing, [SIZE / 2, SIZE / 2], spot ?? pointOfRow(figure, figure.points.row[0]));
      } else return false;
      return true;
    },
    handlers: (frame) => ({
      onTouchStart,
      onClick: (event) => state.adding.peek() && !state.grabbed && addAt(event, frame),
      onDblClick: (event) => !state.adding.peek() && !under(event, frame) && addAt(event, frame),
      onKeyUp: ({ key }) => key === "Shift" && stopNudging(state),
      onBlur: () => stopNudging(state),
    }),
  };
}
