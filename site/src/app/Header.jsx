import { computed } from "@preact/signals";
import { differsFromOriginal } from "../document/draft.js";
import { NewMenu } from "../files/NewMenu.jsx";
import { OpenButton } from "../files/OpenButton.jsx";
import { HistoryButtons } from "../grid/DataPanel.jsx";
import { openOriginal } from "../keeping/address.js";
import { embedded, locked, showsPanel } from "../state/display.js";
import { draft } from "../state/document.js";
import { Activity } from "./Activity.jsx";
import { ExamplesMenu } from "./ExamplesMenu.jsx";
import { ExportMenu } from "./ExportMenu.jsx";
import { ShareMenu } from "./ShareMenu.jsx";
import "./Header.css";

const canReset = computed(() => differsFromOriginal(draft.value));

export function Header() {
  const takesData = !locked.value && showsPanel("data");
  return (
    <header>
      <div class="masthead">
        <h1>Normal Equations</h1>
        {!embedded.value && <p>Least squares, step by step</p>}
      </div>
      <Activity />
      <div class="commands no-print">
        {canReset.value && (
          <button
            type="button"
            class="button quiet reset"
            title="Go back to the version that this link opens"
            onClick={() => openOriginal(draft.peek().link)}
          >
            Reset
          </button>
        )}
        {!showsPanel("data") && <HistoryButtons />}
        {takesData && <NewMenu />}
        {!embedded.value && !locked.value && <ExamplesMenu />}
        {takesData && <OpenButton />}
        <ExportMenu />
        <ShareMenu />
        {!embedded.value && (
          <a class="button quiet help" href="help/index.html" target="_blank" rel="noopener">
            Help<span class="visually-hidden"> (opens a new tab)</span>
          </a>
        )}
      </div>
    </header>
  );
}
