/** What the layout depends on. It reads these and not the document, so an edit does not redraw it. */

import { computed } from "@preact/signals";
import { dataWidth } from "../state/data-width.js";
import { embedded, PANELS, showsPanel } from "../state/display.js";
import { openingId } from "../state/document.js";
import { engineStatus, pythonTask } from "../state/engine.js";
import { practising } from "../state/view.js";

const WORKBENCH_PANELS = ["data", "model", "plot"];

export const isOpen = computed(() => Boolean(openingId.value));

/** The first link was refused or cancelled, or needs a Python that failed, so no answer is on its way. */
export const isEmpty = computed(
  () => !isOpen.value && (!pythonTask.value || engineStatus.value.stage === "failed"),
);

export const tabNames = computed(() => {
  if (isEmpty.value) return [];
  if (practising.value) return ["practice"];
  return Object.keys(PANELS).filter((name) => !WORKBENCH_PANELS.includes(name) && showsPanel(name));
});

/** Whether a wide window shows the workbench and the tabs side by side. */
export const sideBySide = computed(
  () =>
    !embedded.value &&
    dataWidth.value !== "full" &&
    tabNames.value.length > 0 &&
    WORKBENCH_PANELS.some(showsPanel),
);
