import { useRef } from "preact/hooks";
import { announce } from "../../state/messages.js";
import { ARROWS, followDrag, onTouchStart } from "../chart/dragging.js";
import { clamp, SIZE, textWidth } from "../chart/frame.js";
import { marks, shape } from "../chart/paths.js";
import { Clipped, Lines, pointerPosition, SvgChart } from "../chart/SvgChart.jsx";
import { setGuessAt } from "../guess/guess.js";
import { pickRadius } from "../scatter/picking.js";
import { arrow } from "./arrow.js";

/** @import {HTMLAttributes} from "preact" */
/** @import {Frame} from "../chart/frame.js" */
/** @import {Guess, LossChart as LossFigure} from "../../python.js" */

const KEY_STEP = SIZE / 100;
const ARROW_LENGTH = 46;

/** @param {{figure: LossFigure, frame: Frame}} props */
function Contours({ figure: { contours, centre = [0, 0], angle = 0 }, frame }) {
  const scale = frame.across / SIZE;
  const [x, y] = [frame.x(centre[0]), frame.y(centre[1])];
  let last = [Infinity, Infinity];
  const labels = contours.flatMap(({ label, at }) => {
    const [left, top, half] = [frame.x(at[0]), frame.y(at[1]), textWidth(label) / 2];
    const crowded = Math.abs(top - last[1]) < 15 || Math.hypot(left - x, top - y) < half + 18;
    if (crowded || left !== clamp(left, half, frame.across - half)) return [];
    last = [left, top];
    return (
      <text class="is-label is-height" x={left} y={top + 4}>
        {label}
      </text>
    );
  });
  return (
    <>
      <g transform={`translate(${x} ${y})rotate(${-angle})`}>
        {contours.map(({ radii }) => (
          <ellipse class="is-contour" rx={radii[0] * scale} ry={radii[1] * scale} />
        ))}
      </g>
      {labels}
    </>
  );
}

/**
 * The loss, on which the user's coefficients can be moved. If off the chart, they show at its edge.
 * @param {{figure: LossFigure, guess: Guess}} props
 */
export function LossChart({ figure, guess }) {
  const { minimum, downhill, centre } = figure;
  // The click that ends a drag must not move the guess again.
  const dragged = useRef(false);
  const [x, y] = figure.guess.map((position) => clamp(position));
  const inside = x === figure.guess[0] && y === figure.guess[1];
  /** @param {number[]} position */
  const moveTo = (...position) =>
    setGuessAt(
      guess,
      figure.steering,
      position.map((at) => clamp(at)),
    );

  /** @type {(frame: Frame) => HTMLAttributes<HTMLDivElement>} */
  const handlers = (frame) => ({
    onTouchStart,
    onPointerDown(event) {
      const [left, up] = pointerPosition(event, frame);
      const away = Math.hypot(frame.x(left) - frame.x(x), frame.y(up) - frame.y(y));
      dragged.current = false;
      // A finger elsewhere scrolls the page, or taps.
      if (event.button !== 0 || (event.pointerType === "touch" && away > pickRadius(event))) return;
      followDrag(event, (dx, dy) => {
        dragged.current = true;
        moveTo(left + (dx * SIZE) / frame.across, up + (dy * SIZE) / frame.up);
      });
    },
    onClick(event) {
      const position = pointerPosition(event, frame);
      if (!dragged.current && position.every((at) => at === clamp(at))) moveTo(...position);
    },
    onKeyDown(event) {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      const [across, up] = ARROWS[event.key].map(
        (step) => step * KEY_STEP * (event.shiftKey ? 10 : 1),
      );
      moveTo(x + across + (centre ? 0 : up), y + up);
    },
    onKeyUp: ({ key }) => key in ARROWS && announce(`${guess.sse_name} ${guess.sse}`),
  });

  return (
    <SvgChart
      chart={figure}
      square={centre !== undefined}
      keys="Arrow keys move your coefficients; with Shift, further."
      handlers={handlers}
    >
      {(frame) => {
        const from = [frame.x(x), frame.y(y)];
        return (
          <>
            <Clipped frame={frame}>
              <Contours figure={figure} frame={frame} />
              <Lines chart={figure} frame={frame} />
            </Clipped>
            {minimum && (
              <path class="is-minimum" d={marks(frame, [minimum[0]], [minimum[1]], shape(5))} />
            )}
            {downhill && inside && (
              <path
                class="is-downhill"
                d={arrow(from, [
                  from[0] + downhill[0] * ARROW_LENGTH,
                  from[1] - downhill[1] * ARROW_LENGTH,
                ])}
              />
            )}
            <path class={inside ? "is-guess" : "is-guess outside"} d={`M${from}${shape(6, 3)}`} />
          </>
        );
      }}
    </SvgChart>
  );
}
