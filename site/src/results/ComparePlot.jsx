import { useViewWithFixedAxes } from "../plots/chart/fixed-axes.js";
import { Scatter } from "../plots/scatter/Scatter.jsx";

/** A small copy of the main plot, without residuals, to go beside the table of models. */
export default function ComparePlot() {
  const figure = useViewWithFixedAxes("plot")?.figures.main;
  if (!figure) return null;
  const points = figure.marked ? figure.points : { ...figure.points, fit: undefined };
  const title = `The models compared: ${figure.title}`;
  return (
    <div class="small-plot">
      <Scatter figure={{ ...figure, title, points }} view="plot" name="main" />
    </div>
  );
}
