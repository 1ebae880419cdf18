/** What every chart has: a measured box, axes, a legend and a text equivalent. */

import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { dragging } from "../../state/pointer.js";
import { Axes } from "./Axes.jsx";
import { layOut, SIZE } from "./frame.js";
import { Legend } from "./Legend.jsx";
import { classes, line } from "./paths.js";
import "./SvgChart.css";
import "./marks.css";

/** @import {ComponentChildren, HTMLAttributes} from "preact" */
/** @import {Chart, Frame} from "./frame.js" */

/** A reference for an element, and that element's size. */
export function useSize() {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (ref.current);
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      setSize((old) => (old.width === width && old.height === height ? old : { width, height }));
    };
    // Redrawing changes the page's height, which an observer may not do within its own callback.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return { ref, size };
}

/**
 * The position under a pointer, in the chart whose element handles the event.
 * @param {MouseEvent} event
 * @param {Frame} frame
 * @returns {[number, number]}
 */
export function pointerPosition(event, frame) {
  const chart = /** @type {Element} */ (event.currentTarget).closest(".chart");
  const box = /** @type {Element} */ (chart).getBoundingClientRect();
  return [
    ((event.clientX - box.left - frame.left) * SIZE) / frame.across,
    SIZE - ((event.clientY - box.top - frame.top) * SIZE) / frame.up,
  ];
}

/** @param {{frame: Frame, children: ComponentChildren}} props */
export const Clipped = ({ frame, children }) => (
  <svg width={frame.across} height={frame.up} aria-hidden="true">
    {children}
  </svg>
);

/** @param {{chart: Chart, frame: Frame}} props */
export const Lines = ({ chart, frame }) =>
  chart.lines.map((each) => <path class={classes(each)} d={line(frame, each.x, each.y)} />);

/**
 * @param {object} props
 * @param {Chart} props.chart
 * @param {boolean} [props.square]
 * @param {string} props.keys What the keyboard does, shown when the chart gets its focus.
 * @param {(frame: Frame) => HTMLAttributes<HTMLDivElement>} props.handlers
 * @param {(frame: Frame) => ComponentChildren} props.children Drawn from the frame's corner.
 * @param {(frame: Frame) => ComponentChildren} [props.overlay] Controls that lie over the chart.
 * @param {(frame: Frame) => ComponentChildren} [props.axes] Drawn in place of the usual two.
 */
export function SvgChart({ chart, square, keys, handlers, children, overlay, axes }) {
  const id = useId();
  const { ref, size } = useSize();
  const [inUse, setInUse] = useState(false);
  const rows = useRef(1);
  const frame = layOut(chart, size, { square, rows: dragging.value ? rows.current : undefined });
  rows.current = frame.legendRows;
  return (
    <div
      class={inUse ? "chart in-use" : "chart"}
      style={size.width ? { height: `${frame.height}px` } : undefined}
    >
      <div class="chart-room" ref={ref} />
      <div
        class="chart-surface"
        role="application"
        aria-roledescription="plot"
        aria-label={chart.title}
        aria-describedby={`${id}-summary ${id}-keys`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keyboard
        tabIndex={0}
        onFocus={() => setInUse(false)}
        onKeyDownCapture={() => setInUse(true)}
        {...handlers(frame)}
      >
        {size.width > 0 && (
          <svg class="figure" viewBox={`0 0 ${frame.width} ${frame.height}`} aria-hidden="true">
            <Legend frame={frame} />
            <g transform={`translate(${frame.left} ${frame.top})`}>
              {axes?.(frame) ?? <Axes chart={chart} frame={frame} />}
              {children(frame)}
            </g>
          </svg>
        )}
      </div>
      <p id={`${id}-keys`} class="chart-keys">
        {keys}
      </p>
      <p id={`${id}-summary`} class="chart-summary visually-hidden">
        {chart.summary}
      </p>
      {size.width > 0 && overlay?.(frame)}
    </div>
  );
}
