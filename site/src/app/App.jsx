import { computed } from "@preact/signals";
import { DataPanel } from "../grid/DataPanel.jsx";
import ModelControls from "../model/ModelControls.jsx";
import MainPlot from "../plots/main/MainPlot.jsx";
import Headline from "../results/Headline.jsx";
import Notices from "../results/Notices.jsx";
import { dataWidth } from "../state/data-width.js";
import { showsPanel } from "../state/display.js";
import { doc, openingId } from "../state/document.js";
import { engineStatus, pythonTask } from "../state/engine.js";
import { announcement, dialog } from "../state/messages.js";
import { settled } from "../state/reply.js";
import { practising } from "../state/view.js";
import { lazy } from "../ui/lazy.jsx";
import { Credit, TitleAndInstructions } from "./AuthorText.jsx";
import { ErrorBoundary, ResultsSection } from "./ErrorBoundary.jsx";
import { Header } from "./Header.jsx";
import { ObstacleBanner } from "./KeepingNotices.jsx";
import { Messages } from "./Messages.jsx";
import { Tabs } from "./Tabs.jsx";
import "./App.css";

const Lesson = lazy(() => import("../teaching/lesson/Lesson.jsx"));

// The layout reads these and not the document, so that an edit does not redraw the whole page.
const hasLesson = computed(() => Boolean(doc.value.lesson));
const isOpen = computed(() => Boolean(openingId.value));
/** The first link was refused or cancelled, or needs a Python that failed, so no answer is on its way. */
const isEmpty = computed(
  () => !isOpen.value && (!pythonTask.value || engineStatus.value.stage === "failed"),
);
const settledText = computed(() => String(settled.value));

const OpenDialog = () => <>{dialog.value}</>;

function Answer() {
  if (isEmpty.value) return <p class="hint">Nothing is open.</p>;
  return practising.value ? <p class="hint">Practice: the answers are hidden.</p> : <Headline />;
}

function Workbench() {
  return (
    <div class="workbench" data-inputs={dataWidth.value}>
      <ResultsSection class="answer" label="Answer">
        <Answer />
      </ResultsSection>
      {(showsPanel("data") || showsPanel("model")) && (
        <div class="inputs">
          {showsPanel("data") && <DataPanel />}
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
      {showsPanel("plot") && !isEmpty.value && (
        <ResultsSection class="plot-slot" label="Plot">
          <MainPlot />
        </ResultsSection>
      )}
      <div class="notices-slot">
        <ErrorBoundary>
          <Notices />
        </ErrorBoundary>
      </div>
    </div>
  );
}

export function App() {
  return (
    <div class={hasLesson.value ? "page with-lesson" : "page"}>
      <Header />
      <main data-settled={settledText}>
        <div class="no-print">
          <ObstacleBanner lasting />
        </div>
        <Messages />
        <TitleAndInstructions />
        <div class="spread">
          {hasLesson.value && (
            <section class="lesson-slot" aria-label="Lesson">
              <ErrorBoundary>
                <Lesson />
              </ErrorBoundary>
            </section>
          )}
          <div class="tool">
            <Workbench />
            {!isEmpty.value && <Tabs practising={practising.value} />}
          </div>
        </div>
        <div class="visually-hidden" role="status">
          {announcement}
        </div>
      </main>
      <Credit />
      <OpenDialog />
    </div>
  );
}
