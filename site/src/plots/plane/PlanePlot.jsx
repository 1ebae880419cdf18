/** The fit over two predictors, in a view that turns. */

import { useRef } from "preact/hooks";
import { pickedRow, pickRow } from "../../state/pointer.js";
import { onTouchStart } from "../chart/dragging.js";
import { SIZE } from "../chart/frame.js";
import { pointerPosition } from "../chart/SvgChart.jsx";
import { TurnSliders, useTurning } from "../chart/turning.jsx";
import { nearestPoint, pickRadius, pointOfRow } from "../scatter/picking.js";
import { Scatter } from "../scatter/Scatter.jsx";
import { Box } from "./Box.jsx";
import { camera, flattened } from "./projection.js";
import "./PlanePlot.css";

/** @import {Frame} from "../chart/frame.js" */
/** @import {Editor} from "../scatter/Scatter.jsx" */
/** @import {Depth, ScatterChart} from "../../python.js" */

/** Seen from nearly above, heights are shortened more than this, and a point cannot be lifted. */
const LEAST_LIFT = 0.15;

/**
 * A drag turns the view and a click picks a point, which can then be dragged up and down.
 * @param {{figure: ScatterChart, depth: Depth, editor?: Editor}} props
 */
export default function PlanePlot({ figure, depth, editor }) {
  const turning = useTurning({ turn: -32, tilt: 20 }, 0);
  const see = camera(turning.viewpoint);
  const flat = flattened(figure, depth, see);
  const lift = (see(0, 0, SIZE)[1] - see(0, 0, 0)[1]) / SIZE;
  /** The viewpoint at the last press, unless that took hold of a point. */
  const pressedAt = useRef(/** @type {object | null} */ (null));
  /** @type {(event: MouseEvent, frame: Frame) => number | null} */
  const rowUnder = (event, frame) =>
    nearestPoint(flat, frame, pointerPosition(event, frame), pickRadius(event))?.row ?? null;

  /** @type {Editor} */
  const turner = {
    keys: editor?.keys ?? "",
    cursor: "pointer",
    key: (event) => editor?.key(event) ?? false,
    press(event, frame) {
      const row = rowUnder(event, frame);
      const spot = row === pickedRow.peek() && lift > LEAST_LIFT && pointOfRow(figure, row);
      pressedAt.current = spot && editor?.drag ? null : turning.viewpoint;
      if (spot && editor?.drag) editor.drag(event, spot, { ...frame, up: frame.up * lift });
      else turning.follow(event);
      return true;
    },
    handlers: (frame) => ({
      ...editor?.handlers(frame),
      onTouchStart: (event) => pressedAt.current || onTouchStart(event),
      onClick: (event) =>
        pressedAt.current === turning.viewpoint && pickRow(rowUnder(event, frame)),
    }),
  };
  return (
    <div class="plane-plot">
      <Scatter
        figure={flat}
        view="plot"
        name="plane"
        editor={turner}
        axes={(frame) => <Box figure={figure} depth={depth} see={see} frame={frame} />}
      />
      <TurnSliders turning={turning} />
    </div>
  );
}
