import { computed } from "@preact/signals";
import { useRef } from "preact/hooks";
import { locked } from "../../state/display.js";
import { doc, setView } from "../../state/document.js";
import { engineStatus } from "../../state/engine.js";
import { dragging } from "../../state/pointer.js";
import { behind, fitError } from "../../state/reply.js";
import { bestHidden, practising, switches } from "../../state/view.js";
import { lazy } from "../../ui/lazy.jsx";
import { Segmented } from "../../ui/Segmented.jsx";
import { useViewWithFixedAxes } from "../chart/fixed-axes.js";
import { PickedRow } from "../scatter/PickedRow.jsx";
import { Scatter } from "../scatter/Scatter.jsx";
import { pointEditor, removePicked, useEditorState } from "./point-editor.js";
import "./MainPlot.css";

/** @import {PlotView, Settings} from "../../python.js" */

const GuessPanel = lazy(() => import("../guess/GuessPanel.jsx"));
const Handles = lazy(() => import("../guess/Handles.jsx"));
const PlanePlot = lazy(() => import("../plane/PlanePlot.jsx"));

/** Until Python redraws the plot of an edited table, its points may stand for other cells. */
const awaitsPython = computed(
  () => behind.value && engineStatus.value.stage !== "ready" && !dragging.value,
);

/** The rows of a large table stay in the worker, and a practice problem stays as it was set. */
const editable = computed(
  () =>
    !(
      locked.value ||
      practising.value ||
      doc.value.table.source ||
      fitError.value ||
      awaitsPython.value
    ),
);

/** @param {{on: boolean, onClick: () => void, children: string}} props */
const Toggle = ({ on, onClick, children }) => (
  <button type="button" class="button quiet small" aria-pressed={on} onClick={onClick}>
    {children}
  </button>
);

/** @param {{name: "squares" | "bands" | "own", also?: Settings, children: string}} props */
function Switch({ name, also, children }) {
  const on = switches[name].value;
  return (
    <Toggle on={on} onClick={() => setView({ [name]: !on, ...also })}>
      {children}
    </Toggle>
  );
}

/**
 * Shows the user's choice at once, while Python may still be drawing it.
 * @param {{view: PlotView}} props
 */
function AxesSwitch({ view }) {
  const options = Object.entries(view.offers.axes).map(([value, label]) => ({ value, label }));
  if (!options.length) return null;
  const chosen = options.find(({ value }) => value === doc.value.view.axes)?.value ?? view.axes;
  return (
    <Segmented
      label="Axes"
      value={chosen}
      options={options}
      onChange={(axes) => setView({ axes })}
    />
  );
}

export default function MainPlot() {
  const view = useViewWithFixedAxes("plot");
  const editorState = useEditorState();
  const { adding } = editorState;
  // The guess panel appears only after a drag, since it would push the Geometry tab down the page.
  const hasPanel = useRef(false);
  if (!dragging.value) hasPanel.current = Boolean(view?.own);
  // Until Python has caught up with the start of a practice, its plot shows the answer.
  if (!view || (practising.value && !view.practice)) return null;
  const figure = view.figures.plane ?? view.figures.main;
  const { editing, density, points, depth } = figure;
  const movable = editable.value && (editing.x || editing.y) ? editing : null;
  const canAdd = Boolean(movable?.copied);
  const canSquare = !(density || depth || figure.residuals_of) && points.fit !== undefined;
  const editor = movable ? pointEditor(figure, movable, editorState) : undefined;
  let hint = movable ? "Drag a point, and the fit follows." : "Pick a point to see its row.";
  if (depth) hint = `Drag to turn. Pick a point to ${movable ? "move it" : "see its row"}.`;
  return (
    <div class={canAdd && adding.value ? "main-plot adding" : "main-plot"}>
      {depth ? (
        <PlanePlot figure={figure} depth={depth} editor={editor} />
      ) : (
        <Scatter
          figure={figure}
          view="plot"
          name="main"
          squared={canSquare && switches.squares.value}
          editor={editor}
          overlay={(frame) => view.own && <Handles own={view.own} frame={frame} />}
        />
      )}
      <div class="plot-tools no-print">
        <PickedRow hint={canAdd && adding.value ? "Click or tap where the point goes." : hint}>
          {movable && (
            <button type="button" class="link" onClick={removePicked}>
              Remove
            </button>
          )}
        </PickedRow>
        <div class="plot-switches">
          {canAdd && (
            <Toggle on={adding.value} onClick={() => (adding.value = !adding.peek())}>
              Add points
            </Toggle>
          )}
          {canSquare && <Switch name="squares">Squares</Switch>}
          {view.offers.bands && !bestHidden.value && <Switch name="bands">Bands</Switch>}
          {view.offers.own && (
            <Switch name="own" also={{ best: false }}>
              Try your own line
            </Switch>
          )}
          <AxesSwitch view={view} />
        </div>
      </div>
      {view.own && hasPanel.current && <GuessPanel guess={view.own} />}
    </div>
  );
}
