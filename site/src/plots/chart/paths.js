/** SVG paths, in pixels from the frame's top left corner. */

/** @import {Frame} from "./frame.js" */
/** @import {DensityGrid, DetailedPoints, Line} from "../../python.js" */
/** @typedef {Line["x"]} Path Positions, with null for a gap. */

const SERIES = 5;
export const SHADES = 9;

/** @type {((r: number) => string)[]} A circle, triangle, square, diamond and wedge of one weight. */
const SHAPES = [
  (r) => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`,
  (r) => `m0 ${-1.35 * r}l${1.25 * r} ${2.2 * r}h${-2.5 * r}z`,
  (r) => `m${-0.9 * r} ${-0.9 * r}h${1.8 * r}v${1.8 * r}h${-1.8 * r}z`,
  (r) => `m0 ${-1.3 * r}l${1.3 * r} ${1.3 * r} ${-1.3 * r} ${1.3 * r} ${-1.3 * r} ${-1.3 * r}z`,
  (r) => `m0 ${1.35 * r}l${1.25 * r} ${-2.2 * r}h${-2.5 * r}z`,
];

/**
 * A series' mark, centred on the path's current point. When colours repeat, the shapes differ.
 * @param {number} radius
 */
export const shape = (radius, series = 0) =>
  SHAPES[(series + Math.floor(series / SERIES)) % SHAPES.length](radius);

/** @param {Pick<Line, "role" | "series">} style */
export const classes = ({ role, series }) =>
  typeof series === "number" ? `is-${role} series-${(series % SERIES) + 1}` : `is-${role}`;

/**
 * The unbroken runs of a path, as lists of "x y".
 * @param {Frame} frame
 * @param {Path} xs
 * @param {Path} ys
 */
function runs(frame, xs, ys) {
  /** @type {string[][]} */
  const found = [[]];
  xs.forEach((x, index) => {
    const y = ys[index];
    if (x === null || y === null) found.push([]);
    else found[found.length - 1].push(`${frame.x(x)} ${frame.y(y)}`);
  });
  return found.filter((run) => run.length);
}

/** @type {(frame: Frame, xs: Path, ys: Path) => string} */
export const line = (frame, xs, ys) =>
  runs(frame, xs, ys)
    .map((run) => `M${run.join("L")}`)
    .join("");

/** @type {(frame: Frame, xs: Path, ys: Path, mark: string) => string} */
export const marks = (frame, xs, ys, mark) =>
  runs(frame, xs, ys)
    .flat()
    .map((point) => `M${point}${mark}`)
    .join("");

/** @type {(frame: Frame, xs: Path, lows: Path, highs: Path) => string} */
export function band(frame, xs, lows, highs) {
  const tops = runs(frame, xs, highs);
  return runs(frame, xs, lows)
    .map((run, index) => `M${run.concat(tops[index]?.reverse() ?? []).join("L")}z`)
    .join("");
}

/** @type {(frame: Frame, points: DetailedPoints) => string} */
export const residuals = (frame, { x, y, fit = [] }) =>
  fit.map((to, at) => `M${frame.x(x[at])} ${frame.y(y[at])}V${frame.y(to)}`).join("");

/**
 * A square on each residual, on the side of it that the line leaves free.
 * @type {(frame: Frame, points: DetailedPoints) => string[]}
 */
export function squares(frame, { x, y, fit = [] }) {
  const [first, last] = [x.indexOf(Math.min(...x)), x.indexOf(Math.max(...x))];
  const rising = fit[last] >= fit[first] ? 1 : -1;
  return fit.map((to, at) => {
    const side = Math.round(10 * (frame.y(to) - frame.y(y[at]))) / 10;
    return `M${frame.x(x[at])} ${frame.y(y[at])}v${side}h${-side * rising}v${-side}z`;
  });
}

/**
 * One path for each shade, over the cells that are at least that dark, so that layers add up.
 * Its unit is a cell, from the bottom left.
 * @param {DensityGrid} density
 */
export function shading({ columns, rows, shades }) {
  return Array.from({ length: SHADES }, (_, below) => {
    const atLeast = new RegExp(`[${below + 1}-9]+`, "g");
    let path = "";
    for (let row = 0; row < rows; row++) {
      for (const run of shades.slice(row * columns, (row + 1) * columns).matchAll(atLeast)) {
        path += `M${run.index} ${-row}h${run[0].length}v-1H${run.index}z`;
      }
    }
    return path;
  });
}
