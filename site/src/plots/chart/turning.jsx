/** A scene in three dimensions that is turned by dragging it, or with two sliders. */

import { useState } from "preact/hooks";
import { followDrag } from "./dragging.js";
import { clamp } from "./frame.js";
import "./turning.css";

/** @typedef {{turn: number, tilt: number}} Viewpoint In degrees. */
/** @typedef {ReturnType<typeof useTurning>} Turning */

const STEEPEST = 90;
const DEGREES_PER_PIXEL = 0.5;

/**
 * The viewpoint, a way to set it, and `follow`, which lets the pointer of a press turn it.
 * @param {Viewpoint} start
 * @param {number} lowest The least tilt. Below 0, the scene is seen from underneath.
 */
export function useTurning(start, lowest = -STEEPEST) {
  const [viewpoint, setViewpoint] = useState(start);
  /** @param {Viewpoint} next */
  const turnTo = ({ turn, tilt }) =>
    setViewpoint({
      turn: turn - 360 * Math.round(turn / 360),
      tilt: clamp(tilt, lowest, STEEPEST),
    });
  /** @param {PointerEvent} press */
  const follow = (press) =>
    followDrag(press, (dx, dy) =>
      turnTo({
        turn: viewpoint.turn + dx * DEGREES_PER_PIXEL,
        tilt: viewpoint.tilt - dy * DEGREES_PER_PIXEL,
      }),
    );
  return { viewpoint, lowest, turnTo, follow };
}

/**
 * How far to the right and up a point appears, z being upright. There is no perspective, so that
 * parallel lines stay parallel.
 * @param {Viewpoint} viewpoint
 */
export function seenFrom({ turn, tilt }) {
  const [around, above] = [turn, tilt].map((degrees) => (degrees * Math.PI) / 180);
  return (/** @type {number[]} */ [x, y, z]) => {
    const depth = x * Math.sin(around) + y * Math.cos(around);
    return [
      x * Math.cos(around) - y * Math.sin(around),
      z * Math.cos(above) + depth * Math.sin(above),
    ];
  };
}

/** @param {{turning: Turning, children?: import("preact").ComponentChildren}} props */
export function TurnSliders({ turning: { viewpoint, lowest, turnTo }, children }) {
  const sliders = /** @type {const} */ ([
    { key: "turn", label: "Turn", min: -180, max: 180 },
    { key: "tilt", label: "Tilt", min: lowest, max: STEEPEST },
  ]);
  return (
    <div class="cluster turning no-print">
      {sliders.map(({ key, label, min, max }) => (
        <label>
          {label}
          <input
            type="range"
            min={min}
            max={max}
            step="2"
            value={viewpoint[key]}
            onInput={({ currentTarget }) =>
              turnTo({ ...viewpoint, [key]: currentTarget.valueAsNumber })
            }
          />
        </label>
      ))}
      {children}
    </div>
  );
}
