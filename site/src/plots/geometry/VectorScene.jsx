/** The projection's scene, seen from any side. */

import { extent, range } from "d3-array";
import { clamp, shortened, textWidth } from "../chart/frame.js";
import { useSize } from "../chart/SvgChart.jsx";
import { seenFrom } from "../chart/turning.jsx";
import { arrow } from "./arrow.js";
import { placeLabels } from "./place-labels.js";

/** @import {ProjectionScene, VectorNames} from "../../python.js" */
/** @import {Turning, Viewpoint} from "../chart/turning.jsx" */
/** @typedef {{kind: string, name: string, from: number[], to: number[], at: number[]}} Vector */

const ORIGIN = [0, 0, 0];
const CENTRE = [0.45, 0, 0.13];
const [NEAR, FAR, SIDE, CELL] = [-0.25, 1.15, 0.7, 0.175];
const RIGHT_ANGLE = 0.06;
const MARGIN = 26;
/** How much wider a name is at most than a tick's label with the same text. */
const NAME_SCALE = 1.35;

/**
 * From the scene to pixels. It shifts and shrinks the picture as far as it must to keep some points
 * in view.
 * @param {Viewpoint} viewpoint
 * @param {{width: number, height: number}} size
 * @param {number[][]} inView
 */
function camera(viewpoint, { width, height }, inView) {
  const see = seenFrom(viewpoint);
  const flatten = (/** @type {number[]} */ point) => {
    const [right, up] = see(point.map((value, axis) => value - CENTRE[axis]));
    return [right, -up];
  };
  const axes = [width, height].map((room, axis) => {
    const [low = 0, high = 0] = extent(inView, (point) => flatten(point)[axis]);
    return { room, low, high };
  });
  const fits = axes.map(({ room, low, high }) => Math.max(1, room - 2 * MARGIN) / (high - low));
  const scale = Math.min(width / 1.85, height / 1.05, ...fits);
  const middle = axes.map(({ room, low, high }) =>
    clamp(room / 2, MARGIN - scale * low, room - MARGIN - scale * high),
  );
  return (/** @type {number[]} */ point) =>
    flatten(point).map((value, axis) => middle[axis] + scale * value);
}

/** @typedef {ReturnType<typeof camera>} Camera */
/** @type {(see: Camera, ...points: number[][]) => string} */
const through = (see, ...points) => `M${points.map(see).join("L")}`;

/** @param {{see: Camera, rank: number, columns: ProjectionScene["columns"]}} props */
function ColumnSpace({ see, rank, columns }) {
  const behind = Math.max(0, ...columns.map(({ to }) => NEAR + CELL / 2 - to[0]));
  const near = NEAR - CELL * Math.ceil(behind / CELL);
  if (rank < 2) {
    return rank ? <path class="is-span" d={through(see, [near, 0, 0], [FAR, 0, 0])} /> : null;
  }
  const grid = [
    ...range(near, FAR + CELL / 2, CELL).map((x) => through(see, [x, -SIDE, 0], [x, SIDE, 0])),
    ...range(-SIDE, SIDE + CELL / 2, CELL).map((y) => through(see, [near, y, 0], [FAR, y, 0])),
  ];
  const corners = [-SIDE, SIDE, SIDE, -SIDE].map((y, index) => [index < 2 ? near : FAR, y, 0]);
  return (
    <>
      <path class="is-plane" d={`${through(see, ...corners)}z`} />
      <path class="is-mesh" d={grid.join("")} />
    </>
  );
}

/**
 * The arrows, each with the point `at` which its name belongs.
 * @param {ProjectionScene} scene
 * @param {VectorNames} names
 */
function vectorsOf({ columns, b }, names) {
  const foot = [b[0], 0, 0];
  /** @type {(kind: string, name: string, to: number[], from?: number[], at?: number[]) => Vector} */
  const vector = (kind, name, to, from = ORIGIN, at = to) => ({ kind, name, to, from, at });
  return [
    ...columns.map(({ name, to }) => vector("column", shortened(name, 90), to)),
    ...(b[2]
      ? [
          vector("fit", names.fit, foot),
          vector("residual", names.residual, b, foot, [b[0], 0, b[2] / 2]),
          vector("data", names.b, b),
        ]
      : [vector("data", `${names.b} = ${names.fit}`, b)]),
  ];
}

/** @param {{see: Camera, vectors: Vector[], size: {width: number, height: number}}} props */
function Vectors({ see, vectors, size }) {
  const arrows = vectors.map(({ name, from, to, at }) => ({
    start: see(from),
    end: see(to),
    at: see(at),
    width: NAME_SCALE * textWidth(name) + 4,
  }));
  const labels = placeLabels(arrows, size);
  return vectors.map(({ kind, name }, index) => (
    <g class={`vector ${kind}`}>
      <path d={arrow(arrows[index].start, arrows[index].end)} />
      <text class="is-label" x={labels[index].x} y={labels[index].y + 5} text-anchor="middle">
        {name}
      </text>
    </g>
  ));
}

/**
 * @param {object} props
 * @param {ProjectionScene} props.scene
 * @param {number} props.rank
 * @param {VectorNames} props.names
 * @param {string} props.label
 * @param {Turning} props.turning
 */
export function VectorScene({ scene, rank, names, label, turning }) {
  const { ref, size } = useSize();
  const { b } = scene;
  const vectors = vectorsOf(scene, names);
  const see = camera(turning.viewpoint, size, [ORIGIN, ...vectors.map(({ to }) => to)]);
  const corner = Math.min(RIGHT_ANGLE, b[2] / 2);
  return (
    <div class="space" ref={ref} onPointerDown={turning.follow}>
      <svg class="figure" role="img" aria-label={label}>
        <ColumnSpace see={see} rank={rank} columns={scene.columns} />
        {b[2] > 0 && (
          <path
            class="is-corner"
            d={through(see, [b[0] - corner, 0, 0], [b[0] - corner, 0, corner], [b[0], 0, corner])}
          />
        )}
        <Vectors see={see} vectors={vectors} size={size} />
        <circle class="is-point" cx={see(ORIGIN)[0]} cy={see(ORIGIN)[1]} r="3.5" />
      </svg>
    </div>
  );
}
