import { toggleRows } from "../../state/exclusions.js";
import { announce } from "../../state/messages.js";
import { pickedRow, pickRow, pointAt } from "../../state/pointer.js";
import { band, classes, marks, residuals, shape, squares } from "../chart/paths.js";
import { Clipped, Lines, pointerPosition, SvgChart } from "../chart/SvgChart.jsx";
import { Dots, LabelledRows, PickedRing, Predictions, Shading } from "./Layers.jsx";
import { describeRow } from "./PickedRow.jsx";
import { nearestPoint, nextPoint, pickRadius } from "./picking.js";

/** @import {ComponentChildren, HTMLAttributes} from "preact" */
/** @import {Frame} from "../chart/frame.js" */
/** @import {Spot} from "./picking.js" */
/** @import {LocateOptions, ScatterChart} from "../../python.js" */

/**
 * Lets the data be changed. `press` and `key` tell whether they used the event.
 * @typedef {object} Editor
 * @property {string} keys
 * @property {string} cursor
 * @property {(event: PointerEvent, frame: Frame) => boolean} press
 * @property {(event: PointerEvent, spot: Spot, frame: Frame) => void} [drag] Moves a point.
 * @property {(event: KeyboardEvent) => boolean} key
 * @property {(frame: Frame) => HTMLAttributes<HTMLDivElement>} handlers
 */

/** With more rows than this, residuals would hide the points, so only their squares are offered. */
const MOST_RESIDUALS = 250;
const KEYS = "Arrow keys pick a point. Enter excludes or restores it.";

/** @param {{figure: ScatterChart, frame: Frame, squared?: boolean}} props */
function Background({ figure, frame, squared }) {
  const { points, density } = figure;
  const few = !density && points.row.length <= MOST_RESIDUALS;
  return (
    <Clipped frame={frame}>
      {density && <Shading density={density} frame={frame} />}
      {figure.bands?.map((each) => (
        <path class={classes(each)} d={band(frame, each.x, each.low, each.high)} />
      ))}
      <g class={points.row.length > 30 ? "crowd" : undefined}>
        {squared && squares(frame, points).map((path) => <path class="is-square" d={path} />)}
        {few && <path class="is-residual" d={residuals(frame, points)} />}
      </g>
    </Clipped>
  );
}

/** @param {{figure: ScatterChart, frame: Frame}} props */
const FittedLines = ({ figure, frame }) => (
  <Clipped frame={frame}>
    <Lines chart={figure} frame={frame} />
    {figure.marked && (
      <path
        class="is-level"
        d={marks(frame, figure.points.x, figure.points.fit ?? [], "m-11 0h22")}
      />
    )}
    {figure.marks?.map(({ series, x, y }) => (
      <path
        class={classes({ role: "mark", series })}
        d={marks(frame, x, y, shape(x.length > 120 ? 2.5 : 3.5, series + 1))}
      />
    ))}
  </Clipped>
);

/**
 * A figure whose points can be picked, by pointer or by keyboard.
 * @param {object} props
 * @param {ScatterChart} props.figure
 * @param {LocateOptions["view"]} props.view The view that it came from.
 * @param {string} props.name Its name there.
 * @param {boolean} [props.squared]
 * @param {Editor} [props.editor]
 * @param {(frame: Frame) => ComponentChildren} [props.overlay]
 * @param {(frame: Frame) => ComponentChildren} [props.axes]
 */
export function Scatter({ figure, view, name, squared, editor, overlay, axes }) {
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [row, next] = [pickedRow.peek(), nextPoint(figure, event.key)];
    if (editor?.key(event)) event.preventDefault();
    else if (event.key === "Escape") pickRow(null);
    else if (event.key === "Enter" && row) toggleRows(row);
    else if (next) {
      event.preventDefault();
      pickRow(next.row);
      announce(describeRow(next.row));
    }
  }

  /** @type {Editor["handlers"]} */
  const handlers = (frame) => ({
    ...editor?.handlers(frame),
    onKeyDown,
    onPointerDown(event) {
      if (event.button !== 0 || editor?.press(event, frame)) return;
      const spot = nearestPoint(figure, frame, pointerPosition(event, frame), pickRadius(event));
      if (spot || event.pointerType !== "touch") pickRow(spot?.row ?? null);
    },
    onMouseMove(event) {
      if (event.buttons) return;
      const over = nearestPoint(figure, frame, pointerPosition(event, frame), pickRadius(event));
      event.currentTarget.style.cursor = over ? (editor?.cursor ?? "pointer") : "";
      pointAt(over ? { rows: over.row } : null);
    },
  });

  const crowded = figure.density !== null || figure.points.row.length > 120;
  return (
    <SvgChart
      chart={figure}
      keys={editor ? `${KEYS} ${editor.keys}` : KEYS}
      handlers={handlers}
      overlay={overlay}
      axes={axes}
    >
      {(frame) => (
        <>
          <Background figure={figure} frame={frame} squared={squared} />
          {!crowded && <FittedLines figure={figure} frame={frame} />}
          <Dots figure={figure} frame={frame} />
          {crowded && <FittedLines figure={figure} frame={frame} />}
          <Predictions figure={figure} frame={frame} />
          <LabelledRows figure={figure} frame={frame} />
          <PickedRing figure={figure} frame={frame} view={view} name={name} />
        </>
      )}
    </SvgChart>
  );
}
