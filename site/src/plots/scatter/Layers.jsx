/** The layers of a scatter plot. */

import { useMemo } from "preact/hooks";
import { clamp, SIZE, textWidth } from "../chart/frame.js";
import { classes, marks, shading, shape } from "../chart/paths.js";
import { pointOfRow, usePickedPoint } from "./picking.js";

/** @import {Frame} from "../chart/frame.js" */
/** @import {Spot} from "./picking.js" */
/** @import {DensityGrid, LocateOptions, ScatterChart} from "../../python.js" */
/** @typedef {{figure: ScatterChart, frame: Frame}} Layer */

/** @param {Layer} props */
export function radiusOf({ figure, frame }) {
  const count = figure.density ? 1000 : figure.points.row.length;
  const radius = count <= 30 ? 5 : count <= 120 ? 4 : count <= 600 ? 3 : 2.5;
  return frame.across < 400 ? Math.max(2, radius - 1) : radius;
}

/** @param {{density: DensityGrid, frame: Frame}} props */
export function Shading({ density, frame }) {
  const layers = useMemo(() => shading(density), [density.shades]);
  const cell = [frame.across, frame.up].map((side, axis) => (side * density.cell[axis]) / SIZE);
  return (
    <g transform={`translate(0 ${frame.up})scale(${cell})`}>
      {layers.map((path) => (
        <path class="is-density" d={path} />
      ))}
    </g>
  );
}

/**
 * The data points. One that is dragged out of the frame is drawn at its edge.
 * @param {Layer} props
 */
export function Dots({ figure, frame }) {
  const { points, excluded } = figure;
  const radius = radiusOf({ figure, frame });
  /** @type {string[]} */
  const shapes = [];
  /** @type {(x: number, y: number) => string} */
  const pen = (x, y) => `M${frame.x(clamp(x))} ${frame.y(clamp(y))}`;
  return (
    <g class={points.row.length > 120 || figure.density ? "crowd" : undefined}>
      {excluded?.row.map((row, at) => (
        <path
          class="is-excluded"
          data-row={row}
          d={pen(excluded.x[at], excluded.y[at]) + shape(Math.max(radius, 3.5))}
        />
      ))}
      {points.row.map((row, at) => {
        const series = points.series?.[at];
        shapes[series ?? 0] ??= shape(radius, series);
        return (
          <path
            class={classes({ role: "point", series })}
            data-row={row}
            d={pen(points.x[at], points.y[at]) + shapes[series ?? 0]}
          />
        );
      })}
    </g>
  );
}

/**
 * A label beside a position, on the side where it fits.
 * @param {{frame: Frame, x: number, y: number, text: string, kind: string, below?: boolean}} props
 */
export function Label({ frame, x, y, text, kind, below }) {
  const [left, top] = [frame.x(clamp(x)), frame.y(clamp(y))];
  const flip = left + textWidth(text) + 16 > frame.across;
  return (
    <text
      class={`is-label is-${kind}`}
      x={left + (flip ? -11 : 11)}
      y={clamp(top + (below ? 17 : -8), 10, frame.up - 5)}
      text-anchor={flip ? "end" : "start"}
    >
      {text}
    </text>
  );
}

/** @param {Layer & {spot: Spot, kind: string}} props */
const Ring = ({ figure, frame, spot, kind }) => (
  <circle
    class={`is-ring is-${kind}`}
    cx={frame.x(clamp(spot.x))}
    cy={frame.y(clamp(spot.y))}
    r={radiusOf({ figure, frame }) + (kind === "picked" ? 5 : 3)}
  />
);

/** @param {Layer} props */
export const LabelledRows = (props) =>
  props.figure.named.map((row) => {
    const spot = pointOfRow(props.figure, row);
    return (
      spot && (
        <>
          <Ring {...props} spot={spot} kind="named" />
          <Label frame={props.frame} x={spot.x} y={spot.y} text={`row ${row}`} kind="named" />
        </>
      )
    );
  });

/** @param {Layer & {view: LocateOptions["view"], name: string}} props */
export function PickedRing({ view, name, ...layer }) {
  const spot = usePickedPoint(layer.figure, view, name);
  return spot ? <Ring {...layer} spot={spot} kind="picked" /> : null;
}

/** @param {Layer} props */
export function Predictions({ figure, frame }) {
  const { x: xs, fit = [] } = figure.points;
  const falling = fit[xs.indexOf(Math.max(...xs))] < fit[xs.indexOf(Math.min(...xs))];
  return figure.predictions?.map(({ x, y, interval, label }) => (
    <g class="prediction">
      <path
        class="is-dropped"
        d={`M${frame.x(x)} ${frame.up}V${frame.y(clamp(y ?? SIZE))}${y === null ? "" : "H0"}`}
      />
      {interval.length > 0 && (
        <path class="is-interval" d={marks(frame, [x, x], interval, "m-5 0h10")} />
      )}
      {y !== null && <path class="is-predicted" d={marks(frame, [x], [clamp(y)], shape(5, 3))} />}
      <Label frame={frame} x={x} y={y ?? SIZE} text={label} kind="predicted" below={!falling} />
    </g>
  ));
}
