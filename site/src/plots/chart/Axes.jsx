import { SLANTED_LABEL, shortened } from "./frame.js";

/** @import {Chart, Frame} from "./frame.js" */

/** Titles are set larger than the labels that are measured. */
const TITLE_SCALE = 1.12;

/** @param {{chart: Chart, frame: Frame}} props */
export function Axes({ chart, frame }) {
  const { across, up, xTicks, yTicks } = frame;
  const grid = [
    ...yTicks.map(([at]) => `M0 ${Math.round(frame.y(at)) + 0.5}H${across}`),
    ...(chart.x.levels ? [] : xTicks.map(([at]) => `M${Math.round(frame.x(at)) + 0.5} 0V${up}`)),
  ];
  const ticks = [
    ...yTicks.map(([at]) => `M0 ${Math.round(frame.y(at)) + 0.5}h-5`),
    ...xTicks.map(([at]) => `M${Math.round(frame.x(at)) + 0.5} ${up}v5`),
  ];
  return (
    <g class="axes">
      <path class="is-grid" d={grid.join("")} />
      <path class="is-axis" d={`M-.5 0V${up + 0.5}H${across}${ticks.join("")}`} />
      {yTicks.map(([at, label]) => (
        <text x="-9" y={frame.y(at) + 4} text-anchor="end">
          {label}
        </text>
      ))}
      {xTicks.map(([at, label]) =>
        frame.slanted ? (
          <text transform={`translate(${frame.x(at) + 3} ${up + 15})rotate(-45)`} text-anchor="end">
            {shortened(label, SLANTED_LABEL)}
          </text>
        ) : (
          <text x={frame.x(at)} y={up + 19} text-anchor="middle">
            {label}
          </text>
        ),
      )}
      <text class="is-title" x={across / 2} y={frame.height - frame.top - 6}>
        {shortened(chart.x.title, (across + 20) / TITLE_SCALE)}
      </text>
      <text class="is-title" transform={`translate(${14 - frame.gutter} ${up / 2})rotate(-90)`}>
        {shortened(chart.y.title, (up + 2 * frame.top) / TITLE_SCALE)}
      </text>
    </g>
  );
}
