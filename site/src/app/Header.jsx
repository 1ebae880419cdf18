import { computed } from "@preact/signals";
import { differsFromOriginal } from "../document/draft.js";
import { OpenButton } from "../files/OpenButton.jsx";
import { HistoryButtons } from "../grid/DataPanel.jsx";
import { openOriginal } from "../keeping/address.js";
import { embedded, locked, showsPanel } from "../state/display.js";
import { draft } from "../state/document.js";
import { Activity } from "./Activity.jsx";
import { ExamplesMenu } from "./ExamplesMenu.jsx";
import { ShareMenu } from "./ShareMenu.jsx";

const canReset = computed(() => differsFromOriginal(draft.value));

export function Header() {
  return (
    <header>
      <h1>Normal Equations</h1>
      <Activity />
      <div class="commands no-print">
        {canReset.value && (
          <button
            type="button"
            class="button quiet"
            title="Go back to the version that this link opens"
            onClick={() => openOriginal(draft.peek().link)}
          >
            Reset
          </button>
        )}
        {!showsPanel("data") && <HistoryButtons />}
        {!embedded.value && !locked.value && <ExamplesMenu />}
        {!locked.value && showsPanel("data") && <OpenButton />}
        <ShareMenu />
      </div>
    </header>
  );
}
