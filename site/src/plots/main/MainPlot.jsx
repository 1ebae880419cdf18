import { computed } from "@preact/signals";
import { useRef } from "preact/hooks";
import { locked } from "../../state/display.js";
import { doc, setView } from "../../state/document.js";
import { engineStatus } from "../../state/engine.js";
import { dragging } from "../../state/pointer.js";
import { behind, fitError } from "../../state/reply.js";
import { bestHidden, practising, switches } from "../../state/view.js";
import { lazy } from "../../ui/lazy.jsx";
import { useViewWithFixedAxes } from "../chart/fixed-axes.js";
import { PickedRow } from "../scatter/PickedRow.jsx";
import { Scatter } from "../scatter/Scatter.jsx";
import { pointEditor, removePicked, useEditorState } from "./point-editor.js";
import "./MainPlot.css";

/** @import {Settings} from "../../python.js" */

const GuessPanel = lazy(() => import("../guess/GuessPanel.jsx"));
const Handles = lazy(() => import("../guess/Handles.jsx"));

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

export default function MainPlot() {
  const view = useViewWithFixedAxes("plot");
  const editorState = useEditorState();
  const { adding } = editorState;
  // The guess panel appears only after a drag, since it would push the Geometry tab down the page.
  const hasPanel = useRef(false);
  if (!dragging.value) hasPanel.current = Boolean(view?.own);
  // Until Python has caught up with the start of a practice, its plot shows the answer.
  if (!view || (practising.value && !view.practice)) return null;
  const figure = view.figures.main;
  const { editing, density, points } = figure;
  const movable = editable.value && (editing.x || editing.y) ? editing : null;
  const canAdd = Boolean(movable?.copied);
  const canSquare = !density && points.fit !== undefined;
  const hint = movable ? "Drag a point, and the fit follows." : "Pick a point to see its row.";
  return (
    <div class={canAdd && adding.value ? "main-plot adding" : "main-plot"}>
      <Scatter
        figure={figure}
        view="plot"
        name="main"
        squared={canSquare && switches.squares.value}
        editor={movable ? pointEditor(figure, movable, editorState) : undefined}
        overlay={(frame) => view.own && <Handles own={view.own} frame={frame} />}
      />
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
        </div>
      </div>
      {view.own && hasPanel.current && <GuessPanel guess={view.own} />}
    </div>
  );
}
