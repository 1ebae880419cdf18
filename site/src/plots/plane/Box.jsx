/** What lies behind the points of a view that turns: three axes on a box, and the fitted surface. */

import { transpose } from "d3-array";
import { SIZE, shortened, textWidth, thinTicks } from "../chart/frame.js";

/** @import {Frame} from "../chart/frame.js" */
/** @import {See} from "./projection.js" */
/** @import {AxisDescription, Depth, ScatterChart} from "../../python.js" */
/** @typedef {(x: number, depth: number, y: number) => number[]} Pixel */

/** An axis that is seen shorter than this many pixels has no labels. */
const SHORTEST = 36;
/** One in so many lines of the surface's grid is drawn. */
const MESH = 2;

/** @param {number[][]} points */
const through = (points) => `M${points.join("L")}`;

/**
 * The labels and the title of one edge of the box.
 * @param {object} props
 * @param {AxisDescription} props.axis
 * @param {(position: number) => number[]} props.at The pixel of a position along it.
 * @param {-1 | 1} props.side Whether the outside of the box is to the left of it or to the right.
 */
function Edge({ axis, at, side }) {
  const [[x0, y0], [x1, y1], middle] = [0, SIZE, SIZE / 2].map(at);
  const length = Math.hypot(x1 - x0, y1 - y0);
  if (length < SHORTEST) return null;
  const [flat, steep] = [x1 - x0, y1 - y0].map((run) => Math.abs(run) / length);
  const out = [side * steep, flat];
  const width = Math.max(...axis.ticks.map(([, label]) => textWidth(label)));
  const reach = steep * width + flat * 12;
  /** @type {(from: number[], by: number) => number[]} */
  const beside = (from, by) => from.map((value, index) => value + by * out[index]);
  const slope = flat < 0.01 ? -90 : (Math.atan((y1 - y0) / (x1 - x0)) * 180) / Math.PI;
  const ticks = thinTicks(axis, length, Math.min((width + 10) / flat, 19 / steep));
  return (
    <>
      <path
        class="is-axis"
        d={
          through([at(0), at(SIZE)]) +
          ticks.map(([tick]) => through([at(tick), beside(at(tick), 4)])).join("")
        }
      />
      {ticks.map(([tick, label]) => {
        const [x, y] = beside(at(tick), 7 + (steep * textWidth(label)) / 2 + flat * 6);
        return (
          <text x={x} y={y + 4} text-anchor="middle">
            {label}
          </text>
        );
      })}
      <text
        class="is-title"
        y="4"
        transform={`translate(${beside(middle, reach + 19)})rotate(${slope})`}
      >
        {shortened(axis.title, Math.max(length, 90))}
      </text>
    </>
  );
}

/** @param {{depth: Depth, pixel: Pixel}} props */
function Surface({ depth: { surface, rows, columns }, pixel }) {
  if (!surface.length) return null;
  const grid = surface.map((heights, row) =>
    heights.map((y, at) => pixel(columns[at], rows[row], y)),
  );
  const lines = [grid, transpose(grid)].map((some) => some.map(through));
  // Strips, since a curved surface may fold over itself as it is seen.
  const strips = grid.slice(1).map((row, at) => `${through([...grid[at], ...row.toReversed()])}z`);
  return (
    <>
      {strips.map((strip) => (
        <path class="is-plane" d={strip} />
      ))}
      <path
        class="is-mesh"
        d={lines.flatMap((some) => some.filter((_, at) => at % MESH === 0)).join("")}
      />
      <path class="is-rim" d={lines.flatMap((some) => [some[0], some.at(-1)]).join("")} />
    </>
  );
}

/** @param {{figure: ScatterChart, depth: Depth, see: See, frame: Frame}} props */
export function Box({ figure, depth, see, frame }) {
  /** @type {Pixel} */
  const pixel = (...point) => {
    const [x, y] = see(...point);
    return [frame.x(x), frame.y(y)];
  };
  // The sides that face the viewer, which the direction of each axis tells even at no tilt.
  const [origin] = see(0, 0, 0);
  const [xWay, depthWay] = [see(SIZE, 0, 0), see(0, SIZE, 0)].map(([x]) => x - origin);
  const [nearX, nearDepth] = [depthWay > 0 ? SIZE : 0, xWay > 0 ? 0 : SIZE];
  const [farX, farDepth] = [SIZE - nearX, SIZE - nearDepth];
  const [leftX, leftDepth] = [xWay > 0 ? 0 : SIZE, depthWay > 0 ? 0 : SIZE];
  const side = leftDepth === nearDepth ? -1 : 1;
  /** @type {(axis: AxisDescription) => number[]} */
  const lines = (axis) => [0, SIZE, ...thinTicks(axis, frame.up, 30).map(([at]) => at)];
  const grid = [
    ...lines(figure.x).map((x) => [pixel(x, nearDepth, 0), pixel(x, farDepth, 0)]),
    ...lines(depth.axis).map((d) => [pixel(nearX, d, 0), pixel(farX, d, 0)]),
    ...lines(figure.y).map((y) => [
      pixel(nearX, farDepth, y),
      pixel(farX, farDepth, y),
      pixel(farX, nearDepth, y),
    ]),
    ...[
      [nearX, farDepth],
      [farX, farDepth],
      [farX, nearDepth],
    ].map(([x, d]) => [pixel(x, d, 0), pixel(x, d, SIZE)]),
  ];
  return (
    <g class="axes">
      <path class="is-grid" d={grid.map(through).join("")} />
      <Edge axis={figure.x} at={(x) => pixel(x, nearDepth, 0)} side={side} />
      <Edge axis={depth.axis} at={(d) => pixel(nearX, d, 0)} side={side < 0 ? 1 : -1} />
      <Edge axis={figure.y} at={(y) => pixel(leftX, leftDepth, y)} side={-1} />
      <svg x={-frame.left} width={frame.width} height={frame.up} aria-hidden="true">
        <g transform={`translate(${frame.left} 0)`}>
          <Surface depth={depth} pixel={pixel} />
        </g>
      </svg>
    </g>
  );
}
