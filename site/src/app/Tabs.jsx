import { computed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PANELS } from "../state/display.js";
import { doc, setView } from "../state/document.js";
import { fitError } from "../state/reply.js";
import { bestHidden, hasLesson } from "../state/view.js";
import { neighbour } from "../ui/keys.js";
import { lazy } from "../ui/lazy.jsx";
import { ErrorBoundary, staleText } from "./ErrorBoundary.jsx";
import { tabNames } from "./layout.js";
import "./Tabs.css";

const Missing = () => <p class="hint">This tab could not be downloaded.</p>;
const Withheld = () => (
  <p class="hint">This tab would give the best line away. Show that line to see it.</p>
);

/** These may stay open beside a line of the user's own. A lesson chooses its tab for itself. */
const WITH_OWN_LINE = ["geometry", "practice"];

/** @type {Record<string, import("preact").FunctionComponent>} */
const CONTENT = {
  steps: lazy(() => import("../results/StepsTab.jsx"), Missing),
  compare: lazy(() => import("../results/CompareTab.jsx"), Missing),
  statistics: lazy(() => import("../results/StatisticsTab.jsx"), Missing),
  diagnostics: lazy(() => import("../plots/diagnostics/DiagnosticsTab.jsx"), Missing),
  geometry: lazy(() => import("../plots/geometry/GeometryTab.jsx"), Missing),
  code: lazy(() => import("../export/CodeTab.jsx"), Missing),
  practice: lazy(() => import("../teaching/practice/PracticeTab.jsx"), Missing),
};

const chosen = computed(() => String(doc.value.view.tab));
const whyEmpty = computed(() =>
  fitError.value ? "There is nothing to show until the model can be fitted." : "Working on it…",
);

/**
 * Where the row of tabs has stayed put above a scrolled panel, go back to the panel's start.
 * @param {HTMLElement | null} tabs
 */
function rewind(tabs) {
  const row = tabs?.firstElementChild;
  if (!tabs || !row) return;
  const scrolled = row.getBoundingClientRect().top - tabs.getBoundingClientRect().top;
  if (scrolled > 0) scrollBy(0, -scrolled);
}

export function Tabs() {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const names = tabNames.value;
  const current = names.includes(chosen.value) ? chosen.value : names[0];
  useLayoutEffect(() => rewind(element.current), [current]);
  if (!current) return null;
  const withheld = bestHidden.value && !hasLesson.value && !WITH_OWN_LINE.includes(current);
  const Content = withheld ? Withheld : CONTENT[current];

  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const tab = neighbour(names, names.indexOf(current), event.key, "horizontal");
    if (!tab) return;
    event.preventDefault();
    setView({ tab });
    document.getElementById(`tab-${tab}`)?.focus();
  };

  return (
    <div ref={element} class="tabs">
      <div role="tablist" class="no-print" aria-label="Details" onKeyDown={onKeyDown}>
        {names.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            aria-selected={name === current}
            aria-controls="tab-panel"
            tabIndex={name === current ? 0 : -1}
            onClick={() => setView({ tab: name })}
          >
            {PANELS[name]}
          </button>
        ))}
      </div>
      <div
        id="tab-panel"
        role="tabpanel"
        aria-labelledby={`tab-${current}`}
        data-stale={staleText}
        data-empty={whyEmpty}
      >
        <ErrorBoundary key={current}>
          <Content />
        </ErrorBoundary>
      </div>
    </div>
  );
}
