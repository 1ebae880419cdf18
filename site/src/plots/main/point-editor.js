/** Moving, adding and removing the main plot's points, as edits of the table. */

import { batch, signal } from "@preact/signals";
import { deleteRows, setCells } from "../../document/edits.js";
import { rowCount } from "../../document/rows.js";
import { doc, edit, pickedRow } from "../../state/document.js";
import { announce } from "../../state/messages.js";
import { followDrag, onTouchStart } from "../chart/dragging.js";
import { dragging } from "../chart/fixed-axes.js";
import { clamp, SIZE } from "../chart/frame.js";
import { pointerPosition } from "../chart/SvgChart.jsx";
import { describeRow } from "../scatter/PickedRow.jsx";
import { nearestPoint, pickRadius, pointOfRow } from "../scatter/picking.js";
import { cellText, keyStep, stepsAt } from "./snapping.js";

/** @import {Frame} from "../chart/frame.js" */
/** @import {Spot} from "../scatter/picking.js" */
/** @import {Editor} from "../scatter/Scatter.jsx" */
/** @import {Editing, Figure} from "../chart/types.js" */

/** A click on the plot adds a point. */
export const adding = signal(false);

const AXES = /** @type {const} */ (["x", "y"]);
/** @type {Record<string, [number, number]>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};

/** @param {number} row */
const cellsOf = (row) => /** @type {string[]} */ (doc.peek().table.rows[row - 1]);

/**
 * A function that moves a point by so many positions, all its calls making one undo step.
 * A cell whose value would not change keeps its text.
 * @param {Editing} editing
 * @param {Spot} spot
 */
function pointMover(editing, spot) {
  const [original, merge] = [cellsOf(spot.row), {}];
  return (/** @type {number[]} */ ...shifts) => {
    const cells = [...original];
    AXES.forEach((axis, index) => {
      const ruler = editing[axis];
      if (!ruler) return;
      const steps = stepsAt(ruler, clamp(spot[axis] + shifts[index], -SIZE, 2 * SIZE));
      if (steps !== stepsAt(ruler, spot[axis])) cells[ruler.column] = cellText(ruler, steps);
    });
    edit((document) => setCells(document, spot.row, 0, [cells]), { merge });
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
    if (ruler) cells[ruler.column] = cellText(ruler, stepsAt(ruler, position[index]));
  });
  const row = rowCount(table) + 1;
  batch(() => {
    edit((document) => setCells(document, row, 0, [cells]));
    pickedRow.value = row;
  });
  announce(`Added. ${describeRow(row)}`);
}

export function removePicked() {
  const row = pickedRow.peek();
  if (row === null) return;
  batch(() => {
    edit((document) => deleteRows(document, row));
    pickedRow.value = null;
  });
  announce(`Row ${row} is removed.`);
}

/** The last press was on a point, so the click that ends it adds none. */
let grabbed = true;

/** @type {{row: number, shift: number[], move: ReturnType<typeof pointMover>} | null} */
let nudging = null;

/**
 * @param {Editing} editing
 * @param {Spot} spot
 * @param {number[]} way
 */
function nudge(editing, spot, way) {
  if (nudging?.row !== spot.row)
    nudging = { row: spot.row, shift: [0, 0], move: pointMover(editing, spot) };
  const { shift, move } = nudging;
  AXES.forEach((axis, index) => {
    const ruler = editing[axis];
    if (ruler) shift[index] += way[index] * keyStep(ruler);
  });
  dragging.value = true;
  move(...shift);
}

function stopNudging() {
  if (!nudging) return;
  announce(describeRow(nudging.row));
  nudging = null;
  dragging.value = false;
}

/**
 * @param {Figure} figure
 * @param {Editing} editing
 * @returns {Editor}
 */
export function pointEditor(figure, editing) {
  /** @type {(event: MouseEvent, frame: Frame) => void} */
  const addAt = (event, frame) => {
    const position = pointerPosition(event, frame);
    if (position.some((along) => along !== clamp(along))) return;
    addPoint(editing, position, nearestPoint(figure, frame, position, Infinity));
  };
  /** @type {(event: MouseEvent, frame: Frame) => Spot | undefined} */
  const under = (event, frame) =>
    nearestPoint(figure, frame, pointerPosition(event, frame), pickRadius(event));
  return {
    keys: `Shift with arrows moves it. Delete removes it.${editing.copied ? " A adds one." : ""}`,
    cursor: editing.x && editing.y ? "move" : editing.x ? "ew-resize" : "ns-resize",
    press(event, frame) {
      const spot = under(event, frame);
      grabbed = Boolean(spot);
      if (!spot || !cellsOf(spot.row)) return adding.peek();
      pickedRow.value = spot.row;
      const move = pointMover(editing, spot);
      followDrag(event, (dx, dy) => move((dx * SIZE) / frame.across, (dy * SIZE) / frame.up));
      return true;
    },
    key({ key, shiftKey }) {
      const spot = pointOfRow(figure, pickedRow.peek());
      if (shiftKey && key in ARROWS && spot) nudge(editing, spot, ARROWS[key]);
      else if ((key === "Delete" || key === "Backspace") && spot) removePicked();
      else if (key.toLowerCase() === "a" || key === "Insert") {
        addPoint(editing, [SIZE / 2, SIZE / 2], spot ?? pointOfRow(figure, figure.points.row[0]));
      } else return false;
      return true;
    },
    handlers: (frame) => ({
      onTouchStart,
      onClick: (event) => adding.peek() && !grabbed && addAt(event, frame),
      onDblClick: (event) => !adding.peek() && !under(event, frame) && addAt(event, frame),
      onKeyUp: ({ key }) => key === "Shift" && stopNudging(),
      onBlur: stopNudging,
    }),
  };
}
