/** Finds room for the names of arrows: inside the picture, and clear of each other. */

import { least, range, sum } from "d3-array";

/** @typedef {{x: number, y: number, width: number}} Box A label, by its centre, in pixels. */

const LABEL_HEIGHT = 20;
const GAPS = [5, 14, 26, 42];
const DIRECTIONS = range(16).map((step) => (step * Math.PI) / 8);
const [ON_A_LABEL, ON_AN_ARROW] = [1000, 30];
const POINTS_PER_ARROW = 40;

/** @type {(box: Box, x: number, y: number, width: number, height: number) => boolean} */
const meets = (box, x, y, width, height) =>
  Math.abs(box.x - x) < (box.width + width) / 2 &&
  Math.abs(box.y - y) < (LABEL_HEIGHT + height) / 2;

/** @type {(value: number, half: number, room: number) => number} */
const within = (value, half, room) => Math.max(half, Math.min(room - half, value));

/**
 * A place for each label, as near to its point `at` as is free. Earlier labels choose first.
 * @param {{at: number[], start: number[], end: number[], width: number}[]} arrows
 * @param {{width: number, height: number}} size
 * @returns {Box[]}
 */
export function placeLabels(arrows, size) {
  const ink = arrows.flatMap(({ start, end }) =>
    range(POINTS_PER_ARROW + 1).map((step) =>
      start.map((from, axis) => from + ((end[axis] - from) * step) / POINTS_PER_ARROW),
    ),
  );
  /** @type {Box[]} */
  const placed = [];
  for (const { at, start, end, width } of arrows) {
    const onward = Math.atan2(end[1] - start[1], end[0] - start[0]);
    const candidates = GAPS.flatMap((gap) =>
      DIRECTIONS.map((angle) => ({
        x: within(at[0] + Math.cos(angle) * (gap + width / 2), width / 2, size.width),
        y: within(
          at[1] + Math.sin(angle) * (gap + LABEL_HEIGHT / 2),
          LABEL_HEIGHT / 2,
          size.height,
        ),
        width,
        distance: gap - 3 * Math.cos(angle - onward),
      })),
    );
    const best = least(
      candidates,
      (box) =>
        box.distance +
        ON_A_LABEL *
          sum(placed, ({ x, y, width: other }) => +meets(box, x, y, other, LABEL_HEIGHT)) +
        ON_AN_ARROW * sum(ink, ([x, y]) => +meets(box, x, y, 4, 0)),
    );
    placed.push(best ?? candidates[0]);
  }
  return placed;
}
