/** Lays a chart out in pixels: the frame, the ticks that fit, and the legend. */

import { max } from "d3-array";

/** @import {AxisDescription, LegendEntry, LossChart, ScatterChart} from "../../python.js" */
/** @typedef {LossChart | ScatterChart} Chart */

export const SIZE = 10_000;
export const LEGEND_ROW = 19;
export const SWATCH = 22;
export const SLANTED_LABEL = 80;

const measuringContext = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
/** @type {Map<string, number>} */
const widths = new Map();

/**
 * The width of a label at the size of the ticks.
 * @param {string} text
 */
export function textWidth(text) {
  if (!widths.size)
    measuringContext.font = `12px ${getComputedStyle(document.body).getPropertyValue("--sans")}`;
  const width = widths.get(text) ?? measuringContext.measureText(text).width;
  if (widths.size > 2000) widths.clear();
  widths.set(text, width);
  return width;
}

/**
 * @param {string} text
 * @param {number} room
 */
export function shortened(text, room) {
  const letters = [...text];
  const fitting = Math.floor((letters.length * room) / textWidth(text));
  return fitting >= letters.length
    ? text
    : `${letters.slice(0, Math.max(1, fitting - 2)).join("")}…`;
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export const clamp = (value, low = 0, high = SIZE) => Math.max(low, Math.min(high, value));

/**
 * Every nth tick, including the roundest, so that each has `room` pixels on an axis of `length`.
 * @param {AxisDescription} axis
 * @param {number} length
 * @param {number} room
 */
export function thinTicks({ ticks, roundest }, length, room) {
  if (ticks.length < 2) return ticks;
  const every = Math.ceil(room / (((ticks[1][0] - ticks[0][0]) * length) / SIZE));
  return ticks.filter((_, index) => (index - roundest) % every === 0);
}

/** @param {AxisDescription} axis */
const widestLabel = (axis) => max(axis.ticks, ([, label]) => textWidth(label)) ?? 0;

/**
 * @param {LegendEntry[]} legend
 * @param {number} left
 * @param {number} width
 */
function layOutLegend(legend, left, width) {
  let [x, row] = [left, 0];
  return legend.map((entry) => {
    const label = shortened(entry.label, width - left - SWATCH - 6);
    const length = SWATCH + 6 + textWidth(label);
    if (x > left && x + length > width) [x, row] = [left, row + 1];
    x += length + 16;
    return { ...entry, label, x: x - length - 16, row };
  });
}

/** @typedef {ReturnType<typeof layOut>} Frame */

/**
 * @param {Chart} chart
 * @param {{width: number, height: number}} size With room for one row of legend.
 * @param {{rows?: number, square?: boolean}} options `rows` fixes the legend's height.
 */
export function layOut(chart, size, { rows, square }) {
  const gutter = Math.round(Math.max(widestLabel(chart.y), 14)) + 34;
  const widest = Math.max(size.width - gutter - 10, 40);
  const legend = layOutLegend(chart.legend, size.width < 480 ? 2 : gutter, size.width);
  const legendRows = rows ?? (legend.at(-1)?.row ?? 0) + 1;
  const room = widestLabel(chart.x);
  const slanted = chart.x.levels && room + 6 > widest / chart.x.ticks.length;
  const below = 44 + (slanted ? Math.round(0.7 * Math.min(room, SLANTED_LABEL)) : 0);
  const top = legendRows * LEGEND_ROW + 4;
  const tallest = square ? widest : Math.max(size.height - LEGEND_ROW - 4 - below, 60);
  const aspect = "aspect" in chart && chart.aspect;
  const across = aspect ? Math.min(widest, tallest * aspect) : widest;
  const up = aspect ? across / aspect : tallest;
  const ticks = thinTicks(chart.x, across, slanted ? 16 : room + (chart.x.levels ? 6 : 14));
  return {
    width: size.width,
    height: top + up + below,
    gutter,
    left: gutter + Math.round((widest - across) / 2),
    top,
    across,
    up,
    legend: legend.filter(({ row }) => row < legendRows),
    legendRows,
    slanted,
    xTicks: ticks.filter(
      ([at, label]) => slanted || (at * across) / SIZE + textWidth(label) / 2 <= across + 12,
    ),
    yTicks: thinTicks(chart.y, up, 24),
    /** @param {number} position */
    x: (position) => Math.round((position * across * 10) / SIZE) / 10,
    /** @param {number} position */
    y: (position) => Math.round(((SIZE - position) * up * 10) / SIZE) / 10,
  };
}
