/** Finding a row among a figure's points, and picking it for the whole page. */

import { minIndex } from "d3-array";
import { useEffect, useState } from "preact/hooks";
import { doc } from "../../state/document.js";
import { pickedRow } from "../../state/pointer.js";
import { callWithSource } from "../../state/sources.js";

/** @import {Reply} from "../../document/calls.js" */
/** @import {Frame} from "../chart/frame.js" */
/** @import {LocateOptions, ScatterChart} from "../../python.js" */
/** @typedef {{row: number, x: number, y: number}} Spot */

const LOCATE_AFTER_MS = 250;

/**
 * The rows that are drawn one by one, excluded ones too.
 * @param {ScatterChart} figure
 * @returns {Spot[]}
 */
export const drawnPoints = ({ points, excluded }) =>
  [points, excluded].flatMap(
    (some) => some?.row.map((row, at) => ({ row, x: some.x[at], y: some.y[at] })) ?? [],
  );

/** @type {(figure: ScatterChart, row: number | null) => Spot | undefined} */
export const pointOfRow = (figure, row) => drawnPoints(figure).find((spot) => spot.row === row);

/**
 * The point nearest to a position, within so many pixels. Of points that tie, the picked one wins.
 * @param {ScatterChart} figure
 * @param {Frame} frame
 * @param {[number, number]} position
 * @param {number} reach
 */
export function nearestPoint(figure, frame, [x, y], reach) {
  const all = drawnPoints(figure).reverse();
  const distances = all.map(
    (spot) =>
      Math.hypot(frame.x(spot.x) - frame.x(x), frame.y(spot.y) - frame.y(y)) -
      (spot.row === pickedRow.peek() ? 0.01 : 0),
  );
  const closest = minIndex(distances);
  return distances[closest] <= reach ? all[closest] : undefined;
}

/** @param {Event} event */
export const pickRadius = (event) =>
  "pointerType" in event && event.pointerType === "touch" ? 24 : 12;

/**
 * The point that a key leads to from the picked one: across, up or down, or to either end.
 * @param {ScatterChart} figure
 * @param {string} key
 */
export function nextPoint(figure, key) {
  const step = { ArrowRight: 1, ArrowUp: 1, Home: 1, ArrowLeft: -1, ArrowDown: -1, End: -1 }[key];
  if (!step) return undefined;
  const along = key === "ArrowUp" || key === "ArrowDown" ? "y" : "x";
  const order = drawnPoints(figure).sort((a, b) => a[along] - b[along]);
  if (step < 0) order.reverse();
  const at = key.startsWith("Arrow") ? order.findIndex(({ row }) => row === pickedRow.peek()) : -1;
  return order[at + 1] ?? order[at];
}

/**
 * Where the picked row lies. If the figure shows it only as part of a density, Python is asked.
 * @param {ScatterChart} figure
 * @param {LocateOptions["view"]} view
 * @param {string} name
 */
export function usePickedPoint(figure, view, name) {
  const row = pickedRow.value;
  const drawn = row === null ? undefined : pointOfRow(figure, row);
  const [found, setFound] = useState(/** @type {Spot & {figure: ScatterChart} | null} */ (null));
  const inDensity = row !== null && !drawn && figure.density !== null;
  useEffect(() => {
    if (!inDensity) return;
    const timer = setTimeout(async () => {
      // A restart rejects the call, and the fit that follows brings a new figure.
      const answer = await locateRow(view, row).catch(() => null);
      const position = answer?.views?.locate?.[name];
      if (position) setFound({ row, x: position[0], y: position[1], figure });
    }, LOCATE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [inDensity, row, figure]);
  return drawn ?? (found?.row === row && found.figure === figure ? found : undefined);
}

/** @type {{key: string, document: object, answer: Promise<Pick<Reply, "views">>} | undefined} */
let lastLookup;

/**
 * Ask Python where a row lies in each figure of a view. The figures share the one call.
 * @param {LocateOptions["view"]} view
 * @param {number} row
 */
function locateRow(view, row) {
  const [key, document] = [`${view} ${row}`, doc.peek()];
  if (lastLookup?.key !== key || lastLookup.document !== document) {
    lastLookup = {
      key,
      document,
      answer: callWithSource("fit", { document, views: { locate: { view, row } } }),
    };
  }
  return lastLookup.answer;
}
