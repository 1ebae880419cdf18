import { LEGEND_ROW, SWATCH } from "./frame.js";
import { classes, SHADES, shape } from "./paths.js";

/** @import {Frame} from "./frame.js" */
/** @import {LegendEntry} from "../../python.js" */

const MIDDLE = `M${SWATCH / 2} 0`;
const STROKE = `M0 0h${SWATCH}`;
const PATCH = `M0-6h${SWATCH}v12H0z`;

/** @type {Record<string, (series?: number) => string>} */
const SWATCHES = {
  point: () => MIDDLE + shape(3),
  excluded: () => MIDDLE + shape(4),
  minimum: () => MIDDLE + shape(4.5),
  guess: () => MIDDLE + shape(4.5, 3),
  mark: (series) => MIDDLE + shape(3.5, (series ?? 0) + 1),
  downhill: () => `M0 0h${SWATCH}m-6-4l6 4-6 4`,
  confidence: () => PATCH,
  spread: () => PATCH,
  absent: () => "",
};

/** @param {LegendEntry} entry */
function Swatch({ role, series }) {
  if (role === "density") {
    return Array.from({ length: SHADES }, (_, shade) => (
      <path
        class="is-density"
        d={`M${(shade * SWATCH) / SHADES}-6H${SWATCH}v12H${(shade * SWATCH) / SHADES}z`}
      />
    ));
  }
  if (role !== "group") {
    return <path class={classes({ role, series })} d={SWATCHES[role]?.(series ?? 0) ?? STROKE} />;
  }
  return (
    <>
      <path class={classes({ role: "fit", series })} d={STROKE} />
      <path class={classes({ role: "point", series })} d={MIDDLE + shape(4, series ?? 0)} />
    </>
  );
}

/** @param {{frame: Frame}} props */
export const Legend = ({ frame }) => (
  <g class="legend">
    {frame.legend.map((entry) => (
      <g transform={`translate(${entry.x} ${(entry.row + 0.5) * LEGEND_ROW})`}>
        <Swatch {...entry} />
        <text x={SWATCH + 6} y="4">
          {entry.label}
        </text>
      </g>
    ))}
  </g>
);
