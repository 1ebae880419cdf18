import { ReadingLine } from "../files/ReadingLine.jsx";
import { DataPanel } from "../grid/DataPanel.jsx";
import ModelControls from "../model/ModelControls.jsx";
import MainPlot from "../plots/main/MainPlot.jsx";
import Headline from "../results/Headline.jsx";
import { dataWidth } from "../state/data-width.js";
import { showsPanel } from "../state/display.js";
import { practising } from "../state/view.js";
import { ErrorBoundary, ResultsSection } from "./ErrorBoundary.jsx";
import { isEmpty, isOpen } from "./layout.js";
import "./Workbench.css";

function Answer() {
  if (isEmpty.value) return <p class="hint">Nothing is open.</p>;
  return practising.value ? <p class="hint">Practice: the answers are hidden.</p> : <Headline />;
}

/** The fitted equation, the plot, the table and the model. */
export function Workbench() {
  return (
    <div class="workbench" data-inputs={dataWidth.value}>
      <ResultsSection class={practising.value ? "answer" : "answer pinned"} label="Answer">
        <Answer />
      </ResultsSection>
      {showsPanel("plot") && !isEmpty.value && (
        <ResultsSection class="plot-slot" label="Plot">
          <MainPlot />
        </ResultsSection>
      )}
      {(showsPanel("data") || showsPanel("model")) && (
        <div class="inputs">
          {showsPanel("data") && <DataPanel />}
          {showsPanel("data") && <ReadingLine />}
          {showsPanel("model") && !isEmpty.value && (
            <section class="model" aria-labelledby="model-heading">
              <h2 id="model-heading" class="caption">
                Model
              </h2>
              <ErrorBoundary>{isOpen.value && <ModelControls />}</ErrorBoundary>
            </section>
          )}
        </div>
      )}
    </div>
  );
}
