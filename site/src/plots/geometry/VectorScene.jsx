/** The projection's scene, seen from any side. */

import { range } from "d3-array";
import { followDrag } from "../chart/dragging.js";
import { shortened } from "../chart/frame.js";
import { useSize } from "../chart/SvgChart.jsx";
import { arrow } from "./arrow.js";

/** @import {ProjectionScene, VectorNames} from "../../python.js" */
/** @typedef {{turn: number, tilt: number}} Viewpoint In degrees. */

const ORIGIN = [0, 0, 0];
const CENTRE = [0.45, 0, 0.13];
const [NEAR, FAR, SIDE, CELL] = [-0.25, 1.15, 0.7, 0.175];
const RIGHT_ANGLE = 0.06;
const DEGREES_PER_PIXEL = 0.5;

/**
 * From the scene to pixels, without perspective, so that parallel lines stay parallel.
 * @param {Viewpoint} viewpoint
 * @param {{width: number, height: number}} size
 */
function camera({ turn, tilt }, { width, height }) {
  const [around, above] = [turn, tilt].map((degrees) => (degrees * Math.PI) / 180);
  const scale = Math.min(width / 1.85, height / 1.05);
  return (/** @type {number[]} */ point) => {
    const [x, y, z] = point.map((value, axis) => value - CENTRE[axis]);
    const depth = x * Math.sin(around) + y * Math.cos(around);
    return [
      width / 2 + scale * (x * Math.cos(around) - y * Math.sin(around)),
      height / 2 - scale * (z * Math.cos(above) + depth * Math.sin(above)),
    ];
  };
}

/** @typedef {ReturnType<typeof camera>} Camera */
/** @type {(see: Camera, ...points: number[][]) => string} */
const through = (see, ...points) => `M${points.map(see).join("L")}`;

/** @param {{see: Camera, rank: number}} props */
function ColumnSpace({ see, rank }) {
  if (rank < 2) {
    return rank ? <path class="is-span" d={through(see, [NEAR, 0, 0], [FAR, 0, 0])} /> : null;
  }
  const grid = range(0, 2 * SIDE + CELL / 2, CELL).flatMap((step) => [
    through(see, [NEAR + step, -SIDE, 0], [NEAR + step, SIDE, 0]),
    through(see, [NEAR, step - SIDE, 0], [FAR, step - SIDE, 0]),
  ]);
  const corners = [-SIDE, SIDE, SIDE, -SIDE].map((y, index) => [index < 2 ? NEAR : FAR, y, 0]);
  return (
    <>
      <path class="is-plane" d={`${through(see, ...corners)}z`} />
      <path class="is-mesh" d={grid.join("")} />
    </>
  );
}

/**
 * @param {object} props
 * @param {Camera} props.see
 * @param {string} props.kind
 * @param {string} props.name
 * @param {number[]} props.to
 * @param {number[]} [props.from] The name stands beside the middle of an arrow that has this.
 * @param {number} [props.drop] Pixels by which the name is lowered.
 */
function Vector({ see, kind, name, to, from, drop = 0 }) {
  const [start, end, origin] = [see(from ?? ORIGIN), see(to), see(ORIGIN)];
  const [x, y] = from ? start.map((value, axis) => (value + end[axis]) / 2) : end;
  const side = x >= origin[0] ? 1 : -1;
  return (
    <g class={`vector ${kind}`}>
      <path d={arrow(start, end)} />
      <text
        class="is-label"
        x={x + 8 * side}
        y={y + 5 + drop}
        text-anchor={side > 0 ? "start" : "end"}
      >
        {shortened(name, 90)}
      </text>
    </g>
  );
}

/**
 * @param {object} props
 * @param {ProjectionScene} props.scene
 * @param {number} props.rank
 * @param {VectorNames} props.names
 * @param {string} props.label
 * @param {Viewpoint} props.viewpoint
 * @param {(viewpoint: Viewpoint) => void} props.onTurn
 */
export function VectorScene({ scene: { columns, b }, rank, names, label, viewpoint, onTurn }) {
  const { ref, size } = useSize();
  const see = camera(viewpoint, size);
  const foot = [b[0], 0, 0];
  const corner = Math.min(RIGHT_ANGLE, b[2] / 2);
  /** @param {PointerEvent} event */
  const onPointerDown = (event) =>
    followDrag(event, (dx, dy) =>
      onTurn({
        turn: viewpoint.turn + dx * DEGREES_PER_PIXEL,
        tilt: viewpoint.tilt - dy * DEGREES_PER_PIXEL,
      }),
    );
  return (
    <div class="space" ref={ref} onPointerDown={onPointerDown}>
      <svg class="figure" role="img" aria-label={label}>
        <ColumnSpace see={see} rank={rank} />
        {columns.map(({ name, to }, order) => (
          <Vector
            see={see}
            kind="column"
            name={name}
            to={to}
            drop={rank < 2 ? 14 - 28 * (order % 2) : 0}
          />
        ))}
        {b[2] > 0 && (
          <>
            <path
              class="is-corner"
              d={through(see, [b[0] - corner, 0, 0], [b[0] - corner, 0, corner], [b[0], 0, corner])}
            />
            <Vector see={see} kind="fit" name={names.fit} to={foot} drop={12} />
            <Vector see={see} kind="residual" name={names.residual} from={foot} to={b} />
          </>
        )}
        <Vector
          see={see}
          kind="data"
          name={b[2] ? names.b : `${names.b} = ${names.fit}`}
          to={b}
          drop={-12}
        />
        <circle class="is-point" cx={see(ORIGIN)[0]} cy={see(ORIGIN)[1]} r="3.5" />
      </svg>
    </div>
  );
}
