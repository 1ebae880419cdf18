import { OpenButton } from "../files/OpenButton.jsx";
import { resetToOriginal } from "../sharing/address.js";
import { embedded, locked, showsPanel } from "../state/display.js";
import { differsFromOriginal } from "../state/original.js";
import { Activity } from "./Activity.jsx";
import { ExamplesMenu } from "./ExamplesMenu.jsx";
import { ShareMenu } from "./ShareMenu.jsx";

export function Header() {
  return (
    <header>
      <h1>Normal Equations</h1>
      <Activity />
      <div class="commands no-print">
        {differsFromOriginal.value && (
          <button
            type="button"
            class="button quiet"
            title="Go back to the version that this link opens"
            onClick={resetToOriginal}
          >
            Reset
          </button>
        )}
        {!embedded.value && !locked.value && <ExamplesMenu />}
        {!locked.value && showsPanel("data") && <OpenButton />}
        <ShareMenu />
      </div>
    </header>
  );
}
