/** A figure with a depth, flattened as it is seen from one side. */

import { SIZE } from "../chart/frame.js";
import { seenFrom } from "../chart/turning.jsx";

/** @import {Viewpoint} from "../chart/turning.jsx" */
/** @import {Depth, ScatterChart} from "../../python.js" */
/** @typedef {(x: number, depth: number, y: number) => number[]} See From the box to the frame. */

/** The box's height, as a multiple of its width. */
const HEIGHT = 1.3;
const ASPECT = 1.6;

/**
 * Keeps the whole box in the frame, and the same size however it is turned.
 * @param {Viewpoint} viewpoint
 * @returns {See}
 */
export function camera(viewpoint) {
  const see = seenFrom(viewpoint);
  const [, tallest] = seenFrom({ ...viewpoint, turn: 45 })([1, 1, HEIGHT]);
  return (x, depth, y) => {
    const [right, up] = see([x - SIZE / 2, depth - SIZE / 2, (y - SIZE / 2) * HEIGHT]);
    return [SIZE / 2 + right / Math.SQRT2, SIZE / 2 + up / tallest];
  };
}

/**
 * The figure's marks at the positions where they appear. Upright lines stay upright, so residuals
 * and picking work as in any scatter plot.
 * @param {ScatterChart} figure
 * @param {Depth} depth
 * @param {See} see
 * @returns {ScatterChart}
 */
export function flattened(figure, depth, see) {
  /** @type {<Y extends number | null>(xs: readonly (number | null)[], depths: number[], ys: readonly Y[]) => {x: number[], y: (number | Y)[]}} */
  const seen = (xs, depths, ys) => ({
    x: xs.map((x, at) => see(x ?? 0, depths[at], 0)[0]),
    y: ys.map((y, at) => (y === null ? y : see(xs[at] ?? 0, depths[at], y)[1])),
  });
  const { points, excluded, marks, predictions } = figure;
  return {
    ...figure,
    aspect: ASPECT,
    points: {
      ...points,
      ...seen(points.x, depth.points, points.y),
      fit: seen(points.x, depth.points, points.fit ?? []).y,
    },
    excluded: excluded && { ...excluded, ...seen(excluded.x, depth.excluded, excluded.y) },
    marks: marks?.map((each) => ({ ...each, ...seen(each.x, depth.points, each.y) })),
    predictions: predictions?.map((each, at) => {
      const [x, y] = see(each.x, depth.predictions[at], each.y ?? 0);
      return { ...each, x, y: each.y === null ? null : y };
    }),
  };
}
